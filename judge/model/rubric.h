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
};

extern const struct rubric default_rubric;

int64_t allowance_over(const struct allowance *allowance, int64_t reference);

/* Gives the run its sections, each with no tests yet. They stand in the order of their kinds. */
void rubric_open(struct arena *arena, const struct rubric *rubric, struct run *run);

/* Counts one test, which failed if it has a note. */
void section_count(struct arena *arena, struct section *section, const char *failure_note);

/* Fills in Correctness, Memory and Timing. `references` has an outcome for each case. */
void rubric_mark_cases(struct arena *arena, const struct rubric *rubric, struct run *run,
                       const struct outcome *references);

/* The share of its tests that a section passed, from 0 to 1. */
double section_share(const struct section *section);

/* The weighted percentage. The weight of a skipped section goes to the others. */
double grade_of_sections(const struct run *run);

/* To two decimals, but never up to 100. */
double grade_rounded(double grade);
