/* The rules of `judge diff`: what counts as a change between two runs, and as a regression. */
#pragma once

#include "model/report.h"
#include "model/sequential.h"

struct thresholds {
    struct threshold time, memory;
};

/* With floors of 5 ms and 1 MiB, below which starting a program is all noise. */
struct thresholds thresholds_of(double time_percent, double memory_percent);

/* One case on both sides. */
struct result_pair {
    struct result *before, *after;
    struct explanation output_diff; /* a NOTE_DIFF, or a headline on why there is none */
    bool is_unsteady; /* it is so near the time limit that its verdict comes and goes */
    enum direction time, memory;
};

struct result_pairs {
    struct result_pair *items;
    size_t count, capacity;
};

/* Pairs the cases that both runs judged and that are the same in both. The notes say what else
 * differs between the runs. */
struct result_pairs regression_pair(struct arena *arena, const struct run *before,
                                    const struct run *after, struct strings *notes);

/* Whether both sides ran to their end, so that outputs, times and memory can be compared. */
bool regression_can_compare(const struct result_pair *pair);
bool regression_output_differs(const struct result_pair *pair);

/* For figures that were not measured side by side. A busy machine can double a CPU time. */
struct thresholds thresholds_widened(struct thresholds thresholds);

/* Adds the changes of the runs and of their pairs to the report. */
void regression_add_changes(struct arena *arena, const struct run *before, const struct run *after,
                            struct result_pairs pairs, struct report *report);
