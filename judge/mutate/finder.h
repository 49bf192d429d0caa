/* What the files that look for mutants share: the tokens, and ways to add a mutant. */
#pragma once

#include "mutate/mutant.h"

/* Tokens, from `first` up to `end`. */
struct stretch {
    const struct token *first, *end;
};

struct finder {
    struct arena *arena;
    const struct tokens *tokens;
    struct mutants mutants;
    int depth; /* of recursion; what lies deeper than FINDER_MAX_DEPTH is left as it is */

    /* For a block of statements inside an expression, as a lambda has; NULL in Python. */
    void (*search_block)(struct finder *finder, const struct token *brace);
};

enum { FINDER_MAX_DEPTH = 400 };

static inline bool finder_is_python(const struct finder *finder)
{
    return finder->tokens->syntax == SYNTAX_PYTHON;
}

static inline const struct token *finder_partner(const struct finder *finder,
                                                 const struct token *token)
{
    return &finder->tokens->items[token->partner];
}

/* The token after this one, or after its partner if it opens a bracket. */
const struct token *finder_next(const struct finder *finder, const struct token *token);

struct stretch finder_inside(const struct finder *finder, const struct token *bracket);

/* The first of the words outside all brackets, or the end of the stretch. */
const struct token *finder_seek(const struct finder *finder, struct stretch stretch,
                                const char *words);

/* What follows the last comma outside all brackets; the whole stretch if there is none. */
struct stretch finder_last_argument(const struct finder *finder, struct stretch arguments);

/* Whether one of the words is anywhere in it. */
bool stretch_holds(struct stretch stretch, const char *words);

/* Of a stretch that is not empty. */
struct span stretch_span(struct stretch stretch);
const char *finder_text(const struct finder *finder, struct stretch stretch);

static inline struct edit edit_token(const struct token *token, const char *with)
{
    return (struct edit){{token->start, token->end}, with};
}

/* Takes the tokens out, with the blanks before them. */
static inline struct edit edit_cut(struct stretch stretch)
{
    return (struct edit){{stretch.first[-1].end, stretch.end[-1].end}, ""};
}

/* Adds nothing if the stretch is empty, or cannot be written twice. */
void finder_add(struct finder *finder, enum mutation mutation, enum switch_form form,
                struct stretch switched, struct edit edit);

/* Adds the mutant in which the expression is one less. */
void finder_add_one_less(struct finder *finder, struct stretch bound);

/* Adds the mutant that goes without the statement, if it assigns, calls or jumps. */
void finder_add_dropped(struct finder *finder, struct stretch statement);
