/* An input as lines of tokens, and the numbers that tokens spell. */
#pragma once

#include "base/text.h"

#include <stdint.h>

struct token_line {
    struct strings tokens; /* at least one */
    bool follows_blank;
};

/* Blank lines are left out. */
struct token_lines {
    struct token_line *items;
    size_t count, capacity;
};

struct token_lines token_lines_read(struct arena *arena, const char *text);

static inline const char *token_line_first(const struct token_line *line)
{
    return line->tokens.items[0];
}

/* "-1.50" is -150 with 2 decimals. */
struct token_number {
    int64_t value;
    int decimals;
};

/* Accepts only what would be printed back the same, so "007", "-0" and "1e3" are no numbers. */
bool token_read_number(const char *token, struct token_number *number);
bool token_is_number(const char *token);

/* The token's value, or a negative one if it can be no count. */
int64_t token_as_count(const char *token);
