/* Verdicts, and sets of them. */
#pragma once

#include "model/outcome.h"

/* SKIP is zero, so that a result which nobody filled in never passes for AC. */
enum verdict {
    VERDICT_SKIP,
    VERDICT_AC,
    VERDICT_RAN, /* a clean run with no answer to compare with */
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_RE,
    VERDICT_CE,
    VERDICT_JE, /* the fault is the problem's or the judge's */
    VERDICT_COUNT,
};

const char *verdict_name(enum verdict verdict);

/* Letter case does not matter. */
bool verdict_parse(const char *name, enum verdict *verdict);

/* All but SKIP, AC and RAN. */
bool verdict_is_failure(enum verdict verdict);

/* TLE, MLE, OLE or RE; RAN if the program ended cleanly within its limits. */
enum verdict verdict_of_outcome(const struct outcome *outcome, const struct limits *limits);

/* "exit status 3", "SIGSEGV (segmentation fault)", "over the time limit of 2 s", ... */
const char *outcome_describe(struct arena *arena, const struct outcome *outcome,
                             const struct limits *limits);

/* A set of verdicts is a mask of these bits. */
#define VERDICT_BIT(verdict) (1U << (verdict))

/* "TLE or MLE". */
const char *verdict_set_name(struct arena *arena, unsigned set);
