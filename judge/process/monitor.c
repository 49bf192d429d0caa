/* Samples a running program at each tick, until it ends or passes a limit. */
#include "process/monitor.h"

#include "base/file.h"
#include "process/capture.h"
#include "process/family.h"
#include "process/memory_probe.h"
#include "process/waiting.h"

#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICK_US = 5 * MILLISECOND,
    TICKS_PER_LISTING = 4, /* looking for new processes costs more than measuring known ones */
    MAX_WALL_STRETCH = 20,
};

struct monitor {
    const struct launch *launch;
    const struct child *child;
    struct outcome outcome;
    struct arena family_arena;
    struct pids family;
    struct usage reaped;
    struct usage last_sample, confirmed;
    struct waiting waiting;
    int64_t ticks, listed_us, runnable_us, last_shared_bytes;
};

static void list_family(struct monitor *monitor, int64_t now_us)
{
    arena_release(&monitor->family_arena);
    monitor->family = family_list(&monitor->family_arena, getpid());
    /* When we are late ourselves, the program may have been waiting for us. */
    int64_t elapsed_us = now_us - monitor->listed_us;
    int64_t late_us = larger(elapsed_us - 2 * TICKS_PER_LISTING * TICK_US, 0);
    monitor->runnable_us += family_is_runnable(monitor->family) ? elapsed_us : late_us;
    monitor->listed_us = now_us;
}

/* A sum over processes can count a child twice while it is born or reaped, so it is believed
 * only as far as two samples agree. */
static void sample_usage(struct monitor *monitor, bool is_listing)
{
    struct usage sample = family_usage(monitor->family), *confirmed = &monitor->confirmed;
    sample.cpu_us += monitor->reaped.cpu_us;
    struct usage sure = sample;
    if (monitor->family.count > 1) {
        int64_t matters_above = monitor->launch->is_solution ? confirmed->peak_bytes
                                                             : monitor->launch->limits.memory_bytes;
        sure = (struct usage){.cpu_us = smaller(sample.cpu_us, monitor->last_sample.cpu_us)};
        if (is_listing) {
            int64_t shared =
                sample.peak_bytes > matters_above ? family_shared_bytes(monitor->family) : 0;
            sure.peak_bytes = smaller(shared, monitor->last_shared_bytes);
            monitor->last_shared_bytes = shared;
        }
    }
    monitor->last_sample = sample;
    confirmed->cpu_us = larger(confirmed->cpu_us, sure.cpu_us);
    confirmed->peak_bytes = larger(confirmed->peak_bytes, sure.peak_bytes);
}

/* Time spent in the queue for a core is the machine's fault, and is not charged. */
static bool is_past_wall_limit(const struct monitor *monitor, int64_t now_us)
{
    int64_t wall_us = now_us - monitor->child->start_us;
    int64_t queued_us = larger(monitor->runnable_us - monitor->confirmed.cpu_us, 0);
    int64_t limit_us = limits_wall_us(&monitor->launch->limits);
    if (monitor->launch->has_partner) return false;
    return wall_us - queued_us > limit_us || wall_us > MAX_WALL_STRETCH * limit_us;
}

static bool waits_for_input(struct monitor *monitor)
{
    struct waiting before = monitor->waiting;
    monitor->waiting = waiting_of(monitor->family, pipe_inode(monitor->launch->input_fd), 0);
    return waiting_is_proven(before, monitor->waiting);
}

static enum stop_reason tick(struct monitor *monitor, int64_t now_us)
{
    const struct launch *launch = monitor->launch;
    bool is_listing = ++monitor->ticks % TICKS_PER_LISTING == 0;
    if (is_listing) list_family(monitor, now_us);
    sample_usage(monitor, is_listing);

    if (monitor->confirmed.peak_bytes > launch->limits.memory_bytes) return STOP_MEMORY;
    if (fd_size(launch->output_fd) > launch->limits.output_bytes) return STOP_OUTPUT;
    if (monitor->confirmed.cpu_us > launch->limits.cpu_us + launch->cpu_grace_us) return STOP_CPU;
    if (monitor->family.count > MAX_PROCESSES) return STOP_PROCESSES;
    if (launch->probes_memory &&
        memory_probe_exceeds(launch, monitor->child->pid, 0, &monitor->outcome))
        return STOP_MEMORY;
    if (launch->stops_when_waiting && waits_for_input(monitor)) return STOP_DEADLOCK;
    return is_past_wall_limit(monitor, now_us) ? STOP_WALL : STOP_NONE;
}

