/* What a program's source says, as evidence for a hint. */
#pragma once

#include "model/program.h"

/* The start of the source, without its comments; "" if it is no text file. */
const char *source_text_read(struct arena *arena, const struct program *program);

bool source_text_mentions(const char *source, struct strings words);
