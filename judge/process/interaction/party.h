/* One program of a communication, and what it was doing when it was last looked at. */
#pragma once

#include "process/interaction/fifo_pair.h"
#include "process/running_launch.h"
#include "process/waiting.h"

struct party {
    struct running_launch started;
    bool was_started, is_running;
    struct outcome outcome;
    size_t end_order; /* from 1 */
    bool outlived_manager;

    int64_t cpu_us;
    bool is_runnable;
    bool waits;     /* to open a FIFO, or on one that is open */
    bool is_stuck;  /* surely, until a partner acts */
    size_t awaited; /* the index of the pair that it waits on */
    struct waiting waiting;
};

/* The pairs are those that it has an end of. */
void party_look(struct party *party, const struct fifo_pair *pairs, size_t count);

/* A dying process gives up its memory before its files, so this is false by the time that a partner
 * can see its end. Its keeper may report it much later. */
bool party_is_alive(const struct party *party);

/* Does nothing unless it is running. */
void party_stop(const struct party *party, enum stop_reason reason);

/* It ended badly, and not because it was cancelled. */
bool party_has_failed(const struct party *party);
