/* A /dev/shm of the keeper's own, where namespaces are to be had. Semaphores live there, and with
 * them Python's multiprocessing. The machine's own stays closed, since others use it. */
#pragma once

#include "process/launch.h"

/* Whether the launch needs nothing that lies in the machine's /dev/shm. */
bool private_shm_suits(const struct launch *launch);

/* In a new keeper. After a failure the process is of no further use. */
bool private_shm_mount(void);

/* Its path, or NULL in a keeper that has none. */
const char *private_shm_folder(void);

/* The memory that its files take. */
int64_t private_shm_bytes(void);
void private_shm_empty(void);
