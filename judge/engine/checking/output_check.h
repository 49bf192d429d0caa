/* Holds one output to the checkers, or else to the answer. */
#pragma once

#include "engine/checking/ask.h"

/* By the checkers if there are any, else by the comparer. RAN if neither can say. */
struct check output_judge(const struct output_check *check, int output_fd);

/* The same for an output that no solution wrote, such as one that tests the checker. */
struct check output_judge_file(const struct engine *engine, struct worker *worker,
                               struct arena *arena, const struct test_case *test_case,
                               const char *output_path);
