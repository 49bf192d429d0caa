/* What a run was allowed, and what was measured of it. Neither holds a judgement. */
#pragma once

#include "base/text.h"
#include "base/units.h"

enum memory_policy { MEMORY_RESIDENT, MEMORY_ADDRESS_SPACE };
extern const char *const memory_policy_names[]; /* ends with NULL */

struct limits {
    int64_t cpu_us;
    int64_t memory_bytes;
    int64_t output_bytes;
    enum memory_policy memory_policy;
};

#define DEFAULT_LIMITS ((struct limits){2 * SECOND, 256 * MIB, 64 * MIB, MEMORY_RESIDENT})

/* For compilers, checkers, validators and generators. */
#define TOOL_LIMITS ((struct limits){60 * SECOND, 2 * GIB, GIB, MEMORY_RESIDENT})

int64_t limits_wall_us(const struct limits *limits);

enum { MAX_PROCESSES = 128 };

/* Why the judge ended a run. */
enum stop_reason {
    STOP_NONE, /* it ended by itself */
    STOP_CPU,
    STOP_WALL,
    STOP_MEMORY,
    STOP_OUTPUT,
    STOP_PROCESSES,
    STOP_DEADLOCK,  /* it waited for its interactor, which waited for it */
    STOP_CANCELLED, /* its result was no longer needed */
};

/* How a program can run out of memory while little of it is resident. */
enum shortage {
    SHORTAGE_NONE,
    SHORTAGE_STATIC,  /* its global variables do not fit */
    SHORTAGE_REQUEST, /* one request does not fit */
    SHORTAGE_GROWTH,  /* its address space outgrew the limit */
    SHORTAGE_STACK,
    SHORTAGE_RUNTIME, /* its runtime said so */
};

/* Times and memory cover all threads and child processes. */
struct outcome {
    int64_t cpu_us, wall_us;
    int64_t peak_bytes;                /* resident */
    int64_t output_bytes, error_bytes; /* written to stdout, and to stderr */
    int exit_code, signal;
    int expected_exit_code; /* 0, unless the engine gives a case's own */
    enum stop_reason stop;
    enum shortage shortage;
    int64_t shortage_bytes; /* how much was wanted, or 0 if that is not known */
    struct bytes errors;    /* stderr: its start and its end, followed by a NUL */
};
