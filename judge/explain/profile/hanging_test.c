/* Lowers the count on the first line under a short limit, and confirms under the real one. */
#include "explain/profile/hanging_test.h"

#include "base/escape.h"
#include "base/file.h"
#include "explain/one_test/gallop.h"
#include "explain/one_test/probe.h"
#include "input/lines.h"
#include "input/multi_input.h"

#define LEAST_SHORT_LIMIT_US (100 * MILLISECOND)
#define MAX_CONFIRMING_US (2 * SECOND)
enum { HEAD_BYTES = 64, EXCERPT_LINES = 8, EXCERPT_WIDTH = 90 };

/* The short limit is this many times the cost of a run with no tests. */
enum { STARTS_IN_SHORT_LIMIT = 4 };

struct search {
    struct arena *arena;
    struct probe_runner runner;
    struct bytes input, body, answer;
    size_t tests;
    int64_t short_limit_us;
    struct probe earlier; /* the run with the most tests that ended */
};

static bool read_case(struct search *search, const struct test_case *test_case)
{
    struct arena *arena = search->arena;
    struct error ignored;
    search->tests =
        multi_input_count_tests(file_read_head(arena, test_case->input_path, HEAD_BYTES));
    if (search->tests < 2 || !test_case->answer_path) return false;
    if (!file_read(arena, test_case->input_path, PROBE_MAX_BYTES, &search->input, &ignored))
        return false;
    if (!file_read(arena, test_case->answer_path, PROBE_MAX_BYTES, &search->answer, &ignored))
        return false;
    search->body = lines_skip(search->input, 1);
    return lines_count(search->body) >= search->tests &&
           lines_count(search->answer) >= search->tests;
}

static struct probe run(struct search *search, size_t count, struct bytes tests, int64_t cpu_us)
{
    search->runner.test_case.limits.cpu_us = cpu_us;
    return probe_judge(&search->runner, search->arena, count, tests, NO_ANSWER);
}

static bool is_slow_within(size_t count, void *context)
{
    struct search *search = context;
    struct probe probe = run(search, count, search->body, search->short_limit_us);
    if (probe.has_run) search->earlier = probe;
    return !probe.has_run;
}

/* Right output for each earlier test shows that the first line does count tests. */
static bool earlier_tests_are_quick_and_right(const struct search *search, size_t test)
{
    const struct probe *earlier = &search->earlier;
    if (earlier->outcome.cpu_us > search->short_limit_us / 2) return false;
    if (lines_count(earlier->output) < test - 1) return false;
    return search->runner.engine->checkers.count ||
           lines_start_with(search->answer, earlier->output);
}

static bool runs_out_of_time(struct search *search, size_t count, struct bytes tests,
                             int64_t limit_us)
{
    search->runner.cpu_left_us = smaller(limit_us, MAX_CONFIRMING_US);
    return run(search, count, tests, limit_us).verdict == VERDICT_TLE;
}

/* By the layout of the input, or empty. */
static struct bytes input_of_test(const struct search *search, size_t test)
{
    size_t starts[2];
    struct token_lines lines = token_lines_read(search->arena, search->input.data);
    bool has_line_each = lines.count == search->tests + 1;
    if (has_line_each) return lines_take(lines_skip(search->body, test - 1), 1);
    if (multi_input_is_one_column(&lines) || !multi_input_divide_by_layout(&lines, test, starts, 2))
        return (struct bytes){0};
    return lines_take(lines_skip(search->body, starts[0]), starts[1] - starts[0]);
}

static struct notes find(struct search *search, struct arena *arena, int64_t limit_us)
{
    struct notes notes = {0};
    search->earlier = run(search, 0, search->body, smaller(limit_us, MAX_CONFIRMING_US / 2));
    if (!search->earlier.has_run || lines_count(search->earlier.output)) return notes;
    search->short_limit_us =
        larger(STARTS_IN_SHORT_LIMIT * search->earlier.outcome.cpu_us, LEAST_SHORT_LIMIT_US);
    size_t test = gallop_search(is_slow_within, search, 0, search->tests, 1);
    if (search->runner.cpu_left_us <= 0 || !earlier_tests_are_quick_and_right(search, test))
        return notes;

    struct bytes input = input_of_test(search, test);
    bool hangs_alone = input.length && runs_out_of_time(search, 1, input, limit_us);
    if (!hangs_alone && !runs_out_of_time(search, test, search->body, limit_us)) return notes;
    const char *text = str_format(
        arena, "test %zu of %zu is the first that hangs or takes too long", test, search->tests);
    if (!hangs_alone) {
        notes_add(arena, &notes, NOTE_REMARK, text);
        return notes;
    }
    int64_t line = (int64_t)bytes_count_lines(lines_before(search->input, input)) + 1;
    LIST_PUSH(arena, &notes, (struct note){NOTE_TEST, text, .line = line});
    notes_add(arena, &notes, NOTE_TEST_INPUT,
              escape_excerpt(arena, input, EXCERPT_LINES, EXCERPT_WIDTH));
    return notes;
}

struct notes hanging_test_explain(const struct subject *subject)
{
    LOCAL_ARENA(local);
    const struct rules *rules = subject->engine->rules;
    struct search search = {.arena = &local};
    if (rules->interactor.path || rules->max_passes > 1) return (struct notes){0};
    if (!read_case(&search, subject->test_case)) return (struct notes){0};
    if (!probe_runner_open(&search.runner, &local, subject->engine, subject->worker,
                           subject->program, subject->test_case))
        return (struct notes){0};
    struct notes notes = find(&search, subject->arena, subject->test_case->limits.cpu_us);
    probe_runner_close(&search.runner);
    return notes;
}
