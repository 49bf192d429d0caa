/* Takes each problem through the checks, and gathers what they found into one report. */
#include "tasks/verify/verify.h"

#include "base/path.h"
#include "base/scratch.h"
#include "cases/duplicates.h"
#include "tasks/announce.h"
#include "tasks/coverage.h"
#include "tasks/open.h"
#include "tasks/verify/inputs.h"
#include "tasks/verify/solutions.h"

#include <string.h>

/* An archive is unpacked to a new folder each time, which would make reports differ. */
static const char *name_in_archive(struct arena *arena, const char *path)
{
    if (!scratch_root()) return NULL;
    const char *below = path_below(path_real(arena, path), scratch_root());
    const char *slash = below ? strchr(below, '/') : NULL;
    return slash ? slash + 1 : NULL;
}

static void name_runs(struct arena *arena, const struct settings *settings, const char *where,
                      struct verification *found)
{
    LIST_EACH (run, found->runs) {
        const char *packed = name_in_archive(arena, run->solution);
        if (packed)
            run->solution = packed;
        else
            settings_add_reruns(arena, settings, run, run->solution, where);
    }
}

static bool has_surprise(const struct verification *found)
{
    LIST_EACH (run, found->runs)
        if (run->surprises.count) return true;
    return false;
}

/* Exit status 0 would otherwise read as "its solutions are right". */
static void warn_if_nothing_was_checked(struct arena *arena, const struct problem *problem,
                                        const struct verification *found, struct report *report)
{
    LIST_EACH (run, found->runs)
        if (run->verdict != VERDICT_SKIP) return;
    if (found->faults.count) return;
    const char *cause =
        found->solution_count
            ? "none of its solutions can run here"
            : "it has none where its format keeps them; `judge test SOURCE` judges any";
    struct diagnostics warnings = {.arena = arena};
    diagnostics_warn(&warnings, problem->name, 0, "no solution was verified, as %s", cause);
    announce(arena, report, problem->name, &warnings);
}

static const char *describe_reuse(struct arena *arena, const struct verification *found)
{
    size_t reused = 0, judged = 0;
    LIST_EACH (run, found->runs)
        LIST_EACH (result, run->results) {
            reused += result->is_reused;
            judged += result->verdict != VERDICT_SKIP;
        }
    return str_format(arena,
                      "reused %zu of %zu result%s, whose program, case and rules are unchanged",
                      reused, judged, plural(judged));
}

static bool verify_problem(struct arena *arena, const struct verify_task *task, const char *where,
                           struct verification *found, struct report *report, struct error *error)
{
    const struct settings *settings = task->settings;
    if (settings->language)
        return FAIL(error, "--language is for one source, as in `judge test`; a problem's own "
                           "solutions go by their suffixes");
    struct problem problem;
    struct engine engine;
    struct open_request request = {OPEN_TO_VERIFY, where, NULL, &settings->overrides};
    if (!problem_open(arena, &request, &problem, report, error)) return false;
    if (!engine_open(arena, problem.name, &problem.rules, &settings->engine, &engine, error))
        return false;

    *found = (struct verification){
        .problem = problem.name,
        .case_count = problem.cases.count,
        .solution_count = problem.material.solutions.count,
        .duplicates = duplicates_describe(arena, problem.cases),
    };
    const char *reference_fault = problem.material.reference_fault;
    if (reference_fault)
        strings_push(
            arena, &found->skipped,
            str_format(arena, "the generated cases, as the reference %s", reference_fault));
    bool has_all_cases = !settings->overrides.case_globs.count;
    if (!has_all_cases)
        strings_push(arena, &found->skipped,
                     "self-tests, scores and required failures, as --case leaves cases out");
    strings_extend(arena, &found->skipped, problem.material.skipped);
    struct reuse *reuse = reuse_open(arena, &problem, &engine, task->reuses_results);
    if (!verify_inputs(arena, &problem, &engine, reuse, has_all_cases, found, error)) return false;

    bool gives_up = settings->fails_fast && found->faults.count;
    if (found->solution_count && !gives_up)
        verify_solutions(arena, &problem, &engine, reuse, settings, found, report);
    reuse_save(reuse);
    if (task->reuses_results) found->reuse = describe_reuse(arena, found);
    if (reference_fault && !has_surprise(found))
        strings_push(arena, &found->faults, str_format(arena, "the reference %s", reference_fault));
    warn_if_nothing_was_checked(arena, &problem, found, report);
    LIST_EACH (run, found->runs) coverage_note(arena, &problem, !settings->engine.no_guards, run);
    name_runs(arena, settings, where, found);
    return true;
}

static void keep_remarks(struct arena *arena, struct strings *kept, const char *problem,
                         const char *label, struct strings remarks)
{
    LIST_EACH (remark, remarks)
        strings_push(arena, kept, str_format(arena, "%s: %s%s", problem, label, *remark));
}

static void add_to_report(struct arena *arena, const struct verification *found,
                          struct report *report)
{
    const char *name = found->problem;
    LIST_EACH (run, found->runs) LIST_PUSH(arena, &report->runs, *run);
    if (found->timing) keep_remarks(arena, &report->notes, name, "", STRINGS(found->timing));
    if (found->reuse) keep_remarks(arena, &report->notes, name, "", STRINGS(found->reuse));
    keep_remarks(arena, &report->notes, name, LABEL_DUPLICATE, found->duplicates);
    keep_remarks(arena, &report->notes, name, LABEL_SKIPPED, found->skipped);
    keep_remarks(arena, &report->faults, name, LABEL_FAULT, found->faults);
}

struct strings task_verify(struct arena *arena, const struct verify_task *task,
                           struct report *report)
{
    struct strings faulty = {0};
    LIST_EACH (where, task->problems) {
        if (task->settings->fails_fast && report_exit_status(report) != EXIT_AS_EXPECTED) break;
        struct verification found;
        struct error error;
        if (!verify_problem(arena, task, *where, &found, report, &error)) {
            error_report(&error);
            strings_push(arena, &report->faults, str_copy(arena, error.message));
            strings_push(arena, &faulty, *where);
            continue;
        }
        add_to_report(arena, &found, report);
        if (found.faults.count) strings_push(arena, &faulty, found.problem);
        task->show(&found);
    }
    return faulty;
}
