/* Builds a solution, reads all of stdin, and runs the one on the other. */
#include "tasks/run_once.h"

#include "base/file.h"
#include "explain/diagnosis.h"
#include "process/pool.h"
#include "tasks/open.h"

#include <poll.h>
#include <unistd.h>

#define MAX_INPUT_BYTES GIB
enum { CHUNK_BYTES = 64 * 1024, PATIENCE_MS = 1000 };

/* All of it is read first: a slow typist or generator is not the solution's time, and a crash is
 * run again to find its cause. */
static bool read_input(int fd, struct error *error)
{
    char chunk[CHUNK_BYTES];
    if (isatty(STDIN_FILENO))
        notice("type the input, and end it with Ctrl-D");
    else if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, PATIENCE_MS) == 0)
        notice("waiting for the input on stdin");
    for (int64_t total = 0; total <= MAX_INPUT_BYTES;) {
        ssize_t length = read(STDIN_FILENO, chunk, sizeof chunk);
        if (length == 0) return true;
        if (length < 0 || !fd_write_all(fd, chunk, (size_t)length))
            return FAIL_ERRNO(error, "cannot read stdin");
        total += length;
    }
    return FAIL(error, "stdin holds more than the limit of %s", show_size(MAX_INPUT_BYTES).text);
}

static void pass_output_on(const struct run_once_task *task, int fd, int64_t max_bytes)
{
    int64_t end = smaller(fd_size(fd), max_bytes);
    for (int64_t offset = 0; offset < end; offset += CHUNK_BYTES) {
        LOCAL_ARENA(arena);
        size_t length = (size_t)smaller(CHUNK_BYTES, end - offset);
        if (!task->write_output(fd_read_at(&arena, fd, offset, length))) return;
    }
}

static bool run_built(struct arena *arena, const struct run_once_task *task,
                      const struct engine *engine, const struct judged_solution *solution,
                      struct limits limits, struct result *result, struct error *error)
{
    LOCAL_FD int input_fd = fd_from_bytes((struct bytes){0}, error);
    if (input_fd < 0 || !read_input(input_fd, error)) return false;
    struct test_case test_case = {
        .name = "stdin",
        .input_path = str_format(arena, "/proc/self/fd/%d", input_fd),
        .limits = limits,
    };
    struct worker *worker = pool_main_worker();
    *result = engine_judge(engine, worker, arena, &solution->build.program, &test_case, NULL);
    if (result->verdict != VERDICT_JE)
        pass_output_on(task, worker_solution_output(worker), result->limits.output_bytes);
    if (!task->settings->no_diagnosis)
        diagnosis_of_result(engine, worker, arena, solution, &test_case, result);
    return true;
}

bool task_run_once(struct arena *arena, const struct run_once_task *task, struct result *result,
                   struct error *error)
{
    const struct settings *settings = task->settings;
    struct judged_solution solution = {0};
    if (!settings_source(settings, task->source, &solution.source, error)) return false;

    struct problem problem;
    struct report unused = {0};
    struct open_request request = {OPEN_FOR_LIMITS, NULL, task->source, &settings->overrides};
    if (!problem_open(arena, &request, &problem, &unused, error)) return false;

    struct engine engine;
    struct engine_options options = settings->engine;
    options.echoes_errors = true;
    options.keeps_streams = true;
    if (!engine_open(arena, problem.name, &problem.rules, &options, &engine, error)) return false;
    solution.build =
        engine_build(&engine, pool_main_worker(), arena, &solution.source, &engine.options.build);
    if (solution.build.status == BUILD_DONE)
        return run_built(arena, task, &engine, &solution, problem.limits, result, error);
    if (solution.build.status != BUILD_REJECTED) return FAIL(error, "%s", solution.build.message);

    *result = (struct result){.verdict = VERDICT_CE};
    notes_add(arena, &result->explanation.notes, NOTE_DETAIL, solution.build.message);
    return true;
}
