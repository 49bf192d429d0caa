/* `judge report`: prints saved reports, and saves them in other forms. */
#include "cli/command.h"
#include "cli/feedback_options.h"
#include "cli/output.h"
#include "report/assessment.h"
#include "report/audit.h"
#include "report/changes.h"
#include "report/runs.h"
#include "report/warnings.h"
#include "tasks/merge.h"

static void show(struct arena *arena, const struct report *report)
{
    struct page page = output_page(arena);
    struct report ungraded = {0};
    LIST_EACH (run, report->runs)
        if (!run_is_assessed(run)) LIST_PUSH(arena, &ungraded.runs, *run);
    if (ungraded.runs.count) page_add_runs(&page, ungraded.runs.items, ungraded.runs.count);
    if (ungraded.runs.count > 1 && !report->is_diff) page_add_summary(&page, &ungraded);
    struct ranking ranking = ranking_of(arena, report);
    page_add_ranking(&page, &ranking);
    page_add_alike(&page, report);
    LIST_EACH (audit, report->audits) page_add_audit(&page, audit);
    if (report->changes.count) page_printf(&page, STYLE_PLAIN, "\n");
    if (report->is_diff)
        page_add_changes(&page, report);
    else
        LIST_EACH (note, report->notes) page_block(&page, 0, *note);
    page_add_warnings(&page, report);
    LIST_EACH (fault, report->faults) page_printf(&page, STYLE_BAD, "%s\n", *fault);
    output_print(&page);
}

/* `judge report --json *.json` would replace the first report with the others. */
static bool keeps_first_of_glob(struct strings paths, const struct report *report,
                                struct error *error)
{
    const char *path = output_json_from_glob(paths);
    if (!path || !merge_lacks_runs_of(report, path)) return true;
    return FAIL(error,
                "%s: --json would overwrite it, and its runs are in none of the other reports; if "
                "a glob gave the name, put one for the result first, or else put --json last",
                path);
}

static enum exit_status run_report(struct arena *arena, struct strings paths)
{
    struct error error;
    struct report report = {0};
    if (!task_merge(arena, paths, &report, &error)) return error_report(&error);
    if (!output_check_destinations(&error)) return error_report(&error);
    if (!keeps_first_of_glob(paths, &report, &error)) return error_report(&error);
    show(arena, &report);

    enum exit_status status = report_exit_status(&report);
    if (!feedback_save(feedback_request(), &report, &error)) status = error_report(&error);
    return output_save(&report, status);
}

const struct command command_report = {
    .name = "report",
    .operands = "REPORT...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Merge saved JSON reports and render them",
    .description = "Reads reports that --json saved, and shows their runs together as text or in\n"
                   "any other form. Nothing is run. The exit status is that of the results.",
    .examples = "judge report run.json --html run.html\n"
                "judge report shard-*.json --junit all.xml --json all.json\n"
                "judge report class.json --feedback grades",
    .option_sets = OPTION_SETS(&report_options, &feedback_options),
    .checks_destinations = true,
    .shows_saved_results = true,
    .run = run_report,
};
