/* Goes through the witnesses, the most telling first, on the main worker. */
#include "tasks/audit/prove.h"

#include "base/path.h"
#include "process/pool.h"
#include "tasks/audit/builds.h"
#include "tasks/audit/new_cases.h"
#include "tasks/audit/runs.h"
#include "tasks/audit/target.h"

#include <inttypes.h>

/* One shrinking may take the time that is left divided by this, or LEAST_SHRINK_US. */
enum { SHRINK_SHARE = 12, LEAST_SHRINK_US = 300 * MILLISECOND };

static int64_t shrink_deadline_us(const struct auditing *auditing)
{
    int64_t now_us = clock_now_us();
    int64_t share_us = (audit_deadline_us(auditing, 100) - now_us) / SHRINK_SHARE;
    return now_us + larger(share_us, LEAST_SHRINK_US);
}

static bool passes_cases(struct auditing *auditing, struct tried_mutant *tried)
{
    return runs_try_cases(auditing, pool_main_worker(), tried, audit_deadline_us(auditing, 100));
}

/* SKIP unless the mutant fails on it. */
static enum verdict failure_on(struct auditing *auditing, const struct new_case *new_case,
                               const struct tried_mutant *tried)
{
    LOCAL_ARENA(arena);
    struct baseline baseline = {NULL, new_case->result, new_case->is_reached};
    if (verdict_is_failure(new_case->result.verdict) || !runs_reach(&baseline, tried))
        return VERDICT_SKIP;
    const struct input_slot *slot = new_cases_load(auditing, &new_case->witness);
    if (!slot) return VERDICT_SKIP;
    baseline.test_case = &slot->test_case;
    struct result result = runs_hurried(auditing, pool_main_worker(), &arena, &baseline, tried);
    if (result.verdict == VERDICT_TLE)
        result = runs_patient(auditing, pool_main_worker(), &arena, &baseline, tried);
    return result_blames_solution(&result) ? result.verdict : VERDICT_SKIP;
}

static void expose(struct tried_mutant *tried, size_t new_case, enum verdict verdict)
{
    tried->fate = FATE_EXPOSED;
    tried->new_case = new_case;
    tried->verdict = verdict;
}

/* The cases before `first` were made for bounds, and would show a mistake less plainly. */
static bool expose_by_known_case(struct auditing *auditing, struct tried_mutant *tried,
                                 size_t first)
{
    for (size_t i = auditing->new_cases.count; i > first && audit_has_time(auditing, 100); i--) {
        enum verdict verdict = failure_on(auditing, &auditing->new_cases.items[i - 1], tried);
        if (!verdict) continue;
        expose(tried, i, verdict);
        return true;
    }
    return false;
}

/* Undefined behaviour may go another way in a build that holds no other mutant. */
static bool fails_again(struct auditing *auditing, struct tried_mutant *tried)
{
    struct witness *witness = &tried->witness;
    const struct input_slot *slot = new_cases_load(auditing, witness);
    if (!slot) return false;
    LOCAL_ARENA(arena);
    struct test_case test_case = slot->test_case;
    test_case.limits.cpu_us += test_case.limits.cpu_us / 2;
    struct result result = engine_judge(&auditing->engine, pool_main_worker(), &arena,
                                        &tried->program, &test_case, NULL);
    witness->found = slot_copy(slot, auditing->arena, 0, &result);
    return result_blames_solution(&result);
}

static bool expose_by_own_case(struct auditing *auditing, struct tried_mutant *tried)
{
    if (!tried->is_alone && !mutant_is_trap(tried)) {
        builds_make_alone(auditing, pool_main_worker(), tried);
        if (!passes_cases(auditing, tried)) return false;
    }
    if (!fails_again(auditing, tried)) return false;

    struct witness witness =
        new_cases_shrink(auditing, &tried->witness, &tried->program, shrink_deadline_us(auditing));
    int64_t line = target_trace(&auditing->target, tried->mutant).number;
    const char *name = str_format(auditing->arena, "audit-line-%" PRId64, line);
    size_t new_case = new_cases_add(auditing, &witness, name);
    if (!new_case) return false;
    expose(tried, new_case, witness.found.result.verdict);
    tried->found_its_case = true;
    return true;
}

/* Overruns are dear to prove, and a line that is reached says less than a mutant on it. */
static int turn_of(const struct tried_mutant *tried)
{
    if (mutant_is_trap(tried)) return 1;
    return tried->witness.found.result.verdict == VERDICT_TLE ? 2 : 0;
}

void prove_mutants(struct auditing *auditing)
{
    enum { TURNS = 3 };
    size_t done = 0, count = 0, first = auditing->new_cases.count;
    LIST_EACH (tried, auditing->mutants) count += witness_exists(&tried->witness);
    for (int turn = 0; turn < TURNS; turn++)
        LIST_EACH (tried, auditing->mutants) {
            if (tried->fate != FATE_ALIVE || !witness_exists(&tried->witness)) continue;
            if (turn_of(tried) != turn) continue;
            audit_show_progress(auditing, "proving survivor %zu of %zu", ++done, count);
            if (!passes_cases(auditing, tried)) continue;
            if (expose_by_known_case(auditing, tried, first)) continue;
            if (!audit_has_time(auditing, 100)) return;
            bool is_settled = expose_by_own_case(auditing, tried) || audit_has_time(auditing, 100);
            if (is_settled) tried->witness = (struct witness){0};
        }
}

void prove_disagreements(struct auditing *auditing)
{
    struct arena *arena = auditing->arena;
    LIST_EACH (other, auditing->others) {
        if (!witness_exists(&other->witness)) continue;
        struct witness witness = other->witness;
        if (witness.found.result.verdict != VERDICT_TLE)
            witness =
                new_cases_shrink(auditing, &witness, &other->program, shrink_deadline_us(auditing));
        struct audit_finding finding = {
            .kind = AUDIT_DISAGREEMENT,
            .is_weakness = witness.source->is_trusted,
            .text = str_format(arena, "this accepted solution disagrees with %s",
                               path_display(arena, auditing->programs.reference.name)),
            .file = path_display(arena, other->program.name),
            .input = new_cases_add_unsaved(auditing, &witness),
            .verdict = witness.found.result.verdict,
        };
        audit_add(auditing, finding);
    }
}
