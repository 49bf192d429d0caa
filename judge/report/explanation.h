/* Explanations as lines of text, the same in every form of report. */
#pragma once

#include "model/explanation.h"

/* As in the JSON report. */
extern const char *const note_kind_names[NOTE_KIND_COUNT];

/* Both are "" if there is nothing to say, and have no last newline. */
const char *notes_text(struct arena *arena, struct notes notes);
const char *explanation_text(struct arena *arena, const struct explanation *explanation);

/* The headline, or else the first line of the notes. */
const char *explanation_first_line(struct arena *arena, const struct explanation *explanation);
