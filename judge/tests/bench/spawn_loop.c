/* The least that a judge can do: spawn_loop PROGRAM FOLDER COUNT runs the program on 1.in to
 * COUNT.in, with no limits, and compares each output with its .ans. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static int open_case(const char *folder, long number, const char *suffix)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%ld.%s", folder, number, suffix);
    return open(path, O_RDONLY | O_CLOEXEC);
}

static int run(char *program, int input, int output)
{
    char *arguments[] = {program, NULL};
    int status = 1;
    // NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    pid_t pid = vfork();
    if (pid == 0) {
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        execv(program, arguments);
        _exit(127);
    }
    // NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    if (pid > 0) waitpid(pid, &status, 0);
    return status;
}

static int differ(int output, int answer)
{
    char got[256], wanted[256];
    ssize_t length = pread(output, got, sizeof got, 0);
    return length < 0 || read(answer, wanted, sizeof wanted) != length ||
           memcmp(got, wanted, (size_t)length) != 0;
}

int main(int argc, char **argv)
{
    if (argc != 4) return 2;
    int output = memfd_create("output", MFD_CLOEXEC);
    for (long number = 1; number <= strtol(argv[3], NULL, 10); number++) {
        int input = open_case(argv[2], number, "in"), answer = open_case(argv[2], number, "ans");
        if (ftruncate(output, 0) != 0 || lseek(output, 0, SEEK_SET) != 0) return 2;
        if (run(argv[1], input, output) != 0 || differ(output, answer)) return 1;
        close(input);
        close(answer);
    }
    return 0;
}
