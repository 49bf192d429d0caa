/* Lays out the table of runs, and below it what went wrong in each. */
#include "report/runs.h"

#include "base/escape.h"
#include "report/case_scores.h"
#include "report/explanation.h"

#include <string.h>

enum { FAILURES_IN_FULL = 1, FAILURES_IN_BRIEF = 4, NAMES_LISTED = 12, WARNING_LINES = 8 };
enum { PASSES_SHOWN = 5 };
enum column { SOLUTION, VERDICT, PASSED, TIME, MEMORY, SCORE, REMARK, COLUMNS };

struct row {
    const char *cells[COLUMNS];
    enum style verdict_style;
};

static bool is_surprising(const struct run *run)
{
    return run_exit_status(run) != EXIT_AS_EXPECTED;
}

static const char *list_names(struct arena *arena, struct strings names)
{
    struct strings first = {names.items, names.count < NAMES_LISTED ? names.count : NAMES_LISTED,
                            0};
    return str_format(arena, "%s%s", escape_line(arena, str_join(arena, first, ", ")),
                      first.count < names.count ? ", ..." : "");
}

/* The length of the folder that all the solutions share. */
static size_t shared_prefix(const struct run *runs, size_t count)
{
    const char *first = runs[0].solution;
    size_t length = count > 1 ? strlen(first) : 0;
    for (size_t i = 1; i < count; i++)
        while (strncmp(first, runs[i].solution, length) != 0) length--;
    while (length && first[length - 1] != '/') length--;
    return length;
}

/* The row names the solution already, and has room for the cause alone. */
static const char *why_skipped(struct arena *arena, const struct run *run)
{
    return run->skip_cause ? str_format(arena, "not judged: %s", run->skip_cause) : "not judged";
}

static const char *remark_on(struct arena *arena, const struct run *run)
{
    const struct result *failure = run_first_failure(run);
    if (run->surprises.count && str_equal(run->expected, EXPECTED_ANYTHING))
        return run->verdict == VERDICT_CE ? "expected to compile" : "";
    if (run->surprises.count) return str_format(arena, "expected %s", run->expected);
    if (run->verdict == VERDICT_SKIP) return why_skipped(arena, run);
    if (!failure) return "";
    if (!run->expected || str_equal(run->expected, EXPECTED_ANYTHING) || is_surprising(run))
        return str_format(arena, "on %s", failure->name);
    return str_format(arena, "as expected, on %s", failure->name);
}

static const char *show_score(struct arena *arena, const struct run *run)
{
    if (run->relative.is_known) {
        const char *total =
            run->score.is_known ? str_format(arena, "score %.14g, ", run->score.value) : "";
        return str_format(arena, "%s%.2f%% of the best", total, run->relative.value);
    }
    if (!run->score.is_known) return "";
    if (!run->max_score.is_known) return str_format(arena, "%.6g points", run->score.value);
    return str_format(arena, "%.6g/%.6g points", run->score.value, run->max_score.value);
}

/* Where limits differ by case, the one that comes nearest to its own is shown. */
static double share_of_time(const struct result *result)
{
    return (double)result->outcome.cpu_us / (double)larger(result->limits.cpu_us, 1);
}

static double share_of_memory(const struct result *result)
{
    return (double)result->outcome.peak_bytes / (double)larger(result->limits.memory_bytes, 1);
}

static const char *use_of_limit(struct arena *arena, struct figure (*show)(int64_t), int64_t used,
                                int64_t limit)
{
    if (!limit) return str_copy(arena, show(used).text);
    return str_format(arena, "%s / %s", show(used).text, show(limit).text);
}

static struct row row_of(struct arena *arena, const struct run *run, size_t prefix)
{
    struct row row = {{run->solution + prefix, verdict_name(run->verdict), "", "", "",
                       show_score(arena, run), remark_on(arena, run)},
                      style_of_verdict(run->verdict)};
    if (run->expected && run->verdict != VERDICT_SKIP)
        row.verdict_style = is_surprising(run) ? STYLE_BAD : STYLE_GOOD;
    if (!run->results.count) return row;

    const struct result *slowest = run->results.items, *largest = slowest;
    LIST_EACH (result, run->results) {
        if (share_of_time(result) > share_of_time(slowest)) slowest = result;
        if (share_of_memory(result) > share_of_memory(largest)) largest = result;
    }
    size_t answered = run->results.count - run_count(run, VERDICT_RAN);
    if (answered)
        row.cells[PASSED] = str_format(arena, "%zu/%zu", run_count(run, VERDICT_AC), answered);
    if (!largest->outcome.peak_bytes) return row; /* nothing ran, as with outputs handed in */
    row.cells[TIME] =
        use_of_limit(arena, show_duration, slowest->outcome.cpu_us, slowest->limits.cpu_us);
    row.cells[MEMORY] =
        use_of_limit(arena, show_size, largest->outcome.peak_bytes, largest->limits.memory_bytes);
    return row;
}

