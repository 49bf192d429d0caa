/* Takes the part of a divided answer, or else lines the answer up with the output. */
#include "explain/one_test/find_expected.h"

#include "input/lines.h"

/* So many later lines must agree, if the test printed as many lines as it should. */
enum { CONFIRMING_LINES = 2 };

/* `expected` runs to the end of the answer. This cuts off as many lines as the later tests printed,
 * if those then line up. */
static bool find_end_of_expected(struct one_test_search *search)
{
    struct bytes rest = search->expected;
    struct bytes later_output = lines_after(search->whole.output, search->got);
    size_t rest_lines = lines_count(rest), later_lines = lines_count(later_output);
    size_t got_lines = lines_count(search->got);
    if (!got_lines || rest_lines <= later_lines) return false;
    size_t lines = rest_lines - later_lines;
    struct bytes expected = lines_take(rest, lines);

    /* Lengths can add up by chance. */
    bool has_right_length = lines == got_lines;
    bool is_regular = has_right_length && lines * search->tests == search->answer.lines;
    struct bytes must_agree =
        has_right_length ? lines_take(later_output, CONFIRMING_LINES) : later_output;
    if (!is_regular && !lines_start_with(lines_after(rest, expected), must_agree)) return false;

    /* Lines that are merely missing may as well be the last of the test before. */
    if (lines > got_lines && search->failing > 1) {
        struct bytes last_lines = lines_skip(expected, lines - got_lines);
        if (lines_equal(last_lines, search->got)) return false;
    }
    search->expected = expected;
    return true;
}

static bool earlier_tests_pass_by_answer_before(struct one_test_search *search)
{
    if (search->failing == 1) return true;
    struct bytes answer = lines_before(search->answer.text, search->expected);
    return one_test_judge_first(search, search->failing - 1, answer).verdict == VERDICT_AC;
}

bool find_expected(struct one_test_search *search)
{
    const struct multi_answer *answer = &search->answer;
    bool have_earlier_passed = search->failing == 1 || search->earlier.verdict == VERDICT_AC;
    if (multi_answer_is_divided(answer)) {
        search->expected = multi_answer_part(answer, search->failing);
        search->knows_expected = have_earlier_passed;
        return search->knows_expected;
    }
    search->expected = lines_skip(answer->text, lines_count(search->earlier.output));
    if (find_end_of_expected(search))
        search->knows_expected = earlier_tests_pass_by_answer_before(search);
    if (search->knows_expected) return true;
    return one_test_has_checker(search) && have_earlier_passed;
}
