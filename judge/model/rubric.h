/* The rules of an assessment: its sections, their weights, and how far a submission may fall
 * behind the reference. */
#pragma once

#include "model/report.h"

enum section_kind {
    SECTION_COMPILATION,
    SECTION_INTERFACE,
    SECTION_BUG_FINDER,
    SECTION_STYLE,
    SECTION_CORRECTNESS,
    SECTION_MEMORY,
    SECTION_TIMING,
    SECTION_LEAKS, /* with no weight, not every run has it */
    SECTION_COUNT,
};

extern const char *const section_names[SECTION_COUNT];

/* A figure passes at up to `ratio` times the reference's, and always at up to `floor`. */
struct allowance {
    double ratio;
    int64_t floor;
};

struct rubric {
    double weights[SECTION_COUNT];
    struct allowance time, memory; /* in microseconds and bytes */
    const char *style_path;        /* a file of clang-format's options, or NULL for its own */
    bool uses_points;              /* else each case counts once */
};

extern const struct rubric default_rubric;

int64_t allowance_over(const struct allowance *allowance, int64_t reference);

/* Gives the run its sections, each with no tests yet. They stand in the order of their kinds. */
void rubric_open(struct arena *arena, const struct rubric *rubric, struct run *run);

/* Counts one test, which failed if it has a note. */
void section_count(struct arena *arena, struct section *section, const char *failure_note);

/* Fills in Correctness, Memory and Timing. `references` has an outcome for each case; if it is
 * NULL, the last two are skipped. */
void rubric_mark_cases(struct arena *arena, const struct rubric *rubric, struct run *run,
                       const struct outcome *references);

/* NULL if the run has none of that name. */
const struct section *run_section(const struct run *run, const char *name);

/* Whether its tests are cases, so that its notes speak of them. */
bool section_counts_cases(const struct section *section);

/* Whether it failed, or passed beyond an allowance. */
bool result_falls_short(const struct result *result);

/* Among the cases with at least that much feedback; NULL if none fell short. Of those that cost the
 * same, it is the most open, then of the commonest verdict, then the first. */
const struct result *run_costliest_failure(const struct run *run, enum feedback least);

/* Of the sections that were not skipped. */
double run_possible_weight(const struct run *run);

/* The share of its weight that a section earns, from 0 to 1. */
double section_share(const struct section *section);

/* The weighted percentage. The weight of a skipped section goes to the others. */
double grade_of_sections(const struct run *run);

/* To two decimals, but never up to 100. */
double grade_rounded(double grade);
