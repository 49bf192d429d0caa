/* Runs a long talk again through the relay, and takes its transcript if it ends alike. */
#include "engine/recording.h"

#include "engine/trial_run.h"

/* The relay slows both sides, which must still get as far as they did. */
enum { RELAYED_TIME_FACTOR = 5 };

/* A talk that never ends is much the same after a second. */
enum { ENDLESS_CPU_US = SECOND };

static struct trial run_relayed(const struct trial *first)
{
    struct test_case *test_case = NEW(first->arena, struct test_case);
    *test_case = *first->test_case;
    bool ran_out_of_time = first->verdict == VERDICT_TLE && first->outcome.stop != STOP_DEADLOCK;
    if (!ran_out_of_time) test_case->limits.cpu_us *= RELAYED_TIME_FACTOR;
    struct trial again = {
        .engine = first->engine,
        .worker = first->worker,
        .arena = first->arena,
        .program = first->program,
        .test_case = test_case,
        .purpose = TRIAL_RECORDING,
        .output_use = first->output_use,
        .checker_cpu_us = first->is_endless ? ENDLESS_CPU_US : 0,
    };
    trial_run(&again);
    return again;
}

static bool end_alike(const struct trial *first, const struct trial *again)
{
    bool was_stuck = first->outcome.stop == STOP_DEADLOCK;
    if (was_stuck != (again->outcome.stop == STOP_DEADLOCK)) return false;
    /* Only further runs tell an MLE from a crash. */
    if (first->verdict == VERDICT_MLE && again->verdict == VERDICT_RE) return true;
    return first->verdict == again->verdict;
}

/* Puts the remark before both forms of the transcript. */
static void take_transcript(struct trial *trial, const char *remark, const struct trial *from)
{
    struct text brief = {.arena = trial->arena}, whole = {.arena = trial->arena};
    text_add(&brief, remark);
    text_printf(&whole, "%s\n", remark);
    if (from) {
        text_line(&brief, "%s", from->transcript);
        text_add_bytes(&whole, from->whole_transcript.data, from->whole_transcript.length);
        trial->dialogue = from->dialogue;
    }
    trial->transcript = brief.data;
    trial->whole_transcript = (struct bytes){whole.data, whole.length};
}

void recording_add(struct trial *trial)
{
    if (!verdict_is_failure(trial->verdict) && !trial->engine->options.keeps_copies) return;
    struct trial again = run_relayed(trial);
    if (end_alike(trial, &again) && again.transcript)
        take_transcript(trial, "(of a second run, as the first was too long to record)", &again);
    else
        take_transcript(trial, "(too long to record, and a second run ended otherwise)", NULL);
}
