/* What either search has found so far. Its workers must take turns to add to it. */
#pragma once

#include "tasks/stress/slot.h"

enum { SEARCH_SLOWEST = 3 };

struct search_findings {
    int64_t passed;
    int64_t checked;         /* of those, by an answer, a checker or an interactor */
    int64_t distinct_inputs; /* or 0 if there were too many to count */
    bool answers_vary;
    uint64_t answer_hash;
    struct found_case slowest[SEARCH_SLOWEST]; /* slowest first, if they are to be kept */
    struct outcome worst;                      /* of the runs that passed */

    bool has_failure;
    struct found_case failure; /* that of the lowest seed, for any number of workers */
    int64_t reference_us;      /* on the failing input */
    bool needs_sanitizers;     /* the ordinary build does not fail on it */
};

void findings_add_pass(struct search_findings *findings, const struct input_slot *slot,
                       const struct result *result);

/* Copies the slot's case if it is among the slowest. */
void findings_rank_by_time(struct arena *arena, struct search_findings *findings,
                           const struct input_slot *slot, int64_t seed,
                           const struct result *result);

/* Whether a failure at that seed takes the place of the one that is known. */
bool findings_want_failure(const struct search_findings *findings, int64_t seed);
