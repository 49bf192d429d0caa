/* What a sampler sends on stderr, which it keeps for itself. It is set by its environment:
 *
 *     JUDGE_TICK_US           the CPU time between samples, or
 *     JUDGE_WAIT_US           when to look where the solution waits, or
 *     JUDGE_MEMORY_BYTES      the limit at which to look at its memory
 *     JUDGE_STALL_US          the CPU time after which a sampler that cannot run counts as stalled
 *     JUDGE_COUNTS_UNTOUCHED  1 if memory counts before it is resident
 *     JUDGE_GLOBALS           the address and size of some variables, with blanks between
 *
 * A line is `@KIND WEIGHT FRAME...`, with tabs between, and the innermost frame first. Numbers
 * other than LINE are hexadecimal.
 *
 *     +ADDRESS             in the executable
 *     #NUMBER              a function of a shared library, named by an earlier `@name NUMBER NAME`
 *     =LINE:FUNCTION:FILE  in Python or Java, where a library's frame has no FILE
 *
 * While CPython's sampler is stalled, its faulthandler writes the stack every JUDGE_STALL_US. */
#pragma once

#include "explain/profile/symbols.h"

enum sample_kind {
    SAMPLE_TIME,        /* microseconds */
    SAMPLE_EMPTY_READS, /* those of them in which read after read found the input at its end */
    SAMPLE_WAIT,        /* where it stands still */
    SAMPLE_GLOBALS,     /* bytes; it has no frames */
    SAMPLE_GLOBAL,      /* bytes in use, of each of JUDGE_GLOBALS in turn */
    SAMPLE_STACK,       /* bytes of the frames that are at this address */
    SAMPLE_CALLS,       /* how many those are */
    SAMPLE_DEPTH,       /* a recursion that is at least so deep */
    SAMPLE_HEAP,        /* bytes of live blocks */
    SAMPLE_GROWTH,      /* bytes by which the process grew */
    SAMPLE_REFUSED,     /* bytes of a request that failed, or 0 if they are not known */
    SAMPLE_STALL,       /* 1 for each stack of a stall that lasted to the end of the run */
    SAMPLE_KIND_COUNT,
};

struct sample {
    enum sample_kind kind;
    int64_t weight;
    struct frames frames;
};

struct samples {
    struct sample *items;
    size_t count, capacity;
};

/* One of the user's lines, with the weight of the samples in which it is their innermost. */
struct hot_line {
    struct frame frame;
    const char *callee; /* the library function that has most of that weight, or NULL */
    int64_t weight;
};

struct hot_lines {
    struct hot_line *items;
    size_t count, capacity;
};

/* `program` is the one that was sampled. Other lines are passed over. */
struct samples samples_read(const struct subject *subject, const struct program *program,
                            const char *report);

int64_t samples_weight(struct samples samples, enum sample_kind kind);

/* The heaviest first. */
struct hot_lines samples_by_line(struct arena *arena, struct samples samples,
                                 enum sample_kind kind);

/* The index of the innermost frame in the user's own files; the count of frames if none is. */
size_t sample_own_frame(const struct sample *sample);
