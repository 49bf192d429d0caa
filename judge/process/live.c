/* Relays between our own streams and those of a running solution. */
#include "process/live.h"

#include "base/file.h"
#include "process/running_launch.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

struct live {
    struct running_launch started;
    int from_program; /* never blocks */
    int to_program;   /* or -1 */
    int64_t output_bytes;
    bool is_mid_line, has_closed_output;
};

/* In both, ends[0] is ours and ends[1] the program's. */
static bool open_pipe(int ends[2])
{
    return pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

static bool open_terminal(int ends[2])
{
    const int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
    char name[PATH_MAX];
    struct termios settings;
    ends[0] = posix_openpt(flags | O_NONBLOCK);
    bool is_named = ends[0] >= 0 && ptsname_r(ends[0], name, sizeof name) == 0;
    ends[1] = is_named && unlockpt(ends[0]) == 0 ? open(name, flags) : -1;
    if (ends[1] >= 0 && tcgetattr(ends[1], &settings) == 0) {
        cfmakeraw(&settings);
        if (tcsetattr(ends[1], TCSANOW, &settings) == 0) return true;
    }
    fd_close(&ends[0]);
    fd_close(&ends[1]);
    return false;
}

/* Returns whether there was any. */
static bool pass_output_on(struct live *live)
{
    char chunk[PIPE_BUF];
    ssize_t length = read(live->from_program, chunk, sizeof chunk);
    if (length <= 0) return false;
    const int64_t max_bytes = live->started.launch.limits.output_bytes;
    bool was_within = live->output_bytes <= max_bytes;
    live->output_bytes += length;
    if (!was_within) return true;
    live->is_mid_line = chunk[length - 1] != '\n';
    if (!fd_write_all(STDOUT_FILENO, chunk, (size_t)length)) live->output_bytes = max_bytes + 1;
    if (live->output_bytes > max_bytes) running_launch_stop(&live->started, STOP_OUTPUT);
    return true;
}

/* A pipe that polls as writable takes PIPE_BUF bytes without blocking. */
static void pass_input_on(struct live *live)
{
    char chunk[PIPE_BUF];
    ssize_t length = read(STDIN_FILENO, chunk, sizeof chunk);
    if (length <= 0 || !fd_write_all(live->to_program, chunk, (size_t)length))
        fd_close(&live->to_program);
}

static struct pollfd input_interest(const struct live *live)
{
    struct pollfd room = {.fd = live->to_program, .events = POLLOUT};
    if (poll(&room, 1, 0) <= 0) return room;
    return (struct pollfd){.fd = STDIN_FILENO, .events = POLLIN};
}

static void relay_to_the_end(struct live *live)
{
    for (bool has_ended = false; !has_ended;) {
        struct pollfd events[] = {
            {.fd = live->started.socket, .events = POLLIN},
            {.fd = live->has_closed_output ? -1 : live->from_program, .events = POLLIN},
            input_interest(live),
        };
        if (poll(events, COUNT_OF(events), -1) <= 0) continue;
        if (events[1].revents && !pass_output_on(live))
            live->has_closed_output = events[1].revents & POLLHUP;
        if (events[2].revents && events[2].fd == STDIN_FILENO) pass_input_on(live);
        has_ended = events[0].revents;
    }
    while (pass_output_on(live)) continue;
    if (live->is_mid_line) fd_write_all(STDOUT_FILENO, "\n", 1);
}

/* Closes the descriptors of `live` and the launch's output. */
static bool run(struct worker *worker, struct arena *arena, struct launch *launch,
                struct live *live, struct outcome *outcome, struct error *error)
{
    launch->joins_errors = true;
    running_launches_begin(false);
    bool has_run = running_launch_start(worker, launch, &live->started, error);
    fd_close(&launch->output_fd);
    if (has_run) {
        relay_to_the_end(live);
        has_run = running_launch_finish(&live->started, arena, outcome, error);
        outcome->output_bytes = live->output_bytes;
    }
    running_launches_end();
    fd_close(&live->from_program);
    fd_close(&live->to_program);
    return has_run;
}

bool live_show(struct worker *worker, struct arena *arena, struct launch launch,
               struct outcome *outcome, struct error *error)
{
    int output[2];
    if (!open_terminal(output) && !open_pipe(output))
        return FAIL_ERRNO(error, "cannot make a pipe");
    launch.output_fd = output[1];
    struct live live = {.from_program = output[0], .to_program = -1};
    return run(worker, arena, &launch, &live, outcome, error);
}

bool live_talk(struct worker *worker, struct arena *arena, struct launch launch,
               struct outcome *outcome, struct error *error)
{
    int input[2], output[2];
    if (pipe2(input, O_CLOEXEC) != 0) return FAIL_ERRNO(error, "cannot make a pipe");
    LOCAL_FD int program_input = input[0];
    if (!open_pipe(output)) {
        fd_close(&input[1]);
        return FAIL_ERRNO(error, "cannot make a pipe");
    }
    launch.input_fd = program_input;
    launch.output_fd = output[1];
    launch.has_partner = true;
    struct live live = {.from_program = output[0], .to_program = input[1]};
    return run(worker, arena, &launch, &live, outcome, error);
}
