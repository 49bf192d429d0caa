/* Samples a running program at each tick, until it ends or passes a limit. */
#include "process/keeper/monitor.h"

#include "base/file.h"
#include "process/capture.h"
#include "process/family.h"
#include "process/guard/temporary_file.h"
#include "process/keeper/cpu_ledger.h"
#include "process/keeper/memory_files.h"
#include "process/keeper/memory_probe.h"
#include "process/waiting.h"

#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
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
    bool has_forked; /* a solution has, so it is listed at every tick */
    struct cpu_ledger ledger;
    struct memory_files memory_files;
    int64_t last_bytes_with_files;
    int64_t held_us, held_since_us; /* by a slow reader of its stderr; the second is 0 if not now */
};

static void list_family(struct monitor *monitor)
{
    arena_release(&monitor->family_arena);
    monitor->family = family_list(&monitor->family_arena, getpid());
    monitor->has_forked |= monitor->launch->is_solution && monitor->family.count > 1;
}

static void sample_queueing(struct monitor *monitor, int64_t now_us)
{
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

static void sample_unreaped_cpu(struct monitor *monitor)
{
    int64_t cpu_us =
        cpu_ledger_update(&monitor->ledger, monitor->family, monitor->reaped.faults, TICK_US);
    monitor->confirmed.cpu_us = larger(monitor->confirmed.cpu_us, cpu_us);
}

static void sample_memory_files(struct monitor *monitor, bool is_listing)
{
    struct memory_files *files = &monitor->memory_files;
    bool has_grown = memory_files_have_grown(files, monitor->launch);
    if (!has_grown && !(is_listing && files->has_any)) return;
    int64_t other_faults = monitor->ledger.loses_children ? -1 : monitor->reaped.faults;
    int64_t bytes = memory_files_examine(files, monitor->launch, monitor->family, other_faults);
    int64_t sure_bytes =
        monitor->family.count > 1 ? smaller(bytes, monitor->last_bytes_with_files) : bytes;
    monitor->last_bytes_with_files = bytes;
    monitor->confirmed.peak_bytes = larger(monitor->confirmed.peak_bytes, sure_bytes);
}

/* Time spent in the queue for a core, or held by the reader of its stderr, is not charged. */
static bool is_past_wall_limit(const struct monitor *monitor, int64_t now_us)
{
    int64_t wall_us = now_us - monitor->child->start_us - monitor->held_us;
    int64_t queued_us = larger(monitor->runnable_us - monitor->confirmed.cpu_us, 0);
    int64_t limit_us = limits_wall_us(&monitor->launch->limits);
    if (monitor->launch->has_partner || monitor->held_since_us) return false;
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
    if (is_listing || monitor->has_forked) list_family(monitor);
    if (is_listing) sample_queueing(monitor, now_us);
    sample_usage(monitor, is_listing);
    if (monitor->has_forked) sample_unreaped_cpu(monitor);
    if (launch->is_solution) sample_memory_files(monitor, is_listing);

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

static bool is_writable(int fd)
{
    return poll(&(struct pollfd){fd, POLLOUT, 0}, 1, 0) != 0;
}

/* A pager may be slow to take the echo. The program then waits for it, but the monitor must not.
 * Returns what to poll for next. */
static struct pollfd take_errors(struct monitor *monitor, int pipe_fd, struct capture *errors)
{
    int echo_fd = monitor->launch->error_fd;
    if (monitor->held_since_us) monitor->held_us += clock_now_us() - monitor->held_since_us;
    monitor->held_since_us = 0;
    if (echo_fd >= 0 && !is_writable(echo_fd)) {
        monitor->held_since_us = clock_now_us();
        return (struct pollfd){echo_fd, POLLOUT, 0};
    }
    capture_read(errors, pipe_fd, echo_fd);
    return (struct pollfd){pipe_fd, POLLIN, 0};
}

static enum stop_reason answer_paused_call(struct monitor *monitor, int listener)
{
    struct seccomp_notif paused = {0};
    if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &paused) != 0) return STOP_NONE;
    if (temporary_file_is_asked(&paused)) {
        temporary_file_answer(listener, &paused, monitor->launch->folder);
        return STOP_NONE;
    }
    bool exceeds = memory_probe_answer(listener, &paused, monitor->launch, &monitor->outcome);
    return exceeds ? STOP_MEMORY : STOP_NONE;
}

/* Returns the program's wait status. */
static int await_end(struct monitor *monitor, const struct monitor_fds *fds, struct capture *errors)
{
    enum { DEATHS, ERRORS, WORKER, LISTENER, SOURCES };
    struct pollfd sources[SOURCES] = {
        [DEATHS] = {fds->deaths, POLLIN, 0},
        [ERRORS] = {fds->errors, POLLIN, 0},
        [WORKER] = {fds->worker, POLLIN, 0},
        [LISTENER] = {monitor->launch->probes_memory ? monitor->child->probe_fd : fds->listener,
                      POLLIN, 0},
    };
    struct outcome *outcome = &monitor->outcome;
    for (int64_t next_tick_us = monitor->child->start_us + TICK_US;;) {
        int status;
        int64_t wait_ms =
            (larger(next_tick_us - clock_now_us(), 0) + MILLISECOND - 1) / MILLISECOND;
        bool has_ticks = !outcome->stop && !monitor->launch->is_resident;
        poll(sources, outcome->stop ? WORKER : SOURCES, has_ticks ? (int)wait_ms : -1);
        if (sources[DEATHS].revents && reap_ended(monitor, fds->deaths, &status)) return status;
        if (sources[ERRORS].revents) sources[ERRORS] = take_errors(monitor, fds->errors, errors);
        if (outcome->stop) continue;

        int64_t now_us = clock_now_us();
        if (sources[LISTENER].revents & POLLHUP) sources[LISTENER].fd = -1;
        if (sources[WORKER].revents) {
            outcome->stop = read_stop_order(fds->worker);
        } else if (has_ticks && now_us >= next_tick_us) {
            outcome->stop = tick(monitor, now_us);
            next_tick_us = clock_now_us() + TICK_US;
        } else if (sources[LISTENER].revents & POLLIN) {
            outcome->stop = answer_paused_call(monitor, sources[LISTENER].fd);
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
        .launch = launch,
        .child = child,
        .family = {&program, 1, 1},
        .listed_us = child->start_us,
        .memory_files = memory_files_start(),
    };
    capture_reset(&errors);
    int status = await_end(&monitor, fds, &errors);

    struct outcome outcome = monitor.outcome;
    outcome.wall_us = clock_now_us() - child->start_us - monitor.held_us;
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
    bool asked_too_much = launch->probes_memory && child->probe_fd < 0 && outcome.signal == SIGSYS;
    if (asked_too_much) outcome.shortage = SHORTAGE_GROWTH;
    outcome.errors = capture_text(&errors);
    outcome.error_bytes = errors.total_bytes;
    return outcome;
}
