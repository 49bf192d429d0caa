/* Guesses the checker's protocol, and looks over the ways in which outputs are to be judged. */
#include "tasks/review_rules.h"

#include "checker/protocol.h"
#include "engine/checking/protocol_guess.h"
#include "tasks/announce.h"

#include <math.h>

/* The error is relative too, so from 1 on, 0 passes for every number. */
static bool warn_of_tolerance(double tolerance, struct diagnostics *diagnostics)
{
    if (tolerance < 1) return false;
    LOCAL_ARENA(arena);
    double digits = tolerance < 10 ? tolerance : log10(tolerance);
    bool is_power = tolerance > 1 && digits == round(digits);
    const char *meant = is_power ? str_format(&arena, "; was 1e-%g meant?", digits) : "";
    diagnostics_warn(diagnostics, NULL, 0,
                     "a tolerance of %g lets even 0 pass for any real number%s", tolerance, meant);
    return true;
}

static void review_icpc_flags(struct test_cases cases, struct diagnostics *diagnostics)
{
    struct strings relative = STRINGS("float_tolerance", "float_relative_tolerance");
    LIST_EACH (test_case, cases) {
        struct strings flags = test_case->checker_args;
        for (size_t i = 0; i + 1 < flags.count; i++) {
            double tolerance;
            if (!strings_contain(relative, flags.items[i])) continue;
            if (!parse_number(flags.items[i + 1], &tolerance)) continue;
            if (warn_of_tolerance(tolerance, diagnostics)) return;
        }
    }
}

static void review_comparison(const struct problem *problem, struct diagnostics *diagnostics)
{
    const struct comparison *comparison = &problem->rules.comparison;
    if (problem->rules.checkers.count) return;
    if (comparison->mode == COMPARE_NONE)
        diagnostics_warn(diagnostics, NULL, 0,
                         "the comparison is `none`, so no output is checked, and a clean run is "
                         "RAN, never AC; read the outputs yourself, or add a checker");
    if (comparison->has_tolerance) warn_of_tolerance(comparison->tolerance, diagnostics);
    if (comparison->mode == COMPARE_ICPC) review_icpc_flags(problem->cases, diagnostics);
}

static void warn_of_unused(const struct overrides *overrides, const struct rules *rules,
                           struct diagnostics *diagnostics)
{
    const struct comparison *comparison = &rules->comparison;
    bool has_checker = rules->checkers.count > 0;
    if (overrides->has_protocol && !has_checker && !rules->interactor.path)
        diagnostics_warn(diagnostics, NULL, 0,
                         "--protocol has no effect, as there is no checker program or interactor");
    if (has_checker && comparison->is_stated && !overrides->checker)
        diagnostics_warn(diagnostics, rules->checkers.items[0].path, 0,
                         "decides alone, so `compare`, `tolerance` and `ignore_case` are not used");
    bool checks = has_checker || comparison->is_stated || comparison->mode == COMPARE_STANDARD;
    if (rules->communication.manager_prints_output) return;
    if (checks && rules->communication.processes)
        diagnostics_warn(diagnostics, rules->interactor.path, 0,
                         "decides alone: a manager leaves no output to check");
    else if (checks && rules->interactor.path && !protocol_has_log(rules->protocol))
        diagnostics_warn(diagnostics, rules->interactor.path, 0,
                         "decides alone: under the protocol %s, it leaves no log to check",
                         protocol_names[rules->protocol]);
}

void review_rules(struct arena *arena, const struct overrides *overrides, struct problem *problem,
                  struct report *report)
{
    struct diagnostics diagnostics = {.arena = arena};
    protocol_guess(arena, &problem->rules, problem->cases, &diagnostics);
    review_comparison(problem, &diagnostics);
    warn_of_unused(overrides, &problem->rules, &diagnostics);
    announce(arena, report, problem->name, &diagnostics);
}
