/* What a program's source says, as evidence for a hint. */
#pragma once

#include "model/explanation.h"
#include "model/program.h"

/* The start of the source, without its comments; "" if it is no text file. */
const char *source_text_read(struct arena *arena, const struct program *program);

/* Gives each note that points into the program's own source the `code` of its line. */
void source_text_quote(struct arena *arena, const struct program *program, struct notes notes);
