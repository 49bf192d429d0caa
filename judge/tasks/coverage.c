/* Looks at a problem's cases and limits, and at the machine's guards, for gaps. */
#include "tasks/coverage.h"

#include "base/path.h"
#include "model/sample.h"
#include "process/guard/guard.h"

static bool has_only_samples(const struct problem *problem)
{
    if (problem->cases_folder && name_starts_as_sample(path_name(problem->cases_folder)))
        return true;
    LIST_EACH (test_case, problem->cases)
        if (!case_sounds_like_sample(test_case)) return false;
    return true;
}

static const char *gap_in_cases(struct arena *arena, const struct problem *problem)
{
    size_t count = problem->cases.count;
    if (problem->cases_left_out)
        return str_format(arena, "only %zu of %zu cases", count, count + problem->cases_left_out);
    return has_only_samples(problem) ? "only the samples" : NULL;
}

static const char *gap_in_limits(struct arena *arena, const struct problem *problem)
{
    struct figure time = show_duration(problem->limits.cpu_us);
    struct figure memory = show_size(problem->limits.memory_bytes);
    if (problem->has_default_time && problem->has_default_memory)
        return str_format(arena, "default limits of %s and %s (-t and -m set them)", time.text,
                          memory.text);
    if (problem->has_default_time)
        return str_format(arena, "a default time limit of %s (-t sets it)", time.text);
    if (problem->has_default_memory)
        return str_format(arena, "a default memory limit of %s (-m sets it)", memory.text);
    return NULL;
}

void coverage_note(struct arena *arena, const struct problem *problem, bool is_guarded,
                   struct run *run)
{
    if (run->verdict != VERDICT_AC && run->verdict != VERDICT_RAN) return;
    const char *all[] = {
        gap_in_cases(arena, problem),
        gap_in_limits(arena, problem),
        is_guarded ? guard_describe_missing(arena, guard_probe()) : "no guards",
    };
    struct strings gaps = {0};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (all[i]) strings_push(arena, &gaps, all[i]);
    if (gaps.count) run->caveat = str_format(arena, "judged with %s", str_join(arena, gaps, "; "));
}
