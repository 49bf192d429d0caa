/* `judge gen`: makes a problem's generated cases afresh. */
#pragma once

#include "model/problem.h"

struct generated_group {
    const struct generated_folder *folder;
    size_t case_count;
    uint64_t hash; /* to pin */
};

struct gen_result {
    const char *problem;
    LIST(struct generated_group) groups; /* that are kept beside the committed cases */
    size_t stored_cases;
    size_t stored_answers; /* to hand-written cases */
    bool has_unrun_generators;
};

bool task_gen(struct arena *arena, const char *where, struct gen_result *result,
              struct error *error);
