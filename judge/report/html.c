/* One self-contained page: the JSON report, with the style sheet and scripts of `page/` that
 * show it. The scripts put the report's strings into the page only as text. */
#include "base/embed.h"
#include "model/ranking.h"
#include "model/twins.h"
#include "report/explanation.h"
#include "report/markup.h"
#include "report/writer.h"

#define INCLUDE(file) EMBEDDED_FILE("report/page/" file)

EMBED(html_head, INCLUDE("head.html"));
EMBED(html_style, INCLUDE("page.css") INCLUDE("audit.css"));
EMBED(html_script,
      INCLUDE("pieces.js") INCLUDE("model.js") INCLUDE("address.js") INCLUDE("notes.js")
          INCLUDE("details.js") INCLUDE("filter.js") INCLUDE("plot.js") INCLUDE("grid.js")
              INCLUDE("paper.js") INCLUDE("audit.js") INCLUDE("header.js") INCLUDE("page.js"));

/* Each standing names its runs by their index in the report, or -1. */
static void add_standings(struct text *out, const struct report *report)
{
    LOCAL_ARENA(arena);
    struct ranking ranking = ranking_of(&arena, report);
    text_add(out, "[");
    LIST_EACH (standing, ranking.standings) {
        text_add(out, standing == ranking.standings.items ? "{" : ",{");
        if (standing->grade.is_known)
            text_printf(out, "\"rank\":%zu,\"grade\":%.14g,", standing->rank,
                        standing->grade.value);
        text_add(out, "\"runs\":[");
        for (size_t i = 0; i < ranking.problems.count; i++)
            text_printf(out, "%s%td", i ? "," : "",
                        standing->runs[i] ? standing->runs[i] - report->runs.items : -1);
        text_add(out, "]}");
    }
    text_add(out, "]");
}

/* For viewers that run no scripts, as some CI servers are. */
static void add_plain_summary(struct text *out, const struct report *report)
{
    LOCAL_ARENA(arena);
    struct text plain = {.arena = &arena};
    LIST_EACH (call, report->calls) text_line(&plain, "%s  %s", call->date, call->command);
    LIST_EACH (fault, report->faults) text_line(&plain, "Fault: %s", *fault);
    LIST_EACH (warning, report->warnings)
        text_line(&plain, "Warning: %s", diagnostic_text(&arena, warning));
    LIST_EACH (change, report->changes)
        text_line(&plain, "%s: %s of %s", change->is_regression ? "Regression" : "Change",
                  change_kind_names[change->kind], change->case_name);
    LIST_EACH (run, report->runs) {
        const struct result *failure = run_first_failure(run);
        text_line(&plain, "%-4s %s: %s", verdict_name(run->verdict), run->problem, run->solution);
        if (run->grade.is_known) text_printf(&plain, ", grade %g", run->grade.value);
        if (run->expected) text_printf(&plain, ", expected %s", run->expected);
        if (run->caveat) text_indent(&plain, "     ", run->caveat);
        if (run->message) text_indent(&plain, "     ", run->message);
        if (failure) text_indent(&plain, "     ", failure->name);
        if (failure) text_indent(&plain, "     ", explanation_text(&arena, &failure->explanation));
    }
    LIST_EACH (audit, report->audits)
        LIST_EACH (finding, audit->findings)
            text_line(&plain, "%s: %s", finding->is_weakness ? "Weak" : "Unproven",
                      audit_finding_line(&arena, finding));
    markup_add(out, text_string(&plain), plain.length, true);
}

/* The page shows the submissions that are alike among its notes. */
static void add_data(struct text *out, const struct report *report)
{
    LOCAL_ARENA(arena);
    struct report shown = *report;
    shown.notes = twins_describe_alike(&arena, report);
    strings_extend(&arena, &shown.notes, report->notes);
    report_write_json(out, &shown);
}

void report_write_html(struct text *out, const struct report *report)
{
    text_printf(out, "%s<style>\n%s</style>\n</head>\n", html_head, html_style);
    text_printf(out, "<body data-status=\"%d\">\n", report_exit_status(report));
    text_add(out, "<noscript><p>The grid and the plots need JavaScript.</p><pre>");
    add_plain_summary(out, report);
    text_add(out, "</pre></noscript>\n<script type=\"application/json\" id=\"report\">");
    add_data(out, report);
    text_add(out, "</script>\n<script type=\"application/json\" id=\"standings\">");
    add_standings(out, report);
    text_printf(out, "</script>\n<script>\n%s</script>\n</body>\n</html>\n", html_script);
}
