/* One attempt at one case: running the solution in the way that the rules ask, and checking what
 * it said. A case takes more than one trial only to make sure of its verdict. */
#pragma once

#include "checker/check.h"
#include "engine/engine.h"
#include "process/interaction/interaction.h"

enum trial_purpose {
    TRIAL_FIRST,
    TRIAL_ALONE,        /* with no other program running */
    TRIAL_MEMORY_PROBE, /* only to see how much memory it wants; the earlier output stays */
    TRIAL_RECORDING,    /* only for the transcript, so the talk is relayed however long it is */
};

enum output_use {
    OUTPUT_IS_CHECKED,
    OUTPUT_IS_UNCHECKED,
    /* The program is a reference. After an interaction, the output is what the interactor wrote for
       the checker. */
    OUTPUT_IS_ANSWER,
};

enum { SECOND_INPUT_BYTES = 16 * 1024 };

struct trial {
    const struct engine *engine;
    struct worker *worker;
    struct arena *arena;
    const struct program *program;
    const struct test_case *test_case;
    enum trial_purpose purpose;
    enum output_use output_use;
    int64_t checker_cpu_us; /* a lower limit than that of the rules, or 0 */

    /* What it found. */
    enum verdict verdict;
    struct limits limits;       /* that it ran under */
    struct outcome outcome;     /* of the last pass, with the greatest time and memory of any */
    struct check check;         /* its message is "" if the output was never looked at */
    bool was_compared;          /* by a built-in comparer */
    bool wrote_too_much_aside;  /* OLE, but not by its stdout alone */
    const char *found_messages; /* those of the rules' sought_messages; NULL if none was sought */
    int passes;
    const char *transcript;                      /* of an interaction, or NULL */
    struct bytes whole_errors, whole_transcript; /* of all passes, if the engine keeps copies */
    struct dialogue dialogue;
    bool talks_at_length;       /* so the talk is not relayed */
    bool was_broken_off;        /* on finding that out; trial_run then starts anew */
    bool is_endless;            /* it was still asking when the interactor's time ran out */
    size_t process;             /* of a communication: the one that `outcome` is of */
    const char *manager_remark; /* what its manager said, although that one failed; or NULL */
    struct bytes second_input;  /* of two runs: the start of it, if that came to be */
    const char *output_name;    /* of an output-only task: the file that was judged, or NULL */
};

static inline bool trial_is_guarded(const struct trial *trial)
{
    const struct engine_options *options = &trial->engine->options;
    if (trial->output_use == OUTPUT_IS_ANSWER && !options->guards_answers) return false;
    return !options->no_guards;
}
