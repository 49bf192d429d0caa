/* Forks keepers on request, and cleans up however the judge ends. */
#include "process/fork_server.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/keyboard.h"
#include "base/scratch.h"
#include "base/terminal.h"
#include "process/family.h"
#include "process/guard/guard.h"
#include "process/guard/private_shm.h"
#include "process/keeper/keeper.h"
#include "process/message.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CONTROL_FD = 3 };
/* A quarter of a core that is shared with one busy program. At 19 it would get a seventieth. */
enum { BACKGROUND_NICENESS = 5 };

static int fork_server_socket = -1;
static pid_t fork_server_pid;
static sigset_t ending_signals;
static atomic_bool is_interrupted, ignores_ctrl_c, has_ignored_ctrl_c;

static void close_from(int first)
{
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0) return;
#endif
    for (long fd = smaller(sysconf(_SC_OPEN_MAX), 65536); fd >= first; fd--) close((int)fd);
}

/* Linux shares the cores between sessions first, so a new session would shed `nice`. */
static void start_session(void)
{
    setsid();
    int niceness = getpriority(PRIO_PROCESS, 0);
    LOCAL_FD int fd = niceness > 0 ? open("/proc/self/autogroup", O_WRONLY | O_CLOEXEC) : -1;
    if (fd >= 0) dprintf(fd, "%d", niceness);
}

/* Leaves the caller's terminal, signals and descriptors behind, but for `control`. */
static void become_independent(const char *name, int control)
{
    start_session();
    prctl(PR_SET_NAME, name);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    int null = open("/dev/null", O_RDWR);
    for (int fd = 0; fd < CONTROL_FD; fd++) dup2(null, fd);
    if (control >= 0) dup3(control, CONTROL_FD, O_CLOEXEC);
    close_from(CONTROL_FD + (control >= 0));
}

static void reset_signals(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
}

static _Noreturn void become_keeper(int control, unsigned traits, struct judge_ids judge)
{
    become_independent("keeper", control);
    int listener = -1;
    if (traits & KEEPER_FILTERS)
        listener = guard_filter_system_calls(judge, traits & KEEPER_PROBES);
    keeper_serve(CONTROL_FD, listener);
    _exit(0);
}

/* Returns 0 if the attempt failed. That can leave a process half-way, so it is thrown away. */
static pid_t fork_keeper_with_shm(int control, unsigned traits, struct judge_ids judge)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return 0;
    pid_t pid = fork();
    if (pid == 0) {
        if (!private_shm_mount() || write(ends[1], "", 1) != 1) _exit(0);
        become_keeper(control, traits, judge);
    }
    close(ends[1]);
    char mounted;
    bool has_mounted = read(ends[0], &mounted, 1) == 1;
    close(ends[0]);
    if (pid > 0 && !has_mounted) waitpid(pid, NULL, 0);
    return has_mounted ? pid : 0;
}

static pid_t fork_keeper(int control, unsigned traits, struct judge_ids judge)
{
    static bool lacks_namespaces;
    if ((traits & KEEPER_PRIVATE_SHM) && !lacks_namespaces) {
        pid_t pid = fork_keeper_with_shm(control, traits, judge);
        if (pid) return pid;
        lacks_namespaces = true;
    }
    pid_t pid = fork();
    if (pid == 0) become_keeper(control, traits, judge);
    return pid < 0 ? -errno : pid;
}

static _Noreturn void serve(struct judge_ids judge)
{
    struct arena arena = {0};
    LIST(pid_t) keepers = {0};
    unsigned traits;
    struct message order = {.data = &traits, .length = sizeof traits};
    while (message_receive(CONTROL_FD, &order)) {
        pid_t pid = fork_keeper(order.fds[0], traits, judge);
        message_close_fds(&order);
        if (pid > 0) LIST_PUSH(&arena, &keepers, pid);
        send(CONTROL_FD, &pid, sizeof pid, MSG_NOSIGNAL);
    }

    LIST_EACH (keeper, keepers) kill(*keeper, SIGKILL);
    LIST_EACH (keeper, keepers) waitpid(*keeper, NULL, 0);
    family_kill_all(&(struct usage){0});
    /* An interrupted judge may still be adding files. */
    for (int tries = 0; tries < 100 && scratch_root(); tries++)
        if (folder_remove(scratch_root()) || errno == ENOENT) break;
    _exit(0);
}

