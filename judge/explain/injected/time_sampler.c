/* Preloaded into a native solution. It sends the stack after every JUDGE_TICK_US of CPU time, or
 * else once, if the solution stands still after JUDGE_WAIT_US. */
#include "explain/injected/frames.h"

#include <errno.h>
#include <pthread.h>
#include <time.h>

enum { STILL_US = 200000, MAX_STILL_CPU_US = 10000 };

static int64_t tick_us, wait_us;
static pthread_t main_thread;

static void send_time(int number)
{
    (void)number;
    int saved = errno;
    struct frames frames = frames_here();
    send_sample("@time", (uint64_t)tick_us, &frames);
    errno = saved;
}

static void send_wait(int number)
{
    (void)number;
    struct frames frames = frames_here();
    send_sample("@wait", 1, &frames);
    _exit(EXIT_FAILURE);
}

static void sleep_us(int64_t us)
{
    nanosleep(&(struct timespec){us / 1000000, us % 1000000 * 1000}, NULL);
}

static void *watch(void *unused)
{
    sleep_us(wait_us);
    clock_t before_us = clock();
    sleep_us(STILL_US);
    if (clock() - before_us > MAX_STILL_CPU_US) _exit(EXIT_FAILURE);
    pthread_kill(main_thread, SIGPROF);
    return unused;
}

__attribute__((constructor)) static void start(void)
{
    tick_us = setting("JUDGE_TICK_US");
    wait_us = setting("JUDGE_WAIT_US");
    main_thread = pthread_self();
    start_report();
    /* Not SA_ONSTACK: the stack that Rust sets up for handlers is too small for the unwinder. */
    on_signal(SIGPROF, wait_us ? send_wait : send_time, 0);
    pthread_t watcher;
    if (wait_us)
        pthread_create(&watcher, NULL, watch, NULL);
    else
        start_ticks(tick_us);
}
