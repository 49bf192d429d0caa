/* Two programs take turns under a sequential test; against a saved run, the least figure counts. */
#include "tasks/diff/retime.h"

enum { RETRIES_NEAR_LIMIT = 2, RETRIES_AGAINST_SAVED = 4 };

static bool repeats_verdict(const struct paired_case *paired, const struct side *side)
{
    return paired_run_again(paired, side).verdict == paired_result(paired, side)->verdict;
}

bool retime_is_unsteady(const struct paired_case *paired)
{
    const struct result *before = paired->pair->before, *after = paired->pair->after;
    if ((before->verdict == VERDICT_TLE) == (after->verdict == VERDICT_TLE)) return false;
    const struct result *in_time = before->verdict == VERDICT_TLE ? after : before;
    if (in_time->outcome.cpu_us < in_time->limits.cpu_us / 2) return false;
    for (int retry = 0; retry < RETRIES_NEAR_LIMIT; retry++) {
        if (!repeats_verdict(paired, &paired->sides->before)) return true;
        if (!repeats_verdict(paired, &paired->sides->after)) return true;
    }
    return false;
}

/* The sides take turns to go first, so that a machine which slows down favours neither. */
static void measure_in_turns(const struct paired_case *paired)
{
    const struct sides *sides = paired->sides;
    struct result_pair *pair = paired->pair;
    struct sequential_test time = sequential_of_time(sides->thresholds.time);
    struct sequential_test memory = sequential_of_memory(sides->thresholds.memory);
    struct outcome before = pair->before->outcome, after = pair->after->outcome;
    for (bool is_swapped = true;; is_swapped = !is_swapped) {
        sequential_add(&time, before.cpu_us, after.cpu_us);
        sequential_add(&memory, before.peak_bytes, after.peak_bytes);
        if (sequential_is_settled(&time) && sequential_is_settled(&memory)) break;
        if (is_swapped) after = paired_run_again(paired, &sides->after).outcome;
        before = paired_run_again(paired, &sides->before).outcome;
        if (!is_swapped) after = paired_run_again(paired, &sides->after).outcome;
    }
    pair->time = sequential_direction(&time);
    pair->memory = sequential_direction(&memory);
    sequential_typical(&time, &pair->before->outcome.cpu_us, &pair->after->outcome.cpu_us);
    sequential_typical(&memory, &pair->before->outcome.peak_bytes,
                       &pair->after->outcome.peak_bytes);
}

/* Noise only adds, so the side that can be run again counts by its least figures. */
static void measure_against_saved(const struct paired_case *paired)
{
    const struct sides *sides = paired->sides;
    const struct side *live = sides->after.program ? &sides->after : &sides->before;
    enum direction suspect = live == &sides->after ? DIRECTION_UP : DIRECTION_DOWN;
    struct thresholds wide = thresholds_widened(sides->thresholds);
    struct result_pair *pair = paired->pair;
    const struct outcome *before = &pair->before->outcome, *after = &pair->after->outcome;
    struct outcome *least = &paired_result(paired, live)->outcome;
    for (int retry = 0;; retry++) {
        pair->time = threshold_crossing(wide.time, before->cpu_us, after->cpu_us);
        pair->memory = threshold_crossing(wide.memory, before->peak_bytes, after->peak_bytes);
        bool is_suspect = pair->time == suspect || pair->memory == suspect;
        if (!is_suspect || retry == RETRIES_AGAINST_SAVED) return;
        struct outcome again = paired_run_again(paired, live).outcome;
        least->cpu_us = smaller(least->cpu_us, again.cpu_us);
        least->peak_bytes = smaller(least->peak_bytes, again.peak_bytes);
    }
}

void retime_case(const struct paired_case *paired)
{
    if (sides_are_live(paired->sides))
        measure_in_turns(paired);
    else
        measure_against_saved(paired);
}
