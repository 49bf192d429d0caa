/* The two FIFOs between a manager and one process of a solution. Those who open them by path decide
 * their directions, and old tasks have them the other way round. */
#pragma once

#include "base/text.h"

#include <sys/types.h>

struct fifo_pair {
    const char *to_process, *to_manager;
    ino_t inodes[2];
    /* For a process on its standard streams, else -1. `kept_fd` saves what the process wrote, if it
     * ends before the manager has opened that FIFO. */
    int stdin_fd, stdout_fd, kept_fd;
};

/* The pair can be closed even if this fails. */
bool fifo_pair_make(struct arena *arena, const char *folder, size_t index, bool as_streams,
                    struct fifo_pair *pair, struct error *error);
void fifo_pair_close(struct fifo_pair *pair);

/* Whether the manager has opened the process's stdin by now; if so, that is made to block. */
bool fifo_pair_is_joined(const struct fifo_pair *pair);

/* For the one who is left: ends its wait to open a FIFO, and drops what it wrote to a stream. */
void fifo_pair_release_manager(const struct fifo_pair *pair);
void fifo_pair_release_process(const struct fifo_pair *pair);

/* A process that opens /dev/stdin waits for a writer, even if the manager has come and gone. */
void fifo_pair_release_stdin(const struct fifo_pair *pair);
