/* The one model of an input, whether it was written or inferred. A tree of nodes gives the layout.
 * Its lines name variables, which are numbered in the order in which they are read. Rules bound
 * the variables, one value at a time; properties and graphs speak of a variable's run, which is its
 * values in one array, or else in one pass through the innermost repeat.
 *
 *     n m               a line of variables 0 and 1
 *     a[n]              a line of variable 2, whose run has n values
 *     repeat m: u v     a repeat round a line of variables 3 and 4, whose runs have m values
 */
#pragma once

#include "input/spec.h"
#include "input/spec/expr.h"
#include "input/spec/place.h"

enum { NO_VARIABLE = -1, SPEC_MAX_SUMS = 16, SPEC_MAX_DECIMALS = 18, SPEC_LETTERS = 256 };

/* How many rounds or values are generated "until end", unless a rule says. */
enum { SPEC_DEFAULT_MOST_ROUNDS = 100 };

/* A value or an array of them, or else a word that stands for itself. */
struct item {
    int variable;
    const char *literal;
};

enum node_kind { NODE_LINE, NODE_REPEAT, NODE_CHOICE };

struct nodes {
    struct node **items;
    size_t count, capacity;
};

struct node {
    enum node_kind kind;
    struct place place;
    const struct node *scope; /* the innermost repeat round it, or NULL */
    LIST(struct item) items;  /* of a line */
    struct nodes children;    /* a repeat's body, or a choice's lines */

    /* Of a repeat. */
    const struct expr *count;
    struct strings closing;           /* the tokens of the line that ends it, if one does */
    int first_variable, end_variable; /* those inside it */
};

enum relation { RELATION_AT_MOST, RELATION_EQUAL, RELATION_UNEQUAL };

/* left + gap <= right, left = right or left != right. */
struct rule {
    wide gap, scale;
    const struct expr *left, *right;
    enum relation relation;
    bool is_stated;     /* as a comparison, and not by a property such as tree() */
    bool is_implied;    /* it follows from others, and helps to generate; it is never checked */
    bool is_for_counts; /* it says how many terms a sum has room for, and bounds no one term */
    struct place place;
};

struct rules {
    const struct rule **items;
    size_t count, capacity;
};

/* sum(term) <= most, >= least, or both. */
struct sum {
    wide scale;
    const struct expr *term, *least, *most;
    bool is_per_test;
    int variable; /* a term is added whenever this is read */
    struct place place;
};

struct graph {
    const struct expr *vertices;
    int start, end; /* the variables of an edge; a parent array has no end */
    int first_vertex;
    bool is_tree, is_simple, is_loopless, is_connected, is_directed, is_acyclic, is_bipartite;
    bool has_root_mark; /* the parent array has an entry for the root too */
    int direction;      /* 1 if a rule puts each start below its end, -1 if above, else 0 */
    struct place place;
};

/* How often a letter stands in a string or grid. */
struct letter_count {
    struct range times;
    char letter;
    struct place place;
};

/* No two rows of a run have the same values in all these variables. */
struct distinct {
    LIST(int) variables;
    struct place place;
};

enum variable_kind {
    VARIABLE_NUMBER,
    VARIABLE_STRING, /* whose value is its length */
    VARIABLE_LONG,   /* an integer too long for arithmetic, whose value is its number of digits */
    VARIABLE_WORD,   /* whose value is its index in `words` */
};

struct variable {
    struct range range; /* all that its value can be, by every rule */
    wide scale;         /* 10^decimals */
    wide long_least;    /* of a long integer; -WIDE_HUGE if as many digits may follow a minus */
    const char *name;
    enum variable_kind kind;
    int decimals;
    struct place place;
    const struct node *scope;
    const struct expr *length; /* of an array */

    struct rules rules;                /* those that name it */
    struct rules varying_rules;        /* of those, the ones that `range` does not settle */
    LIST(const struct expr *) members; /* of "in {1, 2}" */
    struct strings words;
    const char *alphabet;
    bool in_alphabet[SPEC_LETTERS];
    LIST(struct letter_count) letter_counts;
    const struct distinct *distinct; /* of which it is the last variable */
    struct graph *graph;
    int order;             /* 1 if ascending, -1 if descending, else 0 */
    int permutation_first; /* 0 or 1 */
    bool is_strictly_ordered, is_permutation, is_brackets, is_palindrome, is_symmetric;
    bool may_be_power; /* a long integer may be a 1 with `range.high` zeros after it */

    bool is_unwritten; /* it counts what runs "until end", and stands nowhere in the input */
    bool is_in_choice;
    bool is_size;   /* a count, a length or a number of vertices */
    bool keeps_run; /* something needs all the values of its run */
};

struct spec {
    const char *text, *file;
    struct nodes layout;
    LIST(struct variable) variables;
    LIST(struct rule) rules;
    LIST(struct sum) sums;
    const struct node *tests; /* the repeat whose rounds are tests, or NULL */
    struct strings phrases;   /* that generated strings may be made of */
    bool takes_any_token;     /* the check passes over those that are not of their kind */
};

/* The length of the variable's runs, or NULL if it is read just once. */
static inline const struct expr *variable_run_length(const struct variable *variable)
{
    if (variable->length) return variable->length;
    return variable->scope ? variable->scope->count : NULL;
}

/* Whether it has many values in one test. */
static inline bool variable_is_repeated(const struct spec *spec, const struct variable *variable)
{
    return variable->length || (variable->scope && variable->scope != spec->tests);
}

/* The variable that counts a list which ends where the input or the line does, or NO_VARIABLE. */
static inline int spec_unwritten_count(const struct spec *spec, const struct expr *count)
{
    if (count->kind != EXPR_NAME) return NO_VARIABLE;
    return spec->variables.items[count->variable].is_unwritten ? count->variable : NO_VARIABLE;
}

/* Whether it is rows whose widths nothing explains. */
static inline bool variable_is_ragged(const struct spec *spec, const struct variable *variable)
{
    if (!variable->length || !variable->scope || variable->scope == spec->tests) return false;
    return spec_unwritten_count(spec, variable->length) != NO_VARIABLE;
}

static inline bool rule_has_variable(const struct rule *rule, int variable)
{
    return expr_has_variable(rule->left, variable) || expr_has_variable(rule->right, variable);
}

/* The other side of a rule that has the variable alone on one side, or NULL. */
static inline const struct expr *rule_bound_on(const struct rule *rule, int variable)
{
    const struct expr *other = NULL;
    if (expr_is_variable(rule->left, variable)) other = rule->right;
    if (expr_is_variable(rule->right, variable)) other = rule->left;
    return other && !expr_has_variable(other, variable) ? other : NULL;
}

/* Whether one test has any count or length. */
static inline bool spec_has_sizes(const struct spec *spec)
{
    for (size_t i = spec->tests ? 1 : 0; i < spec->variables.count; i++)
        if (spec->variables.items[i].is_size) return true;
    return false;
}
