/* The values that have been read or generated so far, and what rules say in their light. */
#pragma once

#include "input/spec/model.h"

struct slot {
    wide value;
    LIST(wide) run;    /* if the variable keeps it */
    LIST(wide) matrix; /* of a symmetric one: its values or letters, row by row */
    bool is_set;       /* in this round */
    bool is_closed;    /* its run has ended, so its name means the value at the same position */
};

struct values {
    struct arena *arena;
    const struct spec *spec;
    struct slot *slots; /* one for each variable */
    int64_t position;   /* from 0 in the innermost array or repeat; negative if unknown */
    wide sums[SPEC_MAX_SUMS];

    /* For asking "what if": */
    bool ignores_values;      /* no variable has a value */
    const struct slot *model; /* each size with no value is as near to this one as it can be, */
    bool models_highest;      /* or else as large */
};

struct values values_new(struct arena *arena, const struct spec *spec);
void values_set(struct values *values, int variable, wide value);

/* Adds the terms that the variable's new value completes. */
void values_add_to_sums(struct values *values, int variable);

/* Forgets the variables inside the repeat, and the sums of a test if it is the outermost. */
void values_start_round(struct values *values, const struct node *repeat);

/* In multiples of 1/scale. */
struct range values_evaluate(const struct values *values, const struct expr *expr, wide scale);

/* Whether every name in the expression has a value. */
bool values_know(const struct values *values, const struct expr *expr);

/* Whether the rule holds, or still can. */
bool values_allow(const struct values *values, const struct rule *rule);

/* Leave out of the range what the variable cannot be: by a rule, or if the expression is to stay
 * within limits. They may leave in more than is allowed. */
struct range values_narrow(struct values *values, int variable, struct range range,
                           const struct rule *rule);
struct range values_narrow_within(struct values *values, int variable, struct range range,
                                  const struct expr *expr, struct range limits, wide scale);

/* These go round each run: of an array, or else of each single value directly inside the repeat. */
void values_start_run(struct values *values, int variable);
void values_end_run(struct values *values, int variable);

static inline bool variable_runs_with(const struct variable *variable, const struct node *repeat)
{
    return variable->scope == repeat && !variable->length;
}
