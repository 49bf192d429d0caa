/* Opens a problem so that all is generated, and counts what was made. */
#include "tasks/gen.h"

#include "cases/generated_folder.h"
#include "tasks/open.h"

static bool add_group(struct arena *arena, const struct problem *problem, size_t index,
                      struct gen_result *result, struct error *error)
{
    struct generated_group group = {.folder = &problem->groups.items[index].generated};
    LIST_EACH (test_case, problem->cases)
        group.case_count += case_is_generated_in(test_case, index);
    if (!generated_folder_hash(&problem->rules, problem->cases, index, &group.hash, error))
        return false;
    LIST_PUSH(arena, &result->groups, group);
    return true;
}

bool task_gen(struct arena *arena, const char *where, struct gen_result *result,
              struct error *error)
{
    struct problem problem;
    struct report unused = {0};
    static const struct overrides none;
    struct open_request request = {OPEN_TO_GENERATE, where, NULL, &none};
    if (!problem_open(arena, &request, &problem, &unused, error)) return false;

    *result = (struct gen_result){
        .problem = problem.name,
        .has_unrun_generators = problem.material.unrun_generators != NULL,
    };
    LIST_EACH (test_case, problem.cases) {
        const struct origin *origin = test_case->origin;
        if (!origin || origin->is_kept || test_case->is_included) continue;
        result->stored_cases += !origin->is_hand_written;
        result->stored_answers += origin->is_hand_written;
    }
    for (size_t i = 0; i < problem.groups.count; i++) {
        if (!problem.groups.items[i].generated.path) continue;
        if (!add_group(arena, &problem, i, result, error)) return false;
    }
    return true;
}
