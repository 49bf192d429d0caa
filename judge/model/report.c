/* Sums up runs and reports, and keeps a report's warnings. */
#include "model/report.h"

#include <strings.h>

const char *const objective_names[] = {"max", "min", NULL};
const char *const hand_in_system_names[] = {"none", "moodle", "canvas", NULL};
const char *const change_kind_names[] = {"verdict", "output", "time", "memory", "score", NULL};

bool hand_in_is_named(const struct hand_in *hand_in, const char *submission, const char *name)
{
    return strcasecmp(submission, name) == 0 || str_equal(hand_in->id, name);
}

static bool are_equal(const struct diagnostic *a, const struct diagnostic *b)
{
    bool have_same_place = a->line == b->line && str_equal(a->file, b->file);
    return have_same_place && str_equal(a->problem, b->problem) && str_equal(a->text, b->text);
}

void report_add_warning(struct arena *arena, struct report *report, struct diagnostic warning)
{
    LIST_EACH (known, report->warnings)
        if (are_equal(known, &warning)) return;
    LIST_PUSH(arena, &report->warnings, warning);
}

void report_add_warnings(struct arena *arena, struct report *report, const char *problem,
                         const struct diagnostics *diagnostics)
{
    LIST_EACH (diagnostic, *diagnostics) {
        struct diagnostic warning = *diagnostic;
        warning.problem = problem;
        if (warning.kind == DIAGNOSTIC_WARNING) report_add_warning(arena, report, warning);
    }
}

const struct result *run_first_failure(const struct run *run)
{
    LIST_EACH (result, run->results)
        if (verdict_is_failure(result->verdict)) return result;
    return NULL;
}

size_t run_count(const struct run *run, enum verdict verdict)
{
    size_t count = 0;
    LIST_EACH (result, run->results) count += result->verdict == verdict;
    return count;
}

enum verdict run_verdict_of_cases(const struct run *run)
{
    const struct result *failure = run_first_failure(run);
    if (failure) return failure->verdict;
    if (run_count(run, VERDICT_RAN)) return VERDICT_RAN;
    return run_count(run, VERDICT_AC) ? VERDICT_AC : VERDICT_SKIP;
}

struct outcome run_worst(const struct run *run)
{
    struct outcome worst = {0};
    LIST_EACH (result, run->results) {
        worst.cpu_us = larger(worst.cpu_us, result->outcome.cpu_us);
        worst.wall_us = larger(worst.wall_us, result->outcome.wall_us);
        worst.peak_bytes = larger(worst.peak_bytes, result->outcome.peak_bytes);
    }
    return worst;
}

enum exit_status run_exit_status(const struct run *run)
{
    if (run->verdict == VERDICT_JE || run_count(run, VERDICT_JE)) return EXIT_FAULT;
    bool failed = run->expected ? run->surprises.count > 0 : verdict_is_failure(run->verdict);
    bool lacks_program = run->verdict == VERDICT_SKIP && (run->grade.is_known || run->submission);
    return failed || lacks_program ? EXIT_SOLUTION_FAILED : EXIT_AS_EXPECTED;
}

enum exit_status report_exit_status(const struct report *report)
{
    bool failed = false;
    if (report->faults.count) return EXIT_FAULT;
    LIST_EACH (run, report->runs) {
        enum exit_status status = run_exit_status(run);
        if (status == EXIT_FAULT) return EXIT_FAULT;
        failed |= status == EXIT_SOLUTION_FAILED && !report->is_diff;
    }
    LIST_EACH (change, report->changes) failed |= change->is_regression;
    LIST_EACH (audit, report->audits) failed |= audit_count_weaknesses(audit) > 0;
    return failed ? EXIT_SOLUTION_FAILED : EXIT_AS_EXPECTED;
}