static enum style style_of_cell(const struct row *row, int column)
{
    if (column == VERDICT) return row->verdict_style;
    return column == REMARK ? STYLE_FAINT : STYLE_PLAIN;
}

static void add_row(struct page *page, const struct row *row, const int *widths)
{
    int last = REMARK;
    while (!*row->cells[last]) last--;
    for (int column = 0; column <= last; column++) {
        if (!widths[column]) continue;
        bool is_figure = column >= PASSED && column <= SCORE;
        int width = column == last ? 0 : widths[column];
        if (is_figure) width = -widths[column];
        page_printf(page, STYLE_PLAIN, "  ");
        page_cell(page, style_of_cell(row, column), width, row->cells[column]);
    }
    page_printf(page, STYLE_PLAIN, "\n");
}

/* The runs of one problem share theirs, unless they were merged from several calls. */
static void add_caveats(struct page *page, const struct run *runs, size_t count)
{
    struct strings shown = {0};
    for (size_t i = 0; i < count; i++) {
        if (!runs[i].caveat || strings_contain(shown, runs[i].caveat)) continue;
        strings_push(page->text.arena, &shown, runs[i].caveat);
        page_printf(page, STYLE_PLAIN, ", ");
        page_cell(page, STYLE_WARNING, 0, runs[i].caveat);
    }
}

static void add_table(struct page *page, const struct run *runs, size_t count)
{
    struct arena *arena = page->text.arena;
    struct row *rows = NEW_ARRAY(arena, struct row, count);
    int widths[COLUMNS] = {0};
    size_t prefix = shared_prefix(runs, count), cases = 0;
    for (size_t i = 0; i < count; i++) {
        rows[i] = row_of(arena, &runs[i], prefix);
        if (runs[i].results.count > cases) cases = runs[i].results.count;
        for (int column = 0; column < COLUMNS; column++)
            widths[column] = (int)larger(
                widths[column], (int64_t)utf8_width(escape_line(arena, rows[i].cells[column])));
    }
    page_cell(page, STYLE_STRONG, 0, runs[0].problem);
    if (cases) page_printf(page, STYLE_PLAIN, ": %zu case%s", cases, plural(cases));
    add_caveats(page, runs, count);
    page_printf(page, STYLE_PLAIN, "\n");
    for (size_t i = 0; i < count; i++) add_row(page, &rows[i], widths);
}

static void add_result(struct page *page, const struct result *result, bool in_full)
{
    const struct explanation *explanation = &result->explanation;
    page_printf(page, style_of_verdict(result->verdict), "  %s", verdict_name(result->verdict));
    page_printf(page, STYLE_PLAIN, " on ");
    page_cell(page, STYLE_STRONG, 0, result->name);
    if (explanation->headline) page_printf(page, STYLE_PLAIN, ": %s", explanation->headline);
    page_printf(page, STYLE_PLAIN, "\n");
    if (in_full) page_block(page, 4, notes_text(page->text.arena, explanation->notes));
}

void page_add_result(struct page *page, const struct result *result)
{
    add_result(page, result, true);
}

/* A pass's warning has a line of its own. */
static struct notes streams_of(struct arena *arena, struct notes notes)
{
    struct notes streams = {0};
    LIST_EACH (note, notes)
        if (note->kind != NOTE_WARNING) LIST_PUSH(arena, &streams, *note);
    return streams;
}

static bool has_streams(struct notes notes)
{
    return notes_find(notes, NOTE_OUTPUT) || notes_find(notes, NOTE_STDERR) ||
           notes_find(notes, NOTE_TRANSCRIPT);
}

/* The cases that did not fail, and have an output, stderr or a transcript to show. */
static void add_passes(struct page *page, const struct run *run)
{
    struct arena *arena = page->text.arena;
    struct strings rest = {0};
    size_t shown = 0;
    LIST_EACH (result, run->results) {
        if (verdict_is_failure(result->verdict) || !has_streams(result->explanation.notes))
            continue;
        if (!page->is_verbose && shown++ >= PASSES_SHOWN) {
            strings_push(arena, &rest, result->name);
            continue;
        }
        struct result pass = *result;
        pass.explanation.notes = streams_of(arena, pass.explanation.notes);
        page_printf(page, STYLE_PLAIN, "\n");
        add_result(page, &pass, true);
    }
    if (rest.count)
        page_printf(page, STYLE_PLAIN, "  and %zu more (-v shows all): %s\n", rest.count,
                    list_names(arena, rest));
}

/* The first failure of each kind in full, a few more by their headlines, and the rest by name. */
static void add_failures(struct page *page, const struct run *run)
{
    struct arena *arena = page->text.arena;
    size_t shown[VERDICT_COUNT] = {0}, brief = 0;
    struct strings rest = {0};
    bool was_full = true;
    LIST_EACH (result, run->results) {
        if (!verdict_is_failure(result->verdict)) continue;
        bool in_full = page->is_verbose || shown[result->verdict]++ < FAILURES_IN_FULL;
        if (!in_full && brief++ >= FAILURES_IN_BRIEF) {
            strings_push(arena, &rest, result->name);
            continue;
        }
        if (in_full || was_full) page_printf(page, STYLE_PLAIN, "\n");
        add_result(page, result, in_full);
        was_full = in_full;
    }
    if (rest.count)
        page_printf(page, STYLE_PLAIN, "  and %zu more (-v shows all): %s\n", rest.count,
                    list_names(arena, rest));
}

