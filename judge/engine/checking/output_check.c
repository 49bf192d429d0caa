/* Chooses between the checkers and the comparer, and calls them. */
#include "engine/checking/output_check.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "checker/compare.h"
#include "engine/checking/belief.h"

static struct check compare_with_answer(const struct output_check *check, int output_fd)
{
    struct error error;
    LOCAL_FD int answer_fd = file_open(check->test_case->answer_path, &error);
    if (answer_fd < 0) return check_of_error(check->arena, &error);
    return compare(check->arena, &check->engine->rules->comparison, check->test_case->checker_args,
                   output_fd, answer_fd);
}

struct check output_judge(const struct output_check *check, int output_fd)
{
    const struct engine *engine = check->engine;
    bool has_answer = check->test_case->answer_path != NULL;
    if (engine->checkers.count) return belief_in_checkers(check, output_fd);
    bool compares = engine->rules->comparison.mode != COMPARE_NONE;
    if (has_answer && compares) return compare_with_answer(check, output_fd);
    return (struct check){.verdict = VERDICT_RAN, .message = ""};
}

struct check output_judge_file(const struct engine *engine, struct worker *worker,
                               struct arena *arena, const struct test_case *test_case,
                               const char *output_path)
{
    struct error error;
    LOCAL_FD int output_fd = file_open(output_path, &error);
    if (output_fd < 0) return check_of_error(arena, &error);
    struct output_check check = {
        .engine = engine,
        .worker = worker,
        .arena = arena,
        .test_case = test_case,
        .input_path = test_case->input_path,
        .feedback_folder = scratch_folder(arena, "check", &error),
        .limits = engine->rules->checker_limits,
    };
    if (!check.feedback_folder) return check_of_error(arena, &error);
    struct check said = output_judge(&check, output_fd);
    folder_remove(check.feedback_folder);
    return said;
}
