/* Runs the failing test and its neighbours alone, and then all the tests in another order. */
#include "explain/one_test/confirm.h"

#include "input/lines.h"

/* Its output bears the label that it has in the case. */
static struct probe run_alone(struct one_test_search *search, size_t test, struct bytes expected)
{
    struct bytes input = one_test_input_of(search, test);
    struct bytes answer = one_test_as_first(search, expected, test);
    struct probe probe = probe_judge(&search->runner, search->arena, 1, input, answer);
    probe.output = multi_answer_renumber(search->arena, &search->answer, probe.output, 1, test);
    return probe;
}

/* Alone, each must print what it did in company. This works back from the failing test. */
static bool earlier_tests_agree(struct one_test_search *search, size_t neighbours)
{
    struct bytes output = lines_before(search->whole.output, search->got);
    for (size_t back = 1; back <= neighbours && search->first + back <= search->failing; back++) {
        struct probe probe = run_alone(search, search->failing - back, NO_ANSWER);
        size_t lines = lines_count(probe.output);
        if (!probe.has_run || !lines) return false;
        size_t other_lines = lines_count(output) - lines;
        if (!lines_equal(lines_skip(output, other_lines), probe.output)) return false;
        output = lines_take(output, other_lines);
    }
    return true;
}

/* After a leak they must be right; else they must print what they did in company. */
static bool later_tests_agree(struct one_test_search *search, size_t neighbours)
{
    const struct multi_answer *answer = &search->answer;
    bool is_leak = one_test_passes_alone(search);
    bool is_judged = is_leak && multi_answer_is_divided(answer);
    struct bytes wanted = is_leak ? lines_after(answer->text, search->expected)
                                  : lines_after(search->whole.output, search->got);
    size_t furthest = search->failing + neighbours;
    for (size_t test = search->failing + 1; test <= furthest && test <= search->last; test++) {
        struct bytes expected = is_judged ? multi_answer_part(answer, test) : NO_ANSWER;
        struct probe probe = run_alone(search, test, expected);
        if (!probe.has_run) return false;
        size_t lines = lines_count(probe.output);
        if (!lines && !lines_count(search->got)) return false; /* silence confirms nothing */
        bool agrees =
            is_judged ? probe.verdict == VERDICT_AC : lines_start_with(wanted, probe.output);
        if (!agrees) return false;
        wanted = lines_skip(wanted, lines);
    }
    return true;
}

/* With the tests from `input` on moved to the front, so must be the output from `output` on. */
static bool rotation_agrees(struct one_test_search *search, const char *input, const char *output)
{
    LOCAL_ARENA(arena);
    struct bytes body = search->body;
    if (input == body.data || input == body.data + body.length) return true;
    struct bytes rotated = lines_rotate(&arena, body, input);
    struct probe probe = probe_judge(&search->runner, &arena, search->tests, rotated, NO_ANSWER);
    if (!probe.has_run) return false;
    struct bytes wanted = lines_rotate(&arena, search->whole.output, output);
    return lines_equal(multi_answer_strip_labels(&arena, &search->answer, probe.output),
                       multi_answer_strip_labels(&arena, &search->answer, wanted));
}

/* With the failing test first, and then last. */
static bool rotations_agree(struct one_test_search *search)
{
    struct bytes input = one_test_input_of(search, search->failing), got = search->got;
    if (!rotation_agrees(search, input.data, got.data)) return false;
    return rotation_agrees(search, input.data + input.length, got.data + got.length);
}

/* The last test, and no other, must end where the input does. */
static bool ends_plausibly(const struct one_test_search *search)
{
    size_t end = search->starts[search->last + 1 - search->first];
    bool is_at_end = end == lines_count(search->body);
    bool is_last_test = search->last == search->tests;
    return is_at_end == is_last_test;
}

bool confirm_starts(struct one_test_search *search)
{
    if (!ends_plausibly(search)) return false;
    search->alone = run_alone(search, search->failing, search->expected);
    if (!search->alone.has_run) return false;

    bool is_leak = one_test_passes_alone(search);
    bool prints_the_same = lines_equal(search->alone.output, search->got);
    if (prints_the_same == is_leak) return false; /* just one of the two must be so */

    size_t neighbours = is_leak ? NEIGHBOURS_AFTER_LEAK : NEIGHBOURS;
    if (!earlier_tests_agree(search, neighbours)) return false;
    if (!later_tests_agree(search, neighbours)) return false;
    if (is_leak) return search->failing > 1; /* nothing can leak into the first test */
    return rotations_agree(search);
}
