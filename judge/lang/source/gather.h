/* From what the user named to the files of one program. */
#pragma once

#include "lang/source/source_set.h"

/* The language of a file or folder, with no build and no choice among Python's interpreters. NULL
 * if none fits, or if a build would fail before it knew. */
const struct language *gather_language(const struct source *source);

/* With `is_trusted`, scripts are honoured. */
bool gather_source_set(struct arena *arena, const struct source *source, bool is_trusted,
                       struct source_set *set, struct error *error);

/* Adds copies of the modules that a lone Python source imports from beside it. */
bool gather_modules(struct arena *arena, struct source_set *set, struct error *error);
