/* Sets up a child between vfork and exec. */
#include "process/keeper/spawn.h"

#include "base/file.h"
#include "process/ceilings.h"
#include "process/guard/guard.h"
#include "process/keeper/memory_probe.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* All that the child needs, made ready beforehand: after vfork it may not allocate. */
struct child_setup {
    const struct launch *launch;
    struct strings environment;
    struct ceilings ceilings;
    int error_sink, ruleset_fd, probe_sockets[2];
};

static void add_unless_set(struct arena *arena, struct strings *environment, const char *entry)
{
    size_t name_length = strcspn(entry, "=") + 1;
    LIST_EACH (earlier, *environment)
        if (strncmp(*earlier, entry, name_length) == 0) return;
    strings_push(arena, environment, entry);
}

/* A solution sees little of the user's environment, which may hold secrets or change its ways. */
static bool is_inherited(const struct launch *launch, const char *entry)
{
    return !launch->is_solution || str_starts_with(entry, "PATH=") ||
           str_starts_with(entry, "LD_LIBRARY_PATH=");
}

static struct strings environment_of(struct arena *arena, const struct launch *launch)
{
    struct strings environment = {0};
    for (size_t i = launch->environment.count; i-- > 0;)
        add_unless_set(arena, &environment, launch->environment.items[i]);
    add_unless_set(arena, &environment, str_format(arena, "TMPDIR=%s", launch->folder));
    if (launch->is_solution) {
        add_unless_set(arena, &environment, str_format(arena, "HOME=%s", launch->folder));
        add_unless_set(arena, &environment, "LANG=C.UTF-8");
        /* The check for leaks needs ptrace, and no judge minds them. */
        add_unless_set(arena, &environment, "ASAN_OPTIONS=detect_leaks=0");
        add_unless_set(arena, &environment, "LSAN_OPTIONS=detect_leaks=0");
    }
    /* Else malloc reserves 128 MiB of address space for each thread. */
    if (launch->limits.memory_policy == MEMORY_ADDRESS_SPACE)
        add_unless_set(arena, &environment, "MALLOC_ARENA_MAX=1");
    for (char **entry = environ; *entry; entry++)
        if (is_inherited(launch, *entry)) add_unless_set(arena, &environment, *entry);
    strings_push(arena, &environment, NULL);
    return environment;
}

static bool join_streams(const struct child_setup *setup)
{
    const struct launch *launch = setup->launch;
    if (launch->input_fd >= 0 && dup2(launch->input_fd, STDIN_FILENO) < 0) return false;
    if (dup2(launch->output_fd, STDOUT_FILENO) < 0) return false;
    return dup2(launch->joins_errors ? STDOUT_FILENO : setup->error_sink, STDERR_FILENO) >= 0;
}

static bool open_fifos(struct strings paths)
{
    for (size_t i = 0; i < paths.count; i++) {
        int fd = open(paths.items[i], (i % 2 ? O_WRONLY : O_RDONLY) | O_NONBLOCK);
        int wanted = LAUNCH_FIRST_FIFO_FD + (int)i;
        if (fd < 0 || fcntl(fd, F_SETFL, 0) != 0 || dup2(fd, wanted) < 0) return false;
        if (fd != wanted) close(fd);
    }
    return true;
}

/* Returns only on failure, with the step that failed. */
static const char *become_program(const struct child_setup *setup)
{
    const struct launch *launch = setup->launch;
    sigset_t none;
    sigemptyset(&none);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (!join_streams(setup)) return "connect the streams of";
    if (!open_fifos(launch->opened_fifos)) return "open the FIFOs of";
    if (launch->ignores_sigpipe) signal(SIGPIPE, SIG_IGN);
    if (chdir(launch->folder) != 0) return "enter the folder of";
    if (setup->ruleset_fd >= 0 && !guard_enter(setup->ruleset_fd)) return "confine";
    if (!ceilings_apply(&setup->ceilings)) return "set the limits of";
    if (setup->probe_sockets[1] >= 0) memory_probe_start(launch, setup->probe_sockets[1]);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execve(launch->argv.items[0], (char **)launch->argv.items, (char **)setup->environment.items);
    return "run";
}

/* vfork, unlike posix_spawn, lets the child set limits and guards, and costs no more. The child
 * shares our memory until it execs, which is how a failure comes back. */
__attribute__((noinline)) static void start(const struct child_setup *setup,
                                            volatile struct child *child)
{
    // NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    pid_t pid = vfork();
    if (pid == 0) {
        child->failed_step = become_program(setup);
        child->error_number = errno;
        /* _exit would be reported to a keeper that is still waiting for this vfork. */
        syscall(SYS_exit, EXIT_FAILURE);
    }
    // NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    child->pid = pid;
    if (pid < 0) child->error_number = errno;
    if (pid > 0 && child->error_number) waitpid(pid, NULL, 0);
}

struct child spawn(struct arena *arena, const struct launch *launch, int error_sink)
{
    struct child_setup setup = {
        .launch = launch,
        .environment = environment_of(arena, launch),
        .ceilings = ceilings_of(launch),
        .error_sink = error_sink,
        .ruleset_fd = -1,
        .probe_sockets = {-1, -1},
    };
    if (launch->confinement && !guard_make_ruleset(launch, &setup.ruleset_fd))
        return (struct child){.probe_fd = -1, .error_number = errno, .failed_step = "confine"};
    if (launch->probes_memory)
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, setup.probe_sockets);

    struct child child = {.start_us = clock_now_us(), .failed_step = "start"};
    start(&setup, &child);
    child.probe_fd = launch->probes_memory ? memory_probe_receive_fd(setup.probe_sockets[0]) : -1;
    fd_close(&setup.ruleset_fd);
    fd_close(&setup.probe_sockets[0]);
    fd_close(&setup.probe_sockets[1]);
    return child;
}
