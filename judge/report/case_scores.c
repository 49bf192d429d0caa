/* Lists a run's scores beside the best. */
#include "report/case_scores.h"

#include "base/escape.h"
#include "model/open_score.h"

enum { SHOWN_CASES = 50 }; /* without -v */

static const char *show_score(struct arena *arena, struct score score, const char *otherwise)
{
    return score.is_known ? str_format(arena, "%.14g", score.value) : otherwise;
}

void page_add_case_scores(struct page *page, const struct run *run)
{
    struct arena *arena = page->text.arena;
    if (!run->relative.is_known) return;
    size_t count = run->results.count;
    size_t shown = page->is_verbose || count < SHOWN_CASES ? count : SHOWN_CASES;
    page_printf(page, STYLE_FAINT, "\n  %14s %14s %9s  case (%s is better)\n", "score", "best",
                "relative", run->objective == OBJECTIVE_MIN ? "lower" : "higher");
    for (const struct result *result = run->results.items; result < run->results.items + shown;
         result++)
        page_printf(page, STYLE_PLAIN, "  %14s %14s %8.2f%%  %s\n",
                    show_score(arena, result->score, verdict_name(result->verdict)),
                    show_score(arena, result->best, ""),
                    open_score_of_result(run->objective, result), escape_line(arena, result->name));
    if (shown < count)
        page_printf(page, STYLE_FAINT, "  and %zu more; -v shows all\n", count - shown);
}
