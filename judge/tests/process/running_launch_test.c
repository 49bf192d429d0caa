/* Several real programs at once on one worker. */
#include "process/running_launch.h"

#include "base/file.h"
#include "process/fork_server.h"
#include "process/pool.h"
#include "tests/test.h"

#include <fcntl.h>
#include <unistd.h>

enum { SOLUTIONS = 3 };

static struct launch shell(const char *script)
{
    struct strings argv = {0};
    strings_extend(test_arena, &argv, STRINGS("/bin/sh", "-c", script));
    return launch_of_command(argv, (struct limits){60 * SECOND, GIB, MIB, MEMORY_RESIDENT});
}

static void start(const struct launch *launch, struct running_launch *running)
{
    struct error error;
    bool has_started = running_launch_start(pool_main_worker(), launch, running, &error);
    ck_assert_msg(has_started, "%s", error.message);
}

static void finish(struct running_launch *running)
{
    struct outcome outcome;
    struct error error;
    bool has_ended = running_launch_finish(running, test_arena, &outcome, &error);
    ck_assert_msg(has_ended, "%s", error.message);
    ck_assert_msg(!outcome.exit_code && !outcome.signal, "%s", outcome.errors.data);
}

static const char *contents_of(int fd)
{
    return fd_read_at(test_arena, fd, 0, KIB).data;
}

/* Each solution leaves a file, reports in, and waits for the end of its input. That comes only
 * after the tool has had all three reports, so the four must run at once. */
TEST(three_solutions_and_a_tool_run_at_once_each_with_its_own_output_and_folder)
{
    fork_server_start();
    int reports[2], release[2];
    ck_assert_int_eq(pipe2(reports, O_CLOEXEC), 0);
    ck_assert_int_eq(pipe2(release, O_CLOEXEC), 0);
    struct running_launch solutions[SOLUTIONS], tool;
    running_launches_begin(false);
    for (size_t i = 0; i < SOLUTIONS; i++) {
        struct launch launch =
            shell(str_format(test_arena, ": >file%zu; echo in >&2; read word; echo *", i));
        launch.is_solution = true;
        launch.instance = i;
        launch.input_fd = release[0];
        launch.error_fd = reports[1];
        if (i == 1) launch.confinement = NEW(test_arena, struct confinement);
        start(&launch, &solutions[i]);
    }
    struct launch manager = shell("read a; read b; read c; echo $a $b $c");
    manager.input_fd = reports[0];
    start(&manager, &tool);
    finish(&tool);

    fd_close(&release[1]);
    for (size_t i = SOLUTIONS; i-- > 0;) finish(&solutions[i]);
    running_launches_end();

    struct worker *worker = pool_main_worker();
    ck_assert_str_eq(contents_of(worker_tool_output(worker)), "in in in\n");
    ck_assert_str_eq(contents_of(worker_solution_output(worker)), "file0\n");
    ck_assert_str_eq(contents_of(worker_instance_output(worker, 1)), "file1\n");
    ck_assert_str_eq(contents_of(worker_instance_output(worker, 2)), "file2\n");
    ck_assert_int_eq(worker_instance_output(worker, 3), -1);
    pool_close();
    fork_server_stop();
}

TEST(an_instance_past_the_limit_is_refused)
{
    struct launch launch = shell(":");
    launch.is_solution = true;
    launch.instance = LAUNCH_MAX_INSTANCES;
    struct running_launch running;
    struct error error;
    ck_assert(!running_launch_start(pool_main_worker(), &launch, &running, &error));
    ASSERT_CONTAINS(error.message, "at most 32 processes");
}
