/* Tells the ways to deadlock apart by the dialogue, and by running a side with no buffer. */
#include "explain/deadlock.h"

#include "base/path.h"
#include "engine/trial_run.h"
#include "explain/source_text.h"

#define HOW_TO_FLUSH "fflush(stdout), std::endl, flush=True"

enum { RERUN_CPU_US = SECOND };

enum side { SOLUTION, INTERACTOR };

/* Whether a side holds back what it printed. */
enum holding { HOLDS_NOTHING, MAY_HOLD, NEVER_FLUSHES, SHOWN_TO_HOLD };

/* Fails for a program whose buffer cannot be turned off from outside. */
static bool remove_buffer(struct arena *arena, struct program *program)
{
    struct program original = *program;
    if (original.argv.count > 1 &&
        str_ends_with(original.argv.items[original.argv.count - 1], ".py")) {
        program->environment = (struct strings){0};
        strings_extend(arena, &program->environment, original.environment);
        strings_push(arena, &program->environment, "PYTHONUNBUFFERED=1");
        return true;
    }
    const char *stdbuf = path_find_program(arena, "stdbuf");
    bool uses_stdio = str_equal(original.language, "c") || str_equal(original.language, "cpp");
    if (!stdbuf || !uses_stdio || original.is_sanitized) return false;
    program->argv = (struct strings){0};
    strings_extend(arena, &program->argv, STRINGS(stdbuf, "-o0"));
    strings_extend(arena, &program->argv, original.argv);
    return true;
}

static int64_t bytes_said(const struct trial *trial, enum side side)
{
    return side == SOLUTION ? trial->dialogue.solution.bytes : trial->dialogue.interactor.bytes;
}

/* MAY_HOLD if the run cannot be made, or goes another way. */
static enum holding rerun_unbuffered(const struct trial *trial, enum side side)
{
    struct engine engine = *trial->engine;
    struct program solution = *trial->program;
    if (trial->passes > 1) return MAY_HOLD;
    if (!remove_buffer(trial->arena, side == SOLUTION ? &solution : &engine.interactor))
        return MAY_HOLD;

    struct test_case brief = *trial->test_case;
    brief.limits.cpu_us = smaller(brief.limits.cpu_us, trial->outcome.cpu_us + RERUN_CPU_US);
    struct trial again = {&engine, trial->worker, trial->arena, &solution, .test_case = &brief};
    again.purpose = TRIAL_RECORDING;
    again.checker_cpu_us = RERUN_CPU_US;
    trial_run(&again);
    bool is_stuck = again.outcome.stop == STOP_DEADLOCK;
    if (is_stuck && bytes_said(&again, side) == bytes_said(trial, side)) return HOLDS_NOTHING;
    /* With a random side, the count of bytes says little, and the turn more. */
    bool has_same_turn = again.dialogue.solution_was_last == trial->dialogue.solution_was_last &&
                         again.dialogue.lines == trial->dialogue.lines;
    if (is_stuck && has_same_turn && !again.dialogue.solution.is_mid_line) return MAY_HOLD;
    return bytes_said(&again, side) > bytes_said(trial, side) ? SHOWN_TO_HOLD : MAY_HOLD;
}

static enum holding holding_of(const struct trial *trial, enum side side)
{
    const struct program *program = side == SOLUTION ? trial->program : &trial->engine->interactor;
    const char *source = source_text_read(trial->arena, program);
    enum holding found = rerun_unbuffered(trial, side);
    if (found == SHOWN_TO_HOLD) return found;

    bool has_own_buffer = str_contains_any(source, STRINGS("sync_with_stdio", "BufferedWriter",
                                                           "BufferedOutputStream", "PrintWriter",
                                                           "BufWriter", "NewWriter", "setvbuf"));
    if (has_own_buffer)
        return str_contains_any(source, STRINGS("flush", "Flush", "endl", "true)", "_IO"))
                   ? MAY_HOLD
                   : NEVER_FLUSHES;
    /* These print each line at once, unless they are told otherwise. */
    struct strings prompt = STRINGS(".sh", ".java", ".kt", ".js", ".go", ".rs");
    return strings_contain(prompt, path_suffix(program->name)) ? HOLDS_NOTHING : found;
}

static const char *what_both_wait_for(const struct dialogue *dialogue)
{
    if (!dialogue->lines) return "both sides start by reading; see who must speak first";
    if (!dialogue->solution_was_last)
        return "the solution reads on, where the interactor waits for its reply; it may expect "
               "more than is sent";
    return "the solution reads, but the interactor sends no reply to its last line;\n"
           "if that was the final answer, exit after it, and else see what the line lacks";
}

/* The judge does not hear what a manager and its processes say. */
static const char *hint_for_communication(const struct trial *trial)
{
    if (trial->engine->rules->communication.channel != CHANNEL_FIFOS)
        return "flush after each message (" HOW_TO_FLUSH "), and read no more than is sent";
    return "flush after each message, read no more than is sent, and open the two FIFOs in the "
           "order in which the manager does";
}

const char *deadlock_hint(const struct trial *trial)
{
    if (trial->engine->rules->communication.processes) return hint_for_communication(trial);
    const struct dialogue *dialogue = &trial->dialogue;
    if (dialogue->is_unrecorded) return NULL;
    if (dialogue->was_clogged)
        return "a pipe is full, as both sides write and neither reads; read each reply in its turn";

    enum holding solution = holding_of(trial, SOLUTION);
    if (solution == SHOWN_TO_HOLD)
        return "it gets further when its output is not buffered;\n"
               "flush after each line that you print: " HOW_TO_FLUSH;
    if (solution == NEVER_FLUSHES)
        return "the source buffers its output, and never flushes it; flush after each line";
    if (dialogue->solution_was_last && dialogue->solution.is_mid_line)
        return "the solution's last line has no newline, and the interactor waits for one";

    enum holding interactor = holding_of(trial, INTERACTOR);
    if (interactor == SHOWN_TO_HOLD || interactor == NEVER_FLUSHES)
        return "the interactor holds back what it prints, and must flush it: " HOW_TO_FLUSH;
    if (!dialogue->solution_was_last && dialogue->interactor.is_mid_line)
        return "the interactor's last line has no newline, and the solution waits for one";

    const char *waiting = what_both_wait_for(dialogue);
    if (solution == HOLDS_NOTHING) return waiting;
    return str_format(trial->arena,
                      "%s;\nor the solution has printed something, and not flushed it", waiting);
}
