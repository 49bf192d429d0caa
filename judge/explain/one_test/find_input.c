/* Proposes where the tests start: by the problem's description, else by a guess at one, else by how
 * far the program reads, else in equal parts. */
#include "explain/one_test/find_input.h"

#include "base/path.h"
#include "explain/one_test/confirm.h"
#include "explain/one_test/gallop.h"
#include "input/find.h"
#include "input/lines.h"
#include "input/multi_input.h"

#include <assert.h>

enum { FOLDERS_ABOVE_CASE = 4 }; /* as in data/secret/group/1.in */
enum { MANY_TESTS = 8 };         /* too many for a wrong reading of the input to fit by chance */

/* Text of which the program is fed more or fewer lines, after a count of tests. */
struct feed {
    struct probe_runner *runner;
    size_t tests;
    struct bytes text;
};

static enum reading_end feed_lines(const struct feed *feed, size_t lines)
{
    return probe_feed(feed->runner, feed->tests, lines_take(feed->text, lines));
}

static bool are_enough_lines(size_t lines, void *context)
{
    return feed_lines(context, lines) != READING_WAITED;
}

/* How many lines the program reads for so many tests, from line `start` of the body. */
static size_t count_lines_read(struct one_test_search *search, size_t start, size_t tests)
{
    if (!tests) return 0;
    size_t body_lines = lines_count(search->body);
    size_t guess = tests * (body_lines / search->tests);
    struct feed feed = {&search->runner, tests, lines_skip(search->body, start)};
    return gallop_search(are_enough_lines, &feed, 0, body_lines - start, guess);
}

static size_t count_starts(const struct one_test_search *search)
{
    return search->last - search->first + 2;
}

/* A program that reads as it goes ends exactly when the pipe holds all its tests. One that stops
 * reading in the middle of a test would mislead us, and is known by not needing the last line. */
static bool divide_by_feeding(struct one_test_search *search)
{
    assert(search->tests > 1);
    size_t body_lines = lines_count(search->body);
    struct feed all = {&search->runner, search->tests, search->body};
    if (feed_lines(&all, body_lines) != READING_ENDED) return false;
    if (feed_lines(&all, body_lines - 1) != READING_WAITED) return false;

    size_t *starts = search->starts;
    starts[0] = count_lines_read(search, 0, search->first - 1);
    for (size_t i = 1; i < count_starts(search); i++)
        starts[i] = starts[i - 1] + count_lines_read(search, starts[i - 1], 1);
    return true;
}

static void choose_neighbours(struct one_test_search *search)
{
    size_t reach = NEIGHBOURS_AFTER_LEAK;
    search->first = search->failing > reach ? search->failing - reach : 1;
    search->last = search->failing + reach;
    if (search->last > search->tests) search->last = search->tests;
}

/* The top of the problem is not known here, so it looks in the folders above the case. A
 * description of some other input would fail to read this one, or to be confirmed by the runs. */
static const struct spec *find_written_spec(struct arena *arena,
                                            const struct one_test_search *search)
{
    if (!search->input_path) return NULL;
    struct spec_search place = {.source = search->runner.program->name};
    place.folder = path_absolute(arena, search->input_path);
    for (int level = 0; level < FOLDERS_ABOVE_CASE; level++) {
        struct error ignored;
        place.folder = path_folder(arena, place.folder);
        if (spec_locate(arena, &place)) return spec_find(arena, &place, &ignored);
    }
    return NULL;
}

bool find_input(struct one_test_search *search)
{
    LOCAL_ARENA(arena);
    choose_neighbours(search);
    size_t tests = search->tests, first = search->first, count = count_starts(search);
    struct token_lines lines = token_lines_read(&arena, search->input.data);
    bool has_line_each = lines.count == tests + 1;
    bool trusts_text = has_line_each || tests >= MANY_TESTS || !multi_input_is_one_column(&lines);
    bool reads_stdin = !search->runner.engine->rules->input_file;

    const struct spec *spec = find_written_spec(&arena, search);
    if (multi_input_divide_by_spec(spec, search->input, first, search->starts, count)) {
        if (confirm_starts(search)) return true;
    }
    if (trusts_text && multi_input_divide_by_layout(&lines, first, search->starts, count)) {
        if (confirm_starts(search)) return true;
    }
    if (!has_line_each && reads_stdin && divide_by_feeding(search)) return confirm_starts(search);
    if (trusts_text && multi_input_divide_evenly(&lines, tests, first, search->starts, count))
        return confirm_starts(search);
    return false;
}
