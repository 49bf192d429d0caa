/* What the parts of the parser share: a cursor in a line's tokens, and the description so far. */
#pragma once

#include "input/spec/lexer.h"
#include "input/spec/model.h"

/* A name as a constraint writes it. */
struct mention {
    int variable;          /* NO_VARIABLE for the position i */
    const char *subscript; /* as "i,j" for a_{i,j}, a_ij or a[i][j]; or "" */
};

struct mentions {
    struct mention *items;
    size_t count, capacity;
};

struct parser {
    struct arena *arena;
    struct spec *spec;
    const struct token *token; /* the next */
    struct error *error;
    int depth;                /* of the expression being read */
    bool is_in_list;          /* where 1,200 is two numbers */
    struct mentions mentions; /* each name that is read is added */
};

/* These move past the name or sign if it is next. */
bool parser_accept(struct parser *parser, const char *text);
bool parser_expect(struct parser *parser, const char *text, const char *way_out);

/* From `first` up to the last token that was read. */
struct place parser_place_since(const struct parser *parser, const struct token *first);

int parser_find_variable(const struct parser *parser, const char *name);

/* Reads a name that the layout has, with any subscript. Returns NO_VARIABLE on failure. */
int parser_read_variable(struct parser *parser);

/* The text of a quoted word, with its backslashes taken out. */
const char *parser_unquote(struct parser *parser, const struct token *token);

bool parser_add_rule(struct parser *parser, struct rule rule);

static inline struct variable *parser_variable(const struct parser *parser, int variable)
{
    return &parser->spec->variables.items[variable];
}
