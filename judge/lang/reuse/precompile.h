/* Precompiled headers for the openings of C++ sources (lang/reuse/opening.h), for each compiler and
 * set of flags. The build that first wants one goes without; it is made afterwards, when nobody is
 * waiting. */
#pragma once

#include "lang/toolchain.h"

/* The header to give to -include. NULL if the source opens with no system header, none is ready,
 * or the user's folders may hold one that replaces the system's. */
const char *precompile_find(struct arena *arena, const struct toolchain *compiler,
                            struct strings flags, struct strings header_folders,
                            const char *source_path);

bool precompile_is_pending(void);

/* Makes the headers of the source that first missed one. */
void precompile_now(void);

/* The same when no build is in use any more, for it also closes the store. */
void precompile_pending(void);
