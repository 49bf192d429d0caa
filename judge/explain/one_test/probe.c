/* Writes a part of a case to a scratch folder, runs the solution on it, and counts the cost. */
#include "explain/one_test/probe.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "engine/trial_run.h"

#include <fcntl.h>
#include <unistd.h>

/* The budget is in CPU time, so that a busy machine finds the same split. */
#define BUDGET_US (2 * SECOND)
#define WALL_BUDGET_US (10 * SECOND)
#define LEAST_COST_US (10 * MILLISECOND)

bool probe_runner_open(struct probe_runner *runner, struct arena *arena,
                       const struct engine *engine, struct worker *worker,
                       const struct program *program, const struct test_case *test_case)
{
    struct error ignored;
    const char *folder = scratch_folder(arena, "split", &ignored);
    if (!folder) return false;
    *runner = (struct probe_runner){
        .engine = engine,
        .worker = worker,
        .program = program,
        .test_case = *test_case,
        .folder = folder,
        .cpu_left_us = BUDGET_US,
        .deadline_us = clock_now_us() + WALL_BUDGET_US,
    };
    runner->test_case.input_path = path_join(arena, folder, "input");
    runner->test_case.answer_path = path_join(arena, folder, "answer");
    return true;
}

void probe_runner_close(const struct probe_runner *runner)
{
    folder_remove(runner->folder);
}

static bool has_budget(struct probe_runner *runner)
{
    struct limits *limits = &runner->test_case.limits;
    limits->cpu_us = smaller(limits->cpu_us, runner->cpu_left_us);
    return runner->cpu_left_us > 0 && clock_now_us() < runner->deadline_us;
}

static void charge(struct probe_runner *runner, const struct outcome *outcome)
{
    runner->cpu_left_us -= larger(outcome->cpu_us, LEAST_COST_US);
}

static struct bytes input_of(struct arena *arena, size_t count, struct bytes tests)
{
    struct text text = {.arena = arena};
    text_printf(&text, "%zu\n", count);
    text_add_bytes(&text, tests.data, tests.length);
    if (text.data[text.length - 1] != '\n') text_add(&text, "\n");
    return (struct bytes){text.data, text.length};
}

static bool write_case(const struct test_case *test_case, size_t count, struct bytes tests,
                       struct bytes answer)
{
    LOCAL_ARENA(arena);
    struct error ignored;
    if (!file_write(test_case->input_path, input_of(&arena, count, tests), WRITE_REPLACE, &ignored))
        return false;
    return !answer.data || file_write(test_case->answer_path, answer, WRITE_REPLACE, &ignored);
}

struct probe probe_judge(struct probe_runner *runner, struct arena *arena, size_t count,
                         struct bytes tests, struct bytes answer)
{
    if (!has_budget(runner) || !write_case(&runner->test_case, count, tests, answer))
        return (struct probe){.message = "", .output = bytes_of("")};
    struct trial trial = {
        .engine = runner->engine,
        .worker = runner->worker,
        .arena = arena,
        .program = runner->program,
        .test_case = &runner->test_case,
        .output_use = answer.data ? OUTPUT_IS_CHECKED : OUTPUT_IS_UNCHECKED,
        .checker_cpu_us = BUDGET_US, /* a checker may well spin on a case that was cut */
    };
    trial_run(&trial);
    charge(runner, &trial.outcome);

    int output_fd = worker_solution_output(runner->worker);
    bool has_run =
        trial.outcome.wall_us && verdict_of_outcome(&trial.outcome, &trial.limits) == VERDICT_RAN;
    return (struct probe){
        .has_run = has_run && fd_size(output_fd) <= PROBE_MAX_BYTES,
        .verdict = trial.verdict,
        .message = trial.check.message,
        .position = trial.check.position,
        .output = fd_read_at(arena, output_fd, 0, PROBE_MAX_BYTES),
        .outcome = trial.outcome,
    };
}

/* All at once, since nobody reads the pipe yet. */
static bool fill_pipe(int write_end, struct bytes input)
{
    if (fcntl(write_end, F_SETPIPE_SZ, (int)input.length) < (int)input.length) return false;
    if (fcntl(write_end, F_SETFL, O_NONBLOCK) != 0) return false;
    return fd_write_all(write_end, input.data, input.length);
}

enum reading_end probe_feed(struct probe_runner *runner, size_t count, struct bytes tests)
{
    LOCAL_ARENA(arena);
    int ends[2];
    if (!has_budget(runner) || pipe2(ends, O_CLOEXEC) != 0) return READING_UNKNOWN;
    LOCAL_FD int read_end = ends[0];
    LOCAL_FD int write_end = ends[1];
    if (!fill_pipe(write_end, input_of(&arena, count, tests))) return READING_UNKNOWN;

    struct launch launch =
        engine_launch(runner->engine, &arena, runner->program, &runner->test_case);
    launch.input_fd = read_end;
    launch.stops_when_waiting = true;
    /* Waiting that cannot be seen, as in an event loop, ends only at the wall limit. */
    launch.limits.cpu_us = smaller(launch.limits.cpu_us, BUDGET_US / 8);
    struct outcome outcome;
    struct error ignored;
    if (!worker_run(runner->worker, &arena, &launch, &outcome, &ignored)) return READING_UNKNOWN;
    charge(runner, &outcome);

    if (verdict_of_outcome(&outcome, &launch.limits) == VERDICT_RAN) return READING_ENDED;
    if (outcome.stop == STOP_DEADLOCK) return READING_WAITED;
    runner->cpu_left_us = 0;
    return READING_UNKNOWN;
}
