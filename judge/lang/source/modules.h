/* The modules that a script imports from beside itself. */
#pragma once

#include "lang/language.h"

/* The files of that language, beside the script or in folders there, that its lines of imports
 * name, and those that they name in turn. It errs towards too many. */
struct strings modules_of_script(struct arena *arena, const struct language *language,
                                 const char *path);
