/* From what the user named to the files of one program. */
#pragma once

#include "lang/source_set.h"

/* With `is_trusted`, scripts are honoured. */
bool gather_source_set(struct arena *arena, const struct source *source, bool is_trusted,
                       struct source_set *set, struct error *error);

/* Adds copies of the modules that a lone Python source imports from beside it. */
bool gather_modules(struct arena *arena, struct source_set *set, struct error *error);
