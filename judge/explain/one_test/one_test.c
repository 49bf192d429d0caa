/* Finds the one failing test of many, in steps. Doubt at any step ends in no notes.
 *
 *     find_failing    lowers the count on the first line, to find the test and its output
 *     find_expected   finds its part of the answer
 *     find_input      proposes its part of the input
 *     confirm         checks that proposal by running tests alone and in another order
 *     view            makes the notes */
#include "explain/one_test/one_test.h"

#include "base/file.h"
#include "explain/one_test/find_expected.h"
#include "explain/one_test/find_failing.h"
#include "explain/one_test/find_input.h"
#include "explain/one_test/view.h"
#include "input/lines.h"
#include "input/multi_input.h"

enum { HEAD_BYTES = 64 }; /* enough for a count and the start of a test */
enum { FEW_TESTS = 3 };

static bool read_file(struct arena *arena, const char *path, struct bytes *contents)
{
    struct error ignored;
    return file_read(arena, path, PROBE_MAX_BYTES, contents, &ignored);
}

/* Most inputs that merely start with a count are ruled out here, with no run. */
static bool read_case(struct one_test_search *search, const struct test_case *test_case,
                      bool needs_answer)
{
    struct arena *arena = search->arena;
    struct bytes head = file_read_head(arena, test_case->input_path, HEAD_BYTES);
    search->tests = multi_input_count_tests(head);
    if (search->tests < 2) return false;

    struct bytes answer = bytes_of("");
    if (!read_file(arena, test_case->input_path, &search->input)) return false;
    if (test_case->answer_path && !read_file(arena, test_case->answer_path, &answer)) return false;
    search->body = lines_skip(search->input, 1);
    search->answer = multi_answer_read(arena, bytes_skip_bom(answer), search->tests);
    if (lines_count(search->body) < search->tests) return false;
    return !needs_answer || search->answer.lines >= search->tests;
}

/* It must fail again, with at least a line for each test in the answer or in the output. */
static bool run_whole_case(struct one_test_search *search)
{
    search->whole = one_test_judge_first(search, search->tests, search->answer.text);
    if (!search->whole.has_run || search->whole.verdict != VERDICT_WA) return false;
    if (search->answer.lines >= search->tests) return true;
    return lines_count(search->whole.output) >= search->tests;
}

static struct bytes line_at(struct bytes text, size_t index)
{
    return lines_take(lines_skip(text, index), 1);
}

/* Two or three lines may be queries that build on each other, and a program that forgets the
 * earlier ones passes every check. Only a right answer after the first, and unlike it, speaks for
 * separate tests. */
static bool may_be_queries(const struct one_test_search *search)
{
    const struct multi_answer *answer = &search->answer;
    size_t tests = search->tests;
    bool has_line_each = answer->lines == tests && lines_count(search->body) == tests;
    if (tests > FEW_TESTS || !has_line_each || answer->label) return false;
    if (search->failing == 1 || one_test_passes_alone(search)) return false;
    for (size_t line = 1; line < tests; line++) {
        struct bytes wanted = line_at(answer->text, line);
        bool is_right = lines_equal(wanted, line_at(search->whole.output, line));
        bool is_like_first = lines_equal(wanted, line_at(answer->text, 0));
        if (is_right && !is_like_first) return false;
    }
    return true;
}

static bool find_one_test(struct one_test_search *search)
{
    if (!run_whole_case(search)) return false;
    if (!find_failing(search)) return false;
    if (!find_expected(search)) return false;
    if (!find_input(search)) return false;
    return !may_be_queries(search);
}

static struct notes make_notes(struct arena *arena, const struct one_test_search *search,
                               const struct test_case *test_case)
{
    struct bytes input = one_test_input_of(search, search->failing);
    struct one_test_view view = {
        .engine = search->runner.engine,
        .program = search->runner.program,
        .test_case = test_case,
        .whole = &search->whole,
        .answer = search->answer.text,
        .test = search->failing,
        .tests = search->tests,
        .input_before = lines_before(search->input, input),
        .input = input,
        .got = one_test_as_first(search, search->got, search->failing),
        .expected = one_test_as_first(search, search->expected, search->failing),
        .knows_expected = search->knows_expected,
        .passes_alone = one_test_passes_alone(search),
        .errors = search->alone.outcome.errors,
    };
    return one_test_notes(arena, &view);
}

struct notes one_test_explain(const struct engine *engine, struct worker *worker,
                              struct arena *arena, const struct program *program,
                              const struct test_case *test_case)
{
    LOCAL_ARENA(local);
    struct notes notes = {0};
    if (engine->rules->interactor.path || engine->rules->max_passes > 1) return notes;
    struct one_test_search search = {.arena = &local, .input_path = test_case->input_path};
    bool needs_answer = !engine->checkers.count;
    if (!read_case(&search, test_case, needs_answer)) return notes;
    if (!probe_runner_open(&search.runner, &local, engine, worker, program, test_case))
        return notes;
    if (find_one_test(&search)) notes = make_notes(arena, &search, test_case);
    probe_runner_close(&search.runner);
    return notes;
}
