/* Starts a problem, and adds its groups and cases. */
#include "model/problem.h"

#include <string.h>

struct problem problem_new(struct arena *arena, const char *name, const char *folder)
{
    return (struct problem){
        .name = name,
        .folder = folder,
        .diagnostics.arena = arena,
        .rules = rules_default(),
        .limits = DEFAULT_LIMITS,
    };
}

/* Under ICPC's protocol the exit status gives the verdict, and under the others the points do. */
void problem_set_protocol(struct problem *problem, enum protocol protocol)
{
    bool is_icpc = protocol == PROTOCOL_ICPC;
    problem->rules.protocol = protocol;
    problem->rules.points.accepts_partial = is_icpc;
    problem->rules.points.enforces_contract = is_icpc && problem->scoring.is_scored;
    problem->scoring.stops_at_partial_failure = is_icpc;
}

const struct group *problem_find_group(const struct problem *problem, const char *name)
{
    /* Cases come group by group, so the newest is the likeliest. */
    for (size_t i = problem->groups.count; i-- > 0;)
        if (str_equal(problem->groups.items[i].name, name)) return &problem->groups.items[i];
    return NULL;
}

size_t problem_group(struct arena *arena, struct problem *problem, const char *name)
{
    const struct group *found = problem_find_group(problem, name);
    if (found) return (size_t)(found - problem->groups.items);
    LIST_PUSH(arena, &problem->groups, (struct group){.name = str_copy(arena, name)});
    return problem->groups.count - 1;
}

struct test_case *problem_add_case(struct arena *arena, struct problem *problem, const char *name,
                                   const char *input_path, const char *answer_path)
{
    const char *slash = strrchr(name, '/');
    const char *group = slash ? str_copy_bytes(arena, name, (size_t)(slash - name)) : "";
    size_t index = problem_group(arena, problem, group);
    return problem_add_case_to(arena, problem, index, name, input_path, answer_path);
}

struct test_case *problem_add_case_to(struct arena *arena, struct problem *problem, size_t group,
                                      const char *name, const char *input_path,
                                      const char *answer_path)
{
    struct test_case added = {
        .name = name,
        .input_path = input_path,
        .answer_path = answer_path,
        .group = group,
        .limits = problem->limits,
    };
    LIST_PUSH(arena, &problem->cases, added);
    return &problem->cases.items[problem->cases.count - 1];
}

enum feedback problem_case_feedback(const struct problem *problem,
                                    const struct test_case *test_case)
{
    const struct group *group = &problem->groups.items[test_case->group];
    if (group->states_feedback) return group->feedback;
    enum feedback by_folder = feedback_of_case_name(test_case->name);
    return by_folder > group->feedback ? by_folder : group->feedback;
}
