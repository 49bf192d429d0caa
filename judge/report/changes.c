/* Lists the changes of a diff, and sums them up. */
#include "report/changes.h"

#include "base/escape.h"
#include "report/explanation.h"

#include <string.h>

/* Without -v. */
enum { SHOWN_CHANGES = 20, SHOWN_DETAILS = 3 };

static const char *name_of(struct arena *arena, const struct report *report,
                           const struct change *change)
{
    const char *name = change->case_name && *change->case_name ? change->case_name : "(the build)";
    return report->runs.count > 2 ? str_format(arena, "%s  %s", change->solution, name) : name;
}

static void add_change(struct page *page, const struct change *change, const char *name, int width)
{
    struct arena *arena = page->text.arena;
    page_cell(page, change->is_regression ? STYLE_BAD : STYLE_GOOD, 12,
              change->is_regression ? "regression" : "change");
    page_cell(page, STYLE_STRONG, width + 2, name);
    page_cell(page, STYLE_PLAIN, 9, change_kind_names[change->kind]);
    const char *before = escape_line(arena, change->before);
    const char *after = escape_line(arena, change->after);
    if (change->kind != CHANGE_OUTPUT)
        page_printf(page, STYLE_PLAIN, "%s -> %s", before, after);
    else if (change->is_regression)
        page_printf(page, STYLE_PLAIN, "differs, and there is no answer to say which is right");
    else
        page_printf(page, STYLE_PLAIN, "differs%s",
                    str_equal(before, "AC") && str_equal(after, "AC") ? ", and both are accepted"
                                                                      : "");
    if (change->kind >= CHANGE_TIME && change->detail.headline)
        page_printf(page, STYLE_PLAIN, " (%s)", escape_line(arena, change->detail.headline));
    page_printf(page, STYLE_PLAIN, "\n");
}

/* Another verdict says that the output is another, so the two are shown and counted as one. */
static bool goes_with_verdict(const struct report *report, const struct change *change)
{
    size_t index = (size_t)(change - report->changes.items);
    if (!index || index == report->changes.count) return false;
    const struct change *earlier = change - 1;
    if (change->kind != CHANGE_OUTPUT || earlier->kind != CHANGE_VERDICT) return false;
    return !change->is_regression && str_equal(earlier->case_name, change->case_name) &&
           str_equal(earlier->solution, change->solution);
}

/* A diff of the two outputs stands in for the evidence of the new verdict. */
static void add_detail(struct page *page, const struct report *report, const struct change *change)
{
    struct arena *arena = page->text.arena;
    const struct note *diff = NULL;
    if (goes_with_verdict(report, change + 1)) diff = notes_find(change[1].detail.notes, NOTE_DIFF);
    if (diff && !page->is_verbose)
        page_block(page, 4, explanation_first_line(arena, &change->detail));
    else
        page_block(page, 4, explanation_text(arena, &change->detail));
    if (diff) page_block(page, 4, diff->text);
}

void page_add_changes(struct page *page, const struct report *report)
{
    struct arena *arena = page->text.arena;
    int64_t width = 0;
    LIST_EACH (change, report->changes)
        width =
            larger(width, (int64_t)utf8_width(escape_line(arena, name_of(arena, report, change))));
    size_t shown = 0, details = 0;
    for (int is_regression = 1; is_regression >= 0; is_regression--)
        LIST_EACH (change, report->changes) {
            if (change->is_regression != is_regression || goes_with_verdict(report, change))
                continue;
            if (shown++ >= SHOWN_CHANGES && !page->is_verbose) continue;
            add_change(page, change, name_of(arena, report, change), (int)smaller(width, 60));
            if (change->kind < CHANGE_TIME && (details++ < SHOWN_DETAILS || page->is_verbose))
                add_detail(page, report, change);
        }
    if (shown > SHOWN_CHANGES && !page->is_verbose)
        page_printf(page, STYLE_FAINT, "and %zu more; -v shows all\n", shown - SHOWN_CHANGES);
    LIST_EACH (note, report->notes)
        page_printf(page, STYLE_WARNING, "note: %s\n", escape_line(arena, *note));
}

void page_add_change_summary(struct page *page, const struct report *report, size_t cases,
                             size_t failing)
{
    size_t regressions = 0, others = 0;
    LIST_EACH (change, report->changes) {
        regressions += change->is_regression;
        others += !change->is_regression && !goes_with_verdict(report, change);
    }
    if (regressions)
        page_printf(page, STYLE_BAD, "%zu regression%s", regressions, plural(regressions));
    else
        page_printf(page, STYLE_GOOD, others ? "no regression" : "no change");
    if (others)
        page_printf(page, STYLE_PLAIN, " and %zu %schange%s", others, regressions ? "other " : "",
                    plural(others));
    page_printf(page, STYLE_PLAIN, " in %zu case%s", cases, plural(cases));
    if (failing) page_printf(page, STYLE_WARNING, "; both sides fail %zu", failing);
    page_printf(page, STYLE_PLAIN, "\n");
}
