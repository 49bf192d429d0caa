/* A C, C++ or Python source as tokens, each bracket with its partner. No macro is expanded. */
#pragma once

#include "base/text.h"

enum syntax { SYNTAX_C, SYNTAX_PYTHON }; /* the first takes C++ too */

enum token_kind {
    TOKEN_END, /* of the source, or of a logical line of Python */
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_SYMBOL,
};

struct token {
    enum token_kind kind;
    const char *text;
    size_t start, end; /* in the source */
    size_t partner;    /* of a bracket, a template's too; else its own index */
    bool follows_directive;
    bool is_conditional; /* it stands between #if and #endif */
};

/* The tokens of one `#define`, from the macro's name. */
struct macro {
    LIST(struct token) tokens;
};

struct tokens {
    enum syntax syntax;
    const char *source;
    struct token *items; /* the first and the last are TOKEN_END, so each other has neighbours */
    size_t count, capacity;
    LIST(struct macro) macros;
    size_t code_start; /* in C, past the opening directives, and outside every #if */
};

enum { TOKENS_MAX_DEPTH = 100 };

/* Fails if the brackets do not pair up, or nest deeper than TOKENS_MAX_DEPTH. */
bool tokens_read(struct arena *arena, const char *source, enum syntax syntax, struct tokens *tokens,
                 struct error *error);

/* Whether the token is one of the words, which have single blanks between them. */
bool token_in(const struct token *token, const char *words);

/* Whether it is a word of C++ that can only be part of a type. */
bool token_names_type(const struct token *token);
