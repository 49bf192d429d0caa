/* `judge verify`: prints a table for each problem as it is checked, and then a summary. */
#include "tasks/verify/verify.h"
#include "base/escape.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "package/package.h"
#include "report/grid.h"
#include "report/runs.h"

enum { MAX_SHOWN = 5 };

static bool reuses_results;

static const struct option_set verify_options = {
    "Verifying", (const struct option_row[]){
                     {"changed", 0, OPTION_FLAG, &reuses_results,
                      .help = "reuse the results whose program, case and rules are unchanged"},
                     {0},
                 }};

static void add_remarks(struct page *page, enum style style, const char *label,
                        struct strings remarks)
{
    size_t shown = page->is_verbose || remarks.count < MAX_SHOWN ? remarks.count : MAX_SHOWN;
    for (size_t i = 0; i < shown; i++) {
        page_printf(page, style, "  %s", label);
        page_printf(page, STYLE_PLAIN, "%s\n",
                    str_replace(page->text.arena, remarks.items[i], "\n", "\n    "));
    }
    if (shown < remarks.count)
        page_printf(page, STYLE_FAINT, "  and %zu more, which -v shows\n", remarks.count - shown);
}

static void show_problem(const struct verification *found)
{
    LOCAL_ARENA(arena);
    struct page page = output_page(&arena);
    if (found->runs.count) {
        page_add_runs(&page, found->runs.items, found->runs.count);
        page_add_grid(&page, found->runs.items, found->runs.count);
        page_printf(&page, STYLE_PLAIN, "\n");
    } else {
        page_printf(&page, STYLE_STRONG, "%s: %zu case%s, and no solutions %s\n",
                    escape_line(&arena, found->problem), found->case_count,
                    plural(found->case_count), found->solution_count ? "judged" : "to judge");
    }
    if (found->timing) add_remarks(&page, STYLE_PLAIN, "", STRINGS(found->timing));
    if (found->reuse) add_remarks(&page, STYLE_PLAIN, "", STRINGS(found->reuse));
    add_remarks(&page, STYLE_WARNING, LABEL_DUPLICATE, found->duplicates);
    add_remarks(&page, STYLE_WARNING, LABEL_SKIPPED, found->skipped);
    add_remarks(&page, STYLE_BAD, LABEL_FAULT, found->faults);
    page_printf(&page, STYLE_PLAIN, "\n");
    output_print(&page);
}

static enum exit_status run_verify(struct arena *arena, struct strings problems)
{
    struct error error;
    if (!problems.count && !package_list_all(arena, &problems, &error)) return error_report(&error);
    struct settings settings = shared_settings(arena);
    struct verify_task task = {&settings, problems, reuses_results, show_problem};
    struct report report = {0};
    struct strings faulty = task_verify(arena, &task, &report);

    struct page page = output_page(arena);
    if (report.runs.count) page_add_summary(&page, &report);
    if (faulty.count && (report.runs.count || problems.count > 1))
        page_printf(&page, STYLE_BAD, "%zu problem%s at fault: %s\n", faulty.count,
                    plural(faulty.count), escape_line(arena, str_join(arena, faulty, ", ")));
    output_print(&page);
    return output_save(&report, report_exit_status(&report));
}

const struct command command_verify = {
    .name = "verify",
    .operands = "[PROBLEM...]",
    .max_operands = SIZE_MAX,
    .summary = "Hold every solution of a problem to its expected verdict",
    .description =
        "Generates and validates the cases, judges each of the problem's own solutions,\n"
        "and holds it to the verdict that the problem expects. Suggests a time limit and\n"
        "points out duplicate cases; -v always adds the grid of solutions by groups.\n"
        "With no PROBLEM, verifies this folder, the problems in it, or all of problems/.\n"
        "Exits 1 if a solution is not as expected, and 2 if a problem is at fault.",
    .examples = "judge verify  # every problem here, or under problems/\n"
                "judge verify moving-toy --case hand --fail-fast\n"
                "judge verify contest/*/ --junit report.xml  # ICPC or Polygon packages",
    .option_sets = OPTION_SETS(&verify_options, &limit_options, &checking_options, &case_options,
                               &building_options, &worker_options, &report_options),
    .run = run_verify,
};
