/* Judges the operands that are sources, and finds the runs to compare. */
#include "tasks/diff/diff.h"

#include "base/path.h"
#include "explain/evidence.h"
#include "report/explanation.h"
#include "tasks/announce.h"
#include "tasks/diff/operand.h"
#include "tasks/open.h"

enum { BEFORE, AFTER, SIDE_COUNT };

struct diff {
    struct arena *arena;
    const struct diff_task *task;
    struct diff_result *result;
    struct diff_operand operands[SIDE_COUNT];
    struct side live[SIDE_COUNT]; /* with no program for a saved report */
    struct problem problem;
    struct engine engine;
    struct suite suite;
};

static enum skip_policy skip_policy_of(const struct diff_task *task)
{
    if (task->settings->fails_fast) return SKIP_REST;
    return task->skips_groups ? SKIP_REST_OF_GROUP : SKIP_NOTHING;
}

static bool open_suite(struct diff *diff, const char *source, struct error *error)
{
    const struct settings *settings = diff->task->settings;
    struct problem *problem = &diff->problem;
    struct open_request request = {OPEN_TO_JUDGE, diff->task->where, source, &settings->overrides};
    diff->suite = (struct suite){problem, &diff->engine, evidence_add, .takes_fingerprints = true};
    if (!problem_open(diff->arena, &request, problem, &diff->result->report, error)) return false;
    return engine_open(diff->arena, problem->name, &problem->rules, &settings->engine,
                       &diff->engine, error);
}

static bool judge_sources(struct diff *diff, struct error *error)
{
    size_t first = diff->operands[BEFORE].home ? BEFORE : AFTER;
    size_t end = diff->operands[AFTER].home ? SIDE_COUNT : AFTER;
    if (first == end) return true;
    if (!open_suite(diff, diff->operands[end - 1].home, error)) return false;

    struct judged_solution *judged = NEW_ARRAY(diff->arena, struct judged_solution, SIDE_COUNT);
    for (size_t i = first; i < end; i++) {
        judged[i].source = diff->operands[i].source;
        judged[i].skip = skip_policy_of(diff->task);
    }
    suite_judge(&diff->suite, diff->arena, judged + first, end - first);
    for (size_t i = first; i < end; i++) {
        if (judged[i].build.status < BUILD_REJECTED)
            return FAIL(error, "%s", judged[i].build.message);
        const char *label = diff->operands[i].label;
        judged[i].run.solution = label;
        diff->live[i] = (struct side){label, &judged[i].run, &judged[i].build.program};
    }
    return true;
}

static void compare(struct diff *diff, struct side before, struct side after)
{
    struct thresholds thresholds =
        thresholds_of(diff->task->time_percent, diff->task->memory_percent);
    struct sides sides = {&diff->suite, before, after, thresholds};
    compare_runs(diff->arena, &sides, &diff->result->report, &diff->result->cases);
}

static bool compare_with_saved(struct diff *diff, struct error *error)
{
    size_t live = diff->operands[AFTER].home ? AFTER : BEFORE;
    const char *home = diff->operands[live].home;
    const struct diff_operand *saved = &diff->operands[live == AFTER ? BEFORE : AFTER];
    const struct run *run = operand_find_run(saved, diff->problem.name, home, true);
    if (!run)
        return FAIL(error, "%s: has no run of %s on %s; `judge test --json FILE` saves one",
                    saved->label, home, diff->problem.name);
    struct side side = {saved->label, run, NULL};
    if (live == AFTER)
        compare(diff, side, diff->live[AFTER]);
    else
        compare(diff, diff->live[BEFORE], side);
    return true;
}

static void add_note(const struct diff *diff, const char *note)
{
    strings_push(diff->arena, &diff->result->report.notes, note);
}

static void note_unpaired(const struct diff *diff, const struct run *run, const char *label)
{
    add_note(diff,
             str_format(diff->arena, "%s on %s is only in %s", run->solution, run->problem, label));
}

static void compare_reports(struct diff *diff)
{
    const struct diff_operand *before = &diff->operands[BEFORE], *after = &diff->operands[AFTER];
    const char *where = diff->task->where;
    bool is_single = before->saved.runs.count == 1 && after->saved.runs.count == 1;
    LIST_EACH (run, after->saved.runs) {
        if (where && !str_equal(run->problem, path_name(where))) continue;
        const struct run *earlier =
            operand_find_run(before, run->problem, run->solution, is_single);
        if (earlier)
            compare(diff, (struct side){before->label, earlier, NULL},
                    (struct side){after->label, run, NULL});
        else
            note_unpaired(diff, run, after->label);
    }
    LIST_EACH (run, before->saved.runs)
        if (!where && !operand_find_run(after, run->problem, run->solution, is_single))
            note_unpaired(diff, run, before->label);
    LIST_EACH (warning, after->saved.warnings)
        report_add_warning(diff->arena, &diff->result->report, *warning);
}

static bool compare_all(struct diff *diff, struct error *error)
{
    if (diff->live[BEFORE].program && diff->live[AFTER].program) {
        compare(diff, diff->live[BEFORE], diff->live[AFTER]);
        return true;
    }
    struct threshold wide = thresholds_widened(thresholds_of(diff->task->time_percent, 0)).time;
    add_note(diff, str_format(diff->arena,
                              "a saved time cannot be measured again, so a change counts from "
                              "%.3g times and %s",
                              1 + wide.share, show_duration(wide.floor).text));
    if (diff->live[BEFORE].program || diff->live[AFTER].program)
        return compare_with_saved(diff, error);
    compare_reports(diff);
    return true;
}

static const char *judge_error_in(struct arena *arena, const struct run *run)
{
    if (run->verdict == VERDICT_JE && run->message) return run->message;
    LIST_EACH (result, run->results)
        if (result->verdict == VERDICT_JE)
            return str_format(arena, "%s got JE on %s: %s", run->solution, result->name,
                              explanation_text(arena, &result->explanation));
    return NULL;
}

/* A diff that compared nothing must not pass for one that found nothing. */
static const char *find_fault(const struct diff *diff)
{
    const struct report *report = &diff->result->report;
    LIST_EACH (run, report->runs) {
        const char *fault = judge_error_in(diff->arena, run);
        if (fault) return fault;
    }
    if (diff->result->cases.compared || report->changes.count) return NULL;
    return str_format(diff->arena, "%s and %s have no case in common, so nothing was compared",
                      diff->task->before, diff->task->after);
}

bool task_diff(struct arena *arena, const struct diff_task *task, struct diff_result *result,
               struct error *error)
{
    *result = (struct diff_result){.report.is_diff = true};
    struct diff diff = {arena, task, .result = result};
    const char *labels[] = {[BEFORE] = task->before, [AFTER] = task->after};
    for (size_t i = 0; i < SIDE_COUNT; i++) {
        if (!operand_read(arena, task->settings, labels[i], &diff.operands[i], error)) return false;
        announce(arena, &result->report, NULL, &diff.operands[i].diagnostics);
    }
    if (!judge_sources(&diff, error) || !compare_all(&diff, error)) return false;
    result->fault = find_fault(&diff);
    if (result->fault && report_exit_status(&result->report) != EXIT_FAULT)
        strings_push(arena, &result->report.faults, result->fault);
    return true;
}
