/* Divides a line of a description into tokens, and gives each sign one spelling, whether it came
 * as ASCII, as Unicode or as LaTeX. */
#pragma once

#include "input/spec/place.h"

enum token_kind {
    TOKEN_END,
    TOKEN_NAME,     /* with any subscript, as a_i or a_{i+1} */
    TOKEN_NUMBER,   /* as 15, 0.5 or 2e5 */
    TOKEN_QUOTED,   /* without its quotes */
    TOKEN_ALPHABET, /* the brackets after "in", without them */
    TOKEN_SIGN,
};

struct token {
    enum token_kind kind;
    const char *text;
    struct place place;
};

/* The tokens of `line.line`, which end with a TOKEN_END; or NULL. */
const struct token *lexer_read_line(struct arena *arena, struct place line, struct error *error);

/* Whether it is that name or sign. */
bool token_is(const struct token *token, const char *text);
bool token_is_comparison(const struct token *token);
