/* Makes one unchecked trial, and takes from it only what the sanitizers said. */
#include "tasks/stress/sanitized.h"

#include "engine/trial_run.h"
#include "explain/sanitizer.h"

/* The engine multiplies a sanitized program's limit again. Writing a report takes time too. */
enum { TIME_FACTOR = 2 };
#define REPORT_US (400 * MILLISECOND)

static struct explanation explain(struct arena *arena, struct notes causes, enum verdict ordinary)
{
    struct explanation explanation = {.headline = "the sanitizers found undefined behaviour"};
    notes_extend(arena, &explanation.notes, causes);
    notes_add(arena, &explanation.notes, NOTE_REMARK,
              ordinary == VERDICT_AC
                  ? "without them it gave the right answer, but it writes over other memory"
                  : "without them it ended cleanly, and nothing could check its answer");
    return explanation;
}

struct sanitized_run sanitized_judge(const struct input_slot *slot, struct worker *worker,
                                     struct arena *arena, struct result *ordinary)
{
    const struct stress_programs *programs = slot->programs;
    struct test_case test_case = slot->test_case;
    test_case.limits.cpu_us = TIME_FACTOR * ordinary->outcome.cpu_us + REPORT_US;
    struct trial trial = {programs->engine,     worker,     arena,
                          &programs->sanitized, &test_case, .output_use = OUTPUT_IS_UNCHECKED};
    trial_run(&trial);

    const char *report = trial.outcome.errors.data ? trial.outcome.errors.data : "";
    struct sanitized_run run = {.hazard = hazard_of_report(report)};
    run.has_ended = run.hazard || !verdict_is_failure(trial.verdict);
    if (run.hazard) run.causes = sanitizer_causes(arena, report);
    if (hazard_is_failure(run.hazard, ordinary->verdict)) {
        ordinary->explanation = explain(arena, run.causes, ordinary->verdict);
        ordinary->verdict = VERDICT_RE;
    }
    return run;
}
