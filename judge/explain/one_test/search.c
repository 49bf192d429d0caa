/* What several steps of the search ask of it. */
#include "explain/one_test/search.h"

#include "input/lines.h"

bool one_test_has_checker(const struct one_test_search *search)
{
    return search->runner.engine->checkers.count > 0;
}

struct probe one_test_judge_first(struct one_test_search *search, size_t count, struct bytes answer)
{
    return probe_judge(&search->runner, search->arena, count, search->body, answer);
}

struct bytes one_test_input_of(const struct one_test_search *search, size_t test)
{
    size_t start = search->starts[test - search->first];
    size_t end = search->starts[test + 1 - search->first];
    return lines_skip(lines_take(search->body, end), start);
}

struct bytes one_test_as_first(const struct one_test_search *search, struct bytes part, size_t test)
{
    return multi_answer_renumber(search->arena, &search->answer, part, test, 1);
}

bool one_test_passes_alone(const struct one_test_search *search)
{
    return search->knows_expected && search->alone.verdict == VERDICT_AC;
}
