/* Starts a command on the user's terminal, and waits for it. */
#include "process/foreground.h"

#include "process/fork_server.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns 0 or an error number. The signals that the judge blocks or ignores are given back. */
static int start(char **argv, int input_fd, pid_t *pid)
{
    sigset_t none, ignored;
    sigemptyset(&none);
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (input_fd >= 0) posix_spawn_file_actions_adddup2(&actions, input_fd, STDIN_FILENO);
    int failure = posix_spawnp(pid, argv[0], &actions, &attributes, argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

bool foreground_run(struct strings argv, int input_fd, int *exit_status, struct error *error)
{
    LOCAL_ARENA(arena);
    struct strings terminated = {0};
    strings_extend(&arena, &terminated, argv);
    strings_push(&arena, &terminated, NULL);
    pid_t pid;
    int status;
    errno = start((char **)terminated.items, input_fd, &pid);
    if (errno || waitpid(pid, &status, 0) < 0)
        return FAIL_ERRNO(error, "cannot run %s", argv.items[0]);
    *exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return true;
}

bool foreground_run_shielded(struct strings argv, int *exit_status, struct error *error)
{
    fork_server_ignore_ctrl_c(true, false);
    bool has_run = foreground_run(argv, -1, exit_status, error);
    fork_server_ignore_ctrl_c(false, has_run && *exit_status == 128 + SIGINT);
    return has_run;
}
