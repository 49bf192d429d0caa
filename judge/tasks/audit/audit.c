/* Opens the problem, builds its programs, and gives each step its share of the time. */
#include "tasks/audit/audit.h"

#include "base/terminal.h"
#include "cases/reference.h"
#include "lang/reuse/precompile.h"
#include "process/pool.h"
#include "tasks/announce.h"
#include "tasks/audit/answers.h"
#include "tasks/audit/bounds.h"
#include "tasks/audit/builds.h"
#include "tasks/audit/new_cases.h"
#include "tasks/audit/others.h"
#include "tasks/audit/prove.h"
#include "tasks/audit/screen.h"
#include "tasks/audit/search.h"
#include "tasks/audit/sources.h"
#include "tasks/audit/survivors.h"
#include "tasks/audit/target.h"
#include "tasks/audit/tools.h"
#include "tasks/open.h"

/* Of the time that is left when each starts. What a step does not need goes to the later ones. */
enum {
    OTHERS_PERCENT = 15,
    BOUNDS_PERCENT = 25,
    LIVING_PERCENT = 35,
    WAITING_PERCENT = 25,
    SEARCH_PERCENT = 80,
};

/* A shorter audit makes too few builds to repay a precompiled header. */
#define LEAST_US_TO_PRECOMPILE (30 * SECOND)

static int64_t deadline_after(const struct auditing *auditing, int64_t percent)
{
    int64_t now_us = clock_now_us();
    return now_us + (audit_deadline_us(auditing, 100) - now_us) / 100 * percent;
}

/* Where the package names no reference, its own solution that is mutated answers. One that the
 * user named does so only for want of any other. */
static bool build_reference(struct auditing *auditing, struct error *error)
{
    struct stress_programs *programs = &auditing->programs;
    const struct target *target = &auditing->target;
    bool has_own_target = target->source.path && !auditing->request->solution;
    struct reference_request request = {.must_be_named = has_own_target};
    const struct source *source = reference_choose(auditing->problem, request);
    struct program built;
    bool is_built =
        source && reference_build(&auditing->engine, pool_main_worker(), auditing->arena, source,
                                  (struct strings){0}, &built, error);
    if (!is_built && source == &auditing->problem->material.reference) return false;
    programs->reference = is_built ? built : target->program;
    programs->has_reference = is_built || target->source.path;
    if (source && !programs->has_reference)
        audit_note(auditing, "no input was made, as %s cannot be built here", source->path);
    return true;
}

static bool build_solutions(struct auditing *auditing, struct error *error)
{
    if (auditing->problem->rules.is_output_only) {
        audit_note(auditing, "no mutant, bound or new input was tried, since the inputs of an "
                             "output-only problem are the task itself");
        return true;
    }
    if (!target_choose(auditing, error) || !build_reference(auditing, error)) return false;
    if (auditing->request->duration_us >= LEAST_US_TO_PRECOMPILE) precompile_now();
    return true;
}

static bool prepare(struct auditing *auditing, struct error *error)
{
    struct arena *arena = auditing->arena;
    const struct problem *problem = auditing->problem;
    struct stress_programs *programs = &auditing->programs;
    if (!engine_open(arena, problem->name, &problem->rules, &auditing->request->settings->engine,
                     &auditing->engine, error))
        return false;
    programs->engine = &auditing->engine;
    programs->validators.limits = problem->rules.checker_limits;
    programs->validators.need_42 = problem->material.validators_need_42;
    if (!build_solutions(auditing, error)) return false;
    if (!validators_build(arena, problem->material.validators, &programs->validators, error))
        return false;
    if (!sources_gather(auditing, error)) return false;
    return slots_open(arena, problem, programs, &auditing->slots, error);
}

static void note_lack_of_time(struct auditing *auditing)
{
    if (auditing->audit.mutants[COUNT_UNTRIED] && auditing->baselines.count)
        audit_note(auditing, "the time ran out before every mutant was decided; raise --duration");
}

static bool run_steps(struct auditing *auditing, struct error *error)
{
    auditing->start_us = clock_now_us();
    answers_audit(auditing);
    tools_audit_checker(auditing);
    if (!tools_audit_validators(auditing, error)) return false;
    if (auditing->problem->rules.is_output_only) return true;
    if (auditing->target.source.path) {
        builds_combine(auditing);
        if (!screen_watch_cases(auditing, error)) return false;
    }
    if (auditing->sources.count) others_build(auditing, deadline_after(auditing, OTHERS_PERCENT));
    bounds_audit(auditing, deadline_after(auditing, BOUNDS_PERCENT));

    screen_living(auditing, deadline_after(auditing, LIVING_PERCENT));
    int64_t percent = auditing->target.is_combined ? WAITING_PERCENT : 2 * WAITING_PERCENT;
    screen_waiting(auditing, deadline_after(auditing, percent));
    search_witnesses(auditing, deadline_after(auditing, SEARCH_PERCENT));
    prove_mutants(auditing);
    prove_disagreements(auditing);
    screen_living(auditing, audit_deadline_us(auditing, 100));

    survivors_report(auditing);
    note_lack_of_time(auditing);
    return new_cases_finish(auditing, error);
}

static bool audit_problem(struct arena *arena, const struct audit_request *request,
                          struct report *report, struct error *error)
{
    struct problem problem;
    struct open_request opening = {OPEN_TO_JUDGE, request->where, request->solution,
                                   &request->settings->overrides};
    if (!problem_open(arena, &opening, &problem, report, error)) return false;
    struct auditing auditing = {
        .arena = arena,
        .request = request,
        .problem = &problem,
        .audit = {.problem = problem.name, .cases = (int64_t)problem.cases.count},
        .warnings.arena = arena,
        .slowness = 1,
    };
    bool is_done = prepare(&auditing, error) && run_steps(&auditing, error);
    slots_close(auditing.slots);
    terminal_clear_status();
    announce(arena, report, problem.name, &auditing.warnings);
    if (is_done) LIST_PUSH(arena, &report->audits, auditing.audit);
    return is_done;
}

bool task_audit(struct arena *arena, const struct audit_request *request, struct report *report,
                struct error *error)
{
    if (audit_problem(arena, request, report, error)) return true;
    strings_push(arena, &report->faults, str_copy(arena, error->message));
    return false;
}
