/* Finds the case of a pair of results, and runs either side on it again. */
#include "tasks/diff/sides.h"

bool sides_are_live(const struct sides *sides)
{
    return sides->before.program && sides->after.program;
}

struct paired_case paired_case_of(const struct sides *sides, struct worker *worker,
                                  struct result_pair *pair)
{
    struct paired_case paired = {sides, worker, pair, NULL};
    const struct side *live = sides->after.program ? &sides->after : &sides->before;
    if (!live->program) return paired;
    ptrdiff_t index = paired_result(&paired, live) - live->run->results.items;
    paired.test_case = &sides->suite->problem->cases.items[index];
    return paired;
}

struct result *paired_result(const struct paired_case *paired, const struct side *side)
{
    return side == &paired->sides->before ? paired->pair->before : paired->pair->after;
}

struct result paired_run_again(const struct paired_case *paired, const struct side *side)
{
    if (!side->program) return *paired_result(paired, side);
    LOCAL_ARENA(arena);
    struct result result = engine_judge(paired->sides->suite->engine, paired->worker, &arena,
                                        side->program, paired->test_case, NULL);
    result.outcome.errors = (struct bytes){0};
    return (struct result){.verdict = result.verdict, .outcome = result.outcome};
}
