/* Holds one output to the checkers, or else to the answer. */
#pragma once

#include "checker/protocol.h"
#include "engine/engine.h"

struct output_check {
    const struct engine *engine;
    struct worker *worker;
    struct arena *arena;
    const struct test_case *test_case;
    const char *input_path;      /* the case's, or that of a later pass */
    const char *feedback_folder; /* or NULL, where no program checks */
    struct limits limits;        /* of the checkers and the interactor */
};

/* How to call a checker or the interactor on this case. It points into `check`. */
struct check_request output_check_request(const struct output_check *check,
                                          const struct program *program);

/* All the checkers must accept. There must be one. */
struct check output_ask_checkers(const struct output_check *check, int output_fd);

/* By the checkers if there are any, else by the comparer. RAN if neither can say. */
struct check output_judge(const struct output_check *check, int output_fd);

/* The same for an output that no solution wrote, such as one that tests the checker. */
struct check output_judge_file(const struct engine *engine, struct worker *worker,
                               struct arena *arena, const struct test_case *test_case,
                               const char *output_path);

/* JE, with the error as its message. */
struct check check_of_error(struct arena *arena, const struct error *error);