static void add_every_case(struct page *page, const struct run *run)
{
    page_printf(page, STYLE_PLAIN, "\n");
    LIST_EACH (result, run->results) {
        bool has_run = result->verdict != VERDICT_SKIP;
        page_printf(page, style_of_verdict(result->verdict), "  %-4s",
                    verdict_name(result->verdict));
        page_printf(page, STYLE_PLAIN, " %9s %10s  ",
                    has_run ? show_duration(result->outcome.cpu_us).text : "",
                    has_run ? show_size(result->outcome.peak_bytes).text : "");
        page_printf(page, STYLE_PLAIN, "%s\n", escape_line(page->text.arena, result->name));
    }
}

/* Of the passes that come with a warning, the slowest. */
static void add_warning(struct page *page, const struct run *run, const char *owner)
{
    const struct result *worst = NULL;
    size_t count = 0;
    LIST_EACH (result, run->results) {
        if (verdict_is_failure(result->verdict)) continue;
        if (!notes_find(result->explanation.notes, NOTE_WARNING)) continue;
        if (!count++ || result->outcome.cpu_us > worst->outcome.cpu_us) worst = result;
    }
    if (!worst) return;
    struct arena *arena = page->text.arena;
    struct strings warnings = {0};
    LIST_EACH (note, worst->explanation.notes)
        if (note->kind == NOTE_WARNING) strings_push(arena, &warnings, note->text);
    page_printf(page, STYLE_WARNING, "  warning: %s (%son %s%s)\n", str_join(arena, warnings, "; "),
                owner, escape_line(arena, worst->name),
                count > 1 ? str_format(arena, " and %zu more", count - 1) : "");
}

static void add_details(struct page *page, const struct run *run, bool is_alone)
{
    struct arena *arena = page->text.arena;
    const char *name = escape_line(arena, run->solution);
    size_t unanswered = run_count(run, VERDICT_RAN);
    add_warning(page, run, is_alone ? "" : str_format(arena, "%s ", name));
    if (unanswered && is_alone)
        page_printf(page, STYLE_WARNING, "  %zu case%s had no answer to compare with\n", unanswered,
                    plural(unanswered));
    if (is_alone) page_add_case_scores(page, run);
    bool has_unmeant_failure = !run->expected && run_first_failure(run);
    if (!is_surprising(run) && !has_unmeant_failure && !page->is_verbose) {
        if (is_alone && !run->relative.is_known) add_passes(page, run);
        return;
    }

    if (!is_alone) page_printf(page, STYLE_STRONG, "\n%s\n", name);
    LIST_EACH (surprise, run->surprises) page_block(page, 2, *surprise);
    if (run->message && is_alone) page_printf(page, STYLE_PLAIN, "\n");
    if (run->message) page_block(page, 2, run->message);
    if (page->is_verbose && run->results.count) add_every_case(page, run);
    add_passes(page, run);
    add_failures(page, run);
    if (run->warnings) {
        page_printf(page, STYLE_WARNING, "\n  The compiler warned:\n");
        page_block(page, 4,
                   page->is_verbose
                       ? run->warnings
                       : escape_excerpt(arena, (struct bytes){run->warnings, strlen(run->warnings)},
                                        WARNING_LINES, 200));
    }
}

void page_add_runs(struct page *page, const struct run *runs, size_t count)
{
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && str_equal(runs[end].problem, runs[first].problem)) end++;
        if (first) page_printf(page, STYLE_PLAIN, "\n");
        add_table(page, runs + first, end - first);
        for (size_t i = first; i < end; i++) add_details(page, &runs[i], end - first == 1);
    }
}

void page_add_summary(struct page *page, const struct report *report)
{
    struct arena *arena = page->text.arena;
    struct strings failed = {0};
    size_t skipped = 0, total = report->runs.count;
    bool has_expectations = false;
    LIST_EACH (run, report->runs) {
        if (is_surprising(run)) strings_push(arena, &failed, run->solution);
        skipped += run->verdict == VERDICT_SKIP && !is_surprising(run);
        has_expectations |= run->expected != NULL;
    }
    size_t failures = failed.count;
    page_printf(page, failures ? STYLE_BAD : STYLE_GOOD, "%zu of %zu solution%s %s",
                total - failures - skipped, total, plural(total),
                has_expectations ? "as expected" : "passed");
    if (skipped) page_printf(page, STYLE_WARNING, ", %zu not judged", skipped);
    if (failures) page_printf(page, STYLE_PLAIN, "; not %s", list_names(arena, failed));
    page_printf(page, STYLE_PLAIN, "\n");
}
