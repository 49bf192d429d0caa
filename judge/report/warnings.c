/* Picks the warnings about a problem, and joins them. */
#include "report/warnings.h"

const char *warnings_text(struct arena *arena, const struct report *report, const char *problem,
                          const char *separator)
{
    struct strings lines = {0};
    LIST_EACH (warning, report->warnings)
        if (!problem || !warning->problem || str_equal(warning->problem, problem))
            strings_push(arena, &lines, diagnostic_text(arena, warning));
    return str_join(arena, lines, separator);
}

void page_add_warnings(struct page *page, const struct report *report)
{
    LIST_EACH (warning, report->warnings)
        page_printf(page, STYLE_WARNING, "warning: %s\n",
                    diagnostic_text(page->text.arena, warning));
}
