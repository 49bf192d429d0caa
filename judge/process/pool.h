/* The workers of this process. They are made when first needed and kept until the end. */
#pragma once

#include "process/worker.h"

enum { POOL_MAX_WORKERS = 256 };

/* Returns false to keep later jobs from starting. Several run at once. */
typedef bool pool_job(struct worker *worker, size_t index, void *context);

/* Starts jobs 0 to count - 1 in order, and returns when all that started have ended.
 * Only the main thread calls this, and never from within a job. */
void pool_run(size_t count, pool_job *job, void *context);

/* The main thread's worker, for single runs outside pool_run. */
struct worker *pool_main_worker(void);

/* A count of 0, the default, means a worker for each core. */
void pool_set_size(size_t count);
size_t pool_size(void);

void pool_close(void);