static void *await_interrupt(void *unused)
{
    int number;
    while (sigwait(&ending_signals, &number) == 0 && number == SIGINT && ignores_ctrl_c)
        has_ignored_ctrl_c = true;
    is_interrupted = true;
    keyboard_release_for_good();
    file_freeze_updates();
    fork_server_stop();
    terminal_clear_status();
    /* Dying by the same signal tells the shell to stop too. */
    pthread_sigmask(SIG_UNBLOCK, &ending_signals, NULL);
    raise(number);
    return unused;
}

static void take_over_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigemptyset(&ending_signals);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction inherited;
        sigaction(numbers[i], NULL, &inherited);
        if (inherited.sa_handler != SIG_IGN) sigaddset(&ending_signals, numbers[i]);
    }
    pthread_sigmask(SIG_BLOCK, &ending_signals, NULL);
    /* A write that fails is reported where it happens. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
}

void fork_server_start(void)
{
    struct judge_ids judge = {.pid = getpid(), .group = getpgrp()};
    int ends[2];
    take_over_signals();
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        die("cannot make a socket");
    fork_server_pid = fork();
    if (fork_server_pid == 0) {
        reset_signals();
        become_independent("fork-server", ends[1]);
        /* Made here, out of the judge's process group, it is never left with nobody to remove it.
         */
        send(CONTROL_FD, scratch_create(), sizeof(struct scratch), MSG_NOSIGNAL);
        serve(judge);
    }
    close(ends[1]);
    fork_server_socket = ends[0];

    struct scratch scratch;
    if (message_receive(ends[0], &(struct message){.data = &scratch, .length = sizeof scratch}))
        scratch_adopt(&scratch);

    pthread_t thread;
    if (fork_server_pid < 0 || pthread_create(&thread, NULL, await_interrupt, NULL) != 0) {
        if (scratch_root()) rmdir(scratch_root());
        die("cannot start a process; `ulimit -u` or `ulimit -v` may be too low");
    }
    pthread_detach(thread);
}

void fork_server_stop(void)
{
    shutdown(fork_server_socket, SHUT_RDWR);
    waitpid(fork_server_pid, NULL, 0);
}

void fork_server_halt_if_interrupted(void)
{
    while (is_interrupted) pause();
}

void fork_server_ignore_ctrl_c(bool ignores, bool was_pressed)
{
    for (int tries = 0; was_pressed && !has_ignored_ctrl_c && tries < 100; tries++) usleep(10000);
    has_ignored_ctrl_c = false;
    ignores_ctrl_c = ignores;
}

int fork_server_new_keeper(unsigned traits, pid_t *pid, struct error *error)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    int ends[2] = {-1, -1};
    *pid = -ECHILD;
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) *pid = -errno;

    struct message order = {&traits, sizeof traits, {ends[1]}, 1};
    pthread_mutex_lock(&lock);
    if (ends[1] >= 0 && message_send(fork_server_socket, &order))
        recv(fork_server_socket, pid, sizeof *pid, 0);
    pthread_mutex_unlock(&lock);
    fd_close(&ends[1]);
    if (*pid > 0) return ends[0];

    fork_server_halt_if_interrupted();
    errno = -*pid;
    error_set_errno(error, "cannot start a process to run programs from (try a smaller -j)");
    fd_close(&ends[0]);
    return -1;
}

void fork_server_detach(void (*job)(void))
{
    if (fork() != 0) return;
    become_independent("judge", -1);
    setpriority(PRIO_PROCESS, 0, BACKGROUND_NICENESS);
    fork_server_start();
    job();
    fork_server_stop();
    _exit(0);
}
