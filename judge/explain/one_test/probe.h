/* Runs a solution on parts of a case, for as long as a budget lasts. */
#pragma once

#include "checker/check.h"
#include "engine/engine.h"

#define PROBE_MAX_BYTES (8 * MIB)

struct probe_runner {
    const struct engine *engine;
    struct worker *worker;
    const struct program *program;
    struct test_case test_case; /* whose files are those in the folder */
    const char *folder;
    int64_t cpu_left_us, deadline_us;
};

struct probe {
    bool has_run; /* to a clean end */
    enum verdict verdict;
    const char *message;      /* of the comparer or checker */
    struct position position; /* of the difference that a comparer found */
    struct bytes output;
    struct outcome outcome;
};

bool probe_runner_open(struct probe_runner *runner, struct arena *arena,
                       const struct engine *engine, struct worker *worker,
                       const struct program *program, const struct test_case *test_case);
void probe_runner_close(const struct probe_runner *runner);

#define NO_ANSWER ((struct bytes){0})

/* Judges the solution on the count followed by `tests`, of which it may leave some unread. */
struct probe probe_judge(struct probe_runner *runner, struct arena *arena, size_t count,
                         struct bytes tests, struct bytes answer);

enum reading_end {
    READING_UNKNOWN,
    READING_ENDED,  /* it ended without waiting for more input */
    READING_WAITED, /* it waited for more */
};

/* Gives the same input through a pipe that stays open. */
enum reading_end probe_feed(struct probe_runner *runner, size_t count, struct bytes tests);
