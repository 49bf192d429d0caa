/* Lowers the count on the first line, in search of the fewest tests that still fail. */
#include "explain/one_test/find_failing.h"

#include "base/file.h"
#include "explain/one_test/gallop.h"
#include "input/lines.h"

/* The search ends between these two runs. */
struct latest_runs {
    struct one_test_search *search;
    struct probe failed, not_failed;
};

/* All of an answer that cannot be divided. */
static struct bytes answer_to_first(const struct multi_answer *answer, size_t count)
{
    if (!multi_answer_is_divided(answer)) return answer->text;
    return lines_before(answer->text, multi_answer_part(answer, count + 1));
}

static bool shows_failure(const struct one_test_search *search, const struct probe *probe)
{
    if (probe->verdict != VERDICT_WA) return false;
    if (multi_answer_is_divided(&search->answer)) return true;
    /* An undivided answer may just be too long for the output, which is another complaint. */
    return str_equal(probe->message, search->whole.message);
}

static bool fails_within(size_t count, void *context)
{
    struct latest_runs *runs = context;
    struct one_test_search *search = runs->search;
    struct bytes answer = answer_to_first(&search->answer, count);
    struct probe probe = one_test_judge_first(search, count, answer);
    bool fails = shows_failure(search, &probe);
    if (fails)
        runs->failed = probe;
    else
        runs->not_failed = probe;
    return fails;
}

/* From the line of the first difference. It is right where every test has as many lines. */
static size_t guess_failing(const struct one_test_search *search)
{
    size_t line = (size_t)search->whole.position.line;
    if (one_test_has_checker(search) || !line || line > search->answer.lines) return 1;
    size_t test = 1 + (line - 1) * search->tests / search->answer.lines;
    return test < search->tests ? test : search->tests - 1; /* all together are known to fail */
}

bool find_failing(struct one_test_search *search)
{
    struct latest_runs runs = {
        .search = search,
        .failed = search->whole,
        .not_failed = {.has_run = true, .output = bytes_of("")},
    };
    search->failing = gallop_search(fails_within, &runs, 0, search->tests, guess_failing(search));
    search->earlier = runs.not_failed;
    if (!search->earlier.has_run) return false;

    /* The whole output must start with that of both runs. What lies between is the test's. */
    struct bytes through_failing =
        lines_take(search->whole.output, lines_count(runs.failed.output));
    search->got = lines_skip(through_failing, lines_count(search->earlier.output));
    if (!lines_equal(through_failing, runs.failed.output)) return false;
    if (!lines_equal(lines_before(through_failing, search->got), search->earlier.output))
        return false;

    /* A checker that always says the same would blame the first test, and no tests at all too. */
    bool goes_by_checker_message =
        one_test_has_checker(search) && !multi_answer_is_divided(&search->answer);
    if (search->failing == 1 && goes_by_checker_message) return !fails_within(0, &runs);
    return true;
}
