/* Which input to make from a description at each step of the search. It runs nothing, and a step
 * is the same on every machine and for any number of workers. */
#pragma once

#include "input/generate.h"

/* In their order. Each but the last has a fixed number of steps. */
enum stage {
    STAGE_SMALL,
    STAGE_BOUNDS,
    STAGE_GROWING, /* each twice the size of the one before, up to half the largest */
    STAGE_LARGEST, /* one for each shape */
    STAGE_MIXED,   /* sizes and shapes by chance, for the time that is left */
    STAGE_COUNT,
};

/* Counts up to this are small. */
enum { SCHEDULE_SMALL_N = 12, SCHEDULE_GROWING_STEPS = 24 };

struct schedule {
    int64_t first_seed;
    int64_t largest_n;
    enum input_shape shapes[SHAPE_COUNT]; /* those that apply, the likeliest to break first */
    size_t shape_count;
};

struct step {
    enum stage stage;
    struct input_request request; /* its seed also names the input */
    bool is_sanitized;            /* the build with sanitizers runs on it too */
    bool is_void;                 /* it would add nothing to the other steps */
};

/* `applies` says for each shape whether it is worth trying. The random one always is. */
struct schedule schedule_new(int64_t first_seed, int64_t largest_n, const bool *applies);

/* The one for a description, whose largest input it measures. Where that cannot be made, its text
 * is NULL, and sizes grow until they cannot be made either. */
struct schedule schedule_for_spec(struct arena *arena, const struct spec *spec, int64_t first_seed,
                                  struct spec_size *largest);

/* The index of a stage's first step; for STAGE_COUNT, that after the last step of all. */
int64_t schedule_start(const struct schedule *schedule, enum stage stage);

struct step schedule_step(const struct schedule *schedule, int64_t index);

/* How much of the search's time may have gone when a stage starts its last step. */
int64_t schedule_deadline_us(enum stage stage, int64_t duration_us);
