/* Reads saved reports of one kind, and sorts their runs by problem. */
#include "tasks/merge.h"

#include "model/twins.h"
#include "report/writer.h"

static void gather_by_problem(struct arena *arena, struct report *report)
{
    struct strings problems = {0};
    struct report apart = *report;
    LIST_EACH (run, apart.runs)
        if (!strings_contain(problems, run->problem)) strings_push(arena, &problems, run->problem);
    report->runs = (struct report){0}.runs;
    LIST_EACH (problem, problems)
        LIST_EACH (run, apart.runs)
            if (str_equal(run->problem, *problem)) LIST_PUSH(arena, &report->runs, *run);
}

/* In a diff only regressions fail, so one would hide the failures of any other report. */
bool task_merge(struct arena *arena, struct strings paths, struct report *report,
                struct error *error)
{
    LIST_EACH (path, paths) {
        bool were_diffs = report->is_diff;
        report->is_diff = false;
        if (!report_read_json(arena, *path, report, error)) return false;
        if (path > paths.items && report->is_diff != were_diffs)
            return FAIL(error, "%s and %s: only one is from `judge diff`; render them separately",
                        path[-1], *path);
    }
    gather_by_problem(arena, report);
    twins_level(report);
    return true;
}

static bool has_run(const struct report *report, const struct run *wanted)
{
    LIST_EACH (run, report->runs)
        if (str_equal(run->solution, wanted->solution) && str_equal(run->problem, wanted->problem))
            return true;
    return false;
}

bool merge_lacks_runs_of(const struct report *merged, const char *path)
{
    LOCAL_ARENA(arena);
    struct report saved = {0};
    struct error ignored;
    if (!report_read_json(&arena, path, &saved, &ignored)) return false;
    LIST_EACH (run, saved.runs)
        if (!has_run(merged, run)) return true;
    return false;
}
