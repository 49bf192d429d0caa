/* From what the user named to the files of one program. */
#pragma once

#include "lang/source_set.h"

/* With `is_trusted`, scripts are honoured. */
bool gather_source_set(struct arena *arena, const struct source *source, bool is_trusted,
                       struct source_set *set, struct error *error);
