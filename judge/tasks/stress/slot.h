/* A worker's current input and answer, and the steps that fill and use them. */
#pragma once

#include "cases/save.h"
#include "tasks/stress/programs.h"

struct input_slot {
    const struct stress_programs *programs;
    int input_fd, answer_fd;
    struct test_case test_case;
    const char *answer_path; /* of answer_fd; the case has it only while it is to be answered */
};

/* A case that outlasts its slot. */
struct found_case {
    int64_t seed;
    struct case_contents contents; /* the input's data is NULL if there is none */
    struct result result;
};

/* Makes one for each worker of the pool, by worker_index. Close them after a failure too. */
bool slots_open(struct arena *arena, const struct problem *problem,
                const struct stress_programs *programs, struct input_slot **slots,
                struct error *error);
void slots_close(struct input_slot *slots);

/* Each puts an input into the slot. */
bool slot_generate(const struct input_slot *slot, struct worker *worker, int64_t seed,
                   struct error *error);
bool slot_load(const struct input_slot *slot, struct bytes input, struct error *error);

/* Fails if a validator refuses the input. */
bool slot_validate(const struct input_slot *slot, struct worker *worker, struct error *error);

/* Whether the inputs from now on get an answer from the reference. At first they do, if any. */
void slot_set_answered(struct input_slot *slot, bool is_answered);

/* Fails unless the reference, if it is used, ends cleanly within `cpu_us`, which becomes what it
 * took. */
bool slot_answer(const struct input_slot *slot, struct worker *worker, int64_t *cpu_us,
                 struct error *error);

/* A failure has only its headline. */
struct result slot_judge(const struct input_slot *slot, struct worker *worker, struct arena *arena);

struct found_case slot_copy(const struct input_slot *slot, struct arena *arena, int64_t seed,
                            const struct result *result);

/* Puts the input and the answer of such a copy back. */
bool slot_restore(struct input_slot *slot, const struct case_contents *contents,
                  struct error *error);