/* Returns whether the program itself was among those that ended. */
static bool reap_ended(struct monitor *monitor, int deaths, int *program_status)
{
    struct signalfd_siginfo notice;
    if (read(deaths, &notice, sizeof notice) < 0) return false;
    for (;;) {
        int status;
        pid_t pid = family_reap(&monitor->reaped, &status);
        if (pid <= 0) return false;
        if (pid != monitor->child->pid) continue;
        *program_status = status;
        return true;
    }
}

static enum stop_reason read_stop_order(int socket)
{
    unsigned char reason = STOP_CANCELLED;
    recv(socket, &reason, 1, 0);
    return reason;
}

/* Returns the program's wait status. */
static int await_end(struct monitor *monitor, const struct monitor_fds *fds, struct capture *errors)
{
    enum { DEATHS, ERRORS, WORKER, PROBE, SOURCES };
    struct pollfd sources[SOURCES] = {
        [DEATHS] = {fds->deaths, POLLIN, 0},
        [ERRORS] = {fds->errors, POLLIN, 0},
        [WORKER] = {fds->worker, POLLIN, 0},
        [PROBE] = {monitor->child->probe_fd, POLLIN, 0},
    };
    struct outcome *outcome = &monitor->outcome;
    for (int64_t next_tick_us = monitor->child->start_us + TICK_US;;) {
        int status;
        int64_t wait_ms =
            (larger(next_tick_us - clock_now_us(), 0) + MILLISECOND - 1) / MILLISECOND;
        poll(sources, outcome->stop ? WORKER : SOURCES, outcome->stop ? -1 : (int)wait_ms);
        if (sources[DEATHS].revents && reap_ended(monitor, fds->deaths, &status)) return status;
        if (sources[ERRORS].revents) capture_read(errors, fds->errors, monitor->launch->error_fd);
        if (outcome->stop) continue;

        int64_t now_us = clock_now_us();
        if (sources[PROBE].revents & POLLHUP) sources[PROBE].fd = -1;
        if (sources[WORKER].revents) {
            outcome->stop = read_stop_order(fds->worker);
        } else if (now_us >= next_tick_us) {
            outcome->stop = tick(monitor, now_us);
            next_tick_us = clock_now_us() + TICK_US;
        } else if (sources[PROBE].revents & POLLIN) {
            if (memory_probe_answer(sources[PROBE].fd, monitor->launch, outcome))
                outcome->stop = STOP_MEMORY;
        }
        if (!outcome->stop) continue;
        kill(-monitor->child->pid, SIGKILL);
        kill(monitor->child->pid, SIGKILL);
    }
}

struct outcome monitor_child(const struct monitor_fds *fds, const struct launch *launch,
                             const struct child *child)
{
    static struct capture errors;
    pid_t program = child->pid;
    struct monitor monitor = {
        .launch = launch, .child = child, .family = {&program, 1, 1}, .listed_us = child->start_us};
    capture_reset(&errors);
    int status = await_end(&monitor, fds, &errors);

    struct outcome outcome = monitor.outcome;
    outcome.wall_us = clock_now_us() - child->start_us;
    family_kill_all(&monitor.reaped);
    while (capture_read(&errors, fds->errors, launch->error_fd)) continue;
    arena_release(&monitor.family_arena);

    /* The kernel's totals catch spikes between samples; the samples catch children that nobody
     * waited for. */
    outcome.cpu_us = larger(monitor.reaped.cpu_us, monitor.confirmed.cpu_us);
    outcome.peak_bytes = larger(monitor.reaped.peak_bytes, monitor.confirmed.peak_bytes);
    outcome.output_bytes = larger(fd_size(launch->output_fd), 0);
    outcome.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    outcome.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    outcome.errors = capture_text(&errors);
    outcome.error_bytes = errors.total_bytes;
    return outcome;
}
