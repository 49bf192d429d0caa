/* A talk of many round trips, for measuring what one costs.
 *
 *   ping_pong              asks as often as it is told
 *   ping_pong IN LOG ANS   answers, as a testlib interactor; IN holds the count
 *   ping_pong IN           runs both over two plain pipes, and prints the asker's CPU microseconds
 */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static long hear(FILE *from)
{
    char line[32];
    if (!from || !fgets(line, sizeof line, from)) exit(1);
    return strtol(line, NULL, 10);
}

static void say(long number)
{
    printf("%ld\n", number);
    fflush(stdout);
}

static int ask(void)
{
    for (long left = hear(stdin); left > 0; left = hear(stdin)) say(left);
    return 0;
}

static int answer(const char *input_path)
{
    long left = hear(fopen(input_path, "r"));
    for (say(left); left > 0; say(left)) left = hear(stdin) - 1;
    fputs("ok\n", stderr);
    return 0;
}

static pid_t start(char *const *argv, int input, int output)
{
    pid_t pid = fork();
    if (pid != 0) return pid;
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    if (freopen("/dev/null", "w", stderr)) execv(argv[0], argv);
    _exit(1);
}

static int join_directly(char *self, char *input_path)
{
    int questions[2], answers[2], status;
    if (pipe(questions) != 0 || pipe(answers) != 0) return 1;
    start((char *[]){self, input_path, self, self, NULL}, questions[0], answers[1]);
    pid_t asker = start((char *[]){self, NULL}, answers[0], questions[1]);
    struct rusage used;
    if (wait4(asker, &status, 0, &used) < 0 || status != 0) return 1;
    printf("%ld\n", (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000L +
                        used.ru_utime.tv_usec + used.ru_stime.tv_usec);
    return wait(&status) < 0 || status != 0;
}

int main(int argc, char **argv)
{
    if (argc == 1) return ask();
    return argc == 2 ? join_directly(argv[0], argv[1]) : answer(argv[1]);
}
