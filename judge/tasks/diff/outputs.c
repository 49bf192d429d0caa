/* Gets each side's output again, from a run, a saved report or the answer, and diffs them. */
#include "tasks/diff/outputs.h"

#include "base/file.h"
#include "checker/unified.h"

static int run_for_output(const struct paired_case *paired, const struct side *side)
{
    struct error ignored;
    paired_run_again(paired, side);
    int fd = fd_from_bytes((struct bytes){0}, &ignored);
    if (!fd_copy(worker_solution_output(paired->worker), fd)) fd_close(&fd);
    return fd;
}

/* So it is where a comparer accepted the output. */
static bool answer_stands_in(const struct paired_case *paired, const struct result *result)
{
    if (result->verdict != VERDICT_AC || !paired->test_case) return false;
    return paired->test_case->answer_path && !paired->sides->suite->engine->checkers.count;
}

/* A file with the side's output, or -1. */
static int open_output(struct arena *arena, const struct paired_case *paired,
                       const struct side *side, const char **label)
{
    struct error ignored;
    const struct result *result = paired_result(paired, side);
    bool both_are_kept = paired->pair->before->output && paired->pair->after->output;
    *label = side->label;
    if (both_are_kept && !sides_are_live(paired->sides))
        return fd_from_bytes(bytes_of(result->output), &ignored);
    if (side->program) return run_for_output(paired, side);
    if (!answer_stands_in(paired, result)) return -1;
    *label = str_format(arena, "the answer, which %s matched", side->label);
    return file_open(paired->test_case->answer_path, &ignored);
}

struct explanation outputs_diff(struct arena *arena, const struct paired_case *paired)
{
    const char *old_label, *new_label;
    LOCAL_FD int old_fd = open_output(arena, paired, &paired->sides->before, &old_label);
    LOCAL_FD int new_fd = open_output(arena, paired, &paired->sides->after, &new_label);
    if (old_fd < 0 || new_fd < 0)
        return (struct explanation){.headline = "the saved report has only a hash of this output"};

    struct explanation explanation = {0};
    struct note diff = unified_diff(paired->worker, arena, old_label, old_fd, new_label, new_fd);
    if (*diff.text)
        notes_add(arena, &explanation.notes, diff.kind, diff.text);
    else if (sides_are_live(paired->sides))
        explanation.headline = "the outputs vary from run to run";
    else
        explanation.headline = "the difference is in what the saved report does not keep";
    return explanation;
}
