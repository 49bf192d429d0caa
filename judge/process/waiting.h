/* Tells a program that waits on a pipe from one that is merely slow, by the system call that
 * each of its threads sleeps in. */
#pragma once

#include "process/proc.h"

struct waiting {
    bool on_pipe;     /* some thread sleeps reading or writing one of the two pipes */
    bool is_stuck;    /* and no other thread can wake by itself */
    int64_t switches; /* of context, by those threads: unchanged means that none has run */
};

/* The pipes are known by their inodes. */
struct waiting waiting_of(struct pids family, ino_t input, ino_t output);

/* Threads are looked at one by one, so only two equal looks prove that all slept at once. */
bool waiting_is_proven(struct waiting before, struct waiting now);

ino_t pipe_inode(int fd);
