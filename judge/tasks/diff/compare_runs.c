/* Settles each pair of results on the pool. */
#include "tasks/diff/compare_runs.h"

#include "base/terminal.h"
#include "engine/fingerprint.h"
#include "model/open_score.h"
#include "process/pool.h"
#include "tasks/diff/outputs.h"
#include "tasks/diff/retime.h"

struct comparing {
    struct arena *arena;
    const struct sides *sides;
    struct result_pairs pairs;
    bool is_same_program;
};

static bool settle_pair(struct worker *worker, size_t index, void *context)
{
    const struct comparing *comparing = context;
    struct result_pair *pair = &comparing->pairs.items[index];
    struct paired_case paired = paired_case_of(comparing->sides, worker, pair);
    terminal_show_status("comparing %zu/%zu", index + 1, comparing->pairs.count);
    pair->is_unsteady = retime_is_unsteady(&paired);
    if (regression_output_differs(pair))
        pair->output_diff = outputs_diff(comparing->arena, &paired);
    if (regression_can_compare(pair) && !comparing->is_same_program) retime_case(&paired);
    return true;
}

/* Then there is nothing to time: so it is for most solutions between two revisions. */
static bool run_same_program(const struct sides *sides)
{
    uint64_t before = 0, after = 0;
    struct error ignored;
    if (!sides_are_live(sides)) return false;
    if (!fingerprint_program(&before, sides->before.program, &ignored)) return false;
    if (!fingerprint_program(&after, sides->after.program, &ignored)) return false;
    return before == after;
}

void compare_runs(struct arena *arena, const struct sides *sides, struct report *report,
                  struct case_counts *counts)
{
    const struct run *before = sides->before.run, *after = sides->after.run;
    struct strings notes = {0};
    struct result_pairs pairs = regression_pair(arena, before, after, &notes);
    LIST_EACH (note, notes)
        if (!strings_contain(report->notes, *note)) strings_push(arena, &report->notes, *note);

    if (pairs.count)
        pool_run(pairs.count, settle_pair,
                 &(struct comparing){arena, sides, pairs, run_same_program(sides)});
    terminal_clear_status();

    if (before->relative.is_known && after->relative.is_known)
        open_score_add_changes(arena, after, pairs, report);
    regression_add_changes(arena, before, after, pairs, report);
    LIST_PUSH(arena, &report->runs, *before);
    LIST_PUSH(arena, &report->runs, *after);
    counts->compared += pairs.count;
    LIST_EACH (pair, pairs)
        counts->failing +=
            verdict_is_failure(pair->before->verdict) && verdict_is_failure(pair->after->verdict);
}
