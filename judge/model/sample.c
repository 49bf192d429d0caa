/* Tells samples by their marks and names. */
#include "model/sample.h"

#include <strings.h>

bool name_starts_as_sample(const char *name)
{
    return strncasecmp(name, "sample", 6) == 0 || strncasecmp(name, "example", 7) == 0;
}

bool case_is_sample(const struct problem *problem, const struct test_case *test_case)
{
    if (test_case->is_included || problem_case_feedback(problem, test_case) != FEEDBACK_FULL)
        return false;
    return test_case->is_sample || name_starts_as_sample(test_case->name);
}

bool case_sounds_like_sample(const struct test_case *test_case)
{
    LOCAL_ARENA(arena);
    struct strings words = str_split(&arena, test_case->name, "/_-. ");
    LIST_EACH (word, words)
        if (name_starts_as_sample(*word)) return true;
    return test_case->is_sample;
}
