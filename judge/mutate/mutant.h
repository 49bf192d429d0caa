/* A mutant: a source with one small change of the kind that people get wrong. */
#pragma once

#include "mutate/tokens.h"

/* The most telling come first. */
enum mutation {
    MUTATION_NARROW,
    MUTATION_BOUNDARY,
    MUTATION_OFF_BY_ONE,
    MUTATION_MODULUS,
    MUTATION_BRANCH,
    MUTATION_RESET,
    MUTATION_CONDITION,
    MUTATION_CONSTANT,
    MUTATION_FUNCTION,
    MUTATION_STATEMENT,
    MUTATION_SIGN,
    MUTATION_TRAP, /* no mistake: it crashes at a statement, and so shows whether that is reached */
};

/* "a dropped modulus". */
const char *mutation_name(enum mutation mutation);

/* How a program that holds many mutants switches to one; see combined.h. */
enum switch_form {
    SWITCH_TRAP,      /* before a statement of a block */
    SWITCH_LONE_TRAP, /* before one that is the whole body of an `if` or a loop */
    SWITCH_STATEMENT,
    SWITCH_CONDITION, /* an expression of which only the truth counts */
    SWITCH_VALUE,
    SWITCH_NONE, /* it changes a type or a constant, and needs a build of its own */
};

/* Bytes of the source, from `start` up to `end`. */
struct span {
    size_t start, end;
};

struct edit {
    struct span span;
    const char *with;
};

struct mutant {
    enum mutation mutation;
    enum switch_form form;
    struct span span;        /* the statement or expression that is switched */
    LIST(struct edit) edits; /* at least one, in order, and within that span */
    size_t line;             /* of the first edit, from 1 */
    bool is_conditional;     /* it stands between #if and #endif */
};

struct mutants {
    struct mutant *items;
    size_t count, capacity;
};

/* That part of the source, with those of the mutant's edits that start in it. */
const char *mutant_apply(struct arena *arena, const char *source, const struct mutant *mutant,
                         struct span span);

/* The whole lines of the first edit, trimmed: as they are, and as the mutant has them. */
struct changed_lines {
    const char *before, *after;
};

struct changed_lines mutant_changed_lines(struct arena *arena, const char *source,
                                          const struct mutant *mutant);
