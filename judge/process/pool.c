/* Shares a batch of jobs among the workers' threads. */
#include "process/pool.h"

#include "base/file.h"

#include <fcntl.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

static struct arena pool_arena;
static struct worker *workers[POOL_MAX_WORKERS];
static size_t size;

struct batch {
    pool_job *job;
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_bool is_cancelled;
};

struct worker_thread {
    struct batch *batch;
    struct worker *worker;
    pthread_t id;
};

static bool cpus_share_cores(void)
{
    char digit;
    LOCAL_FD int fd = open("/sys/devices/system/cpu/smt/active", O_RDONLY | O_CLOEXEC);
    if (fd < 0 || read(fd, &digit, 1) != 1) return false;
    return digit == '1';
}

/* Two threads of one core slow each other down, which would show as CPU time. */
static size_t count_cores(void)
{
    cpu_set_t allowed;
    int cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    return (size_t)(cpus_share_cores() ? (cpus + 1) / 2 : cpus);
}

void pool_set_size(size_t count)
{
    size = count < POOL_MAX_WORKERS ? count : POOL_MAX_WORKERS;
}

size_t pool_size(void)
{
    if (!size) pool_set_size(count_cores());
    return size;
}

static struct worker *worker_at(size_t index)
{
    if (!workers[index]) workers[index] = worker_new(&pool_arena, index);
    return workers[index];
}

struct worker *pool_main_worker(void)
{
    return worker_at(0);
}

/* A job that has its number always runs, so those that ran are a prefix of all. */
static void *work(void *argument)
{
    struct worker_thread *thread = argument;
    struct batch *batch = thread->batch;
    while (!batch->is_cancelled) {
        size_t index = batch->next++;
        if (index >= batch->count) break;
        if (!batch->job(thread->worker, index, batch->context)) batch->is_cancelled = true;
    }
    return NULL;
}

void pool_run(size_t count, pool_job *job, void *context)
{
    struct batch batch = {.job = job, .context = context, .count = count};
    struct worker_thread threads[POOL_MAX_WORKERS];
    size_t started = 1;
    for (; started < count && started < pool_size(); started++) {
        threads[started] = (struct worker_thread){.batch = &batch, .worker = worker_at(started)};
        if (pthread_create(&threads[started].id, NULL, work, &threads[started]) != 0) break;
    }
    work(&(struct worker_thread){.batch = &batch, .worker = pool_main_worker()});
    while (--started) pthread_join(threads[started].id, NULL);
}

void pool_close(void)
{
    for (size_t i = 0; i < POOL_MAX_WORKERS && workers[i]; i++) {
        worker_close(workers[i]);
        workers[i] = NULL;
    }
    arena_release(&pool_arena);
}
