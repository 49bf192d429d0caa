/* A source as tokens, without its comments and layout. One rough lexer serves every language: what
 * it finds only chooses among files or gives a lead, and no verdict rests on it. */
#pragma once

#include "base/text.h"

#include <stdint.h>

/* A name, a number, a quoted text with its quotes, or one other character. Only the first MiB of
 * the file is read. */
struct strings source_tokens(struct arena *arena, const char *path);

/* Whether the source could start a program: it defines `main`, or its language needs none. */
bool source_can_start(const char *path, struct strings tokens);

/* Whether the source includes, imports or names the other file. */
bool source_uses(const char *path, struct strings tokens, const char *other_path);

/* The same for tokens that differ only in how things are named. */
uint64_t source_likeness(struct strings tokens);
