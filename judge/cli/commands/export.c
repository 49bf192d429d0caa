/* `judge export`: prints what was written, what it lacks, and what is left to do. */
#include "tasks/export/export.h"
#include "base/escape.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"

static struct export_task task;

static const struct option_row rows[] = {
    {"to", 0, OPTION_TEXT, &task.target, "FORMAT",
     .help = "icpc, icpc-legacy, domjudge, hydro, luogu, polygon or cms"},
    {"output", 'o', OPTION_FILE, &task.destination, "FILE",
     .help = "a .zip or .kpp file; any other name is a new folder"},
    {"force", 0, OPTION_FLAG, &task.replaces, .help = "replace the file if it is there"},
    {"allow-differences", 0, OPTION_FLAG, &task.allows_differences,
     .help = "write the package even if a solution fares otherwise on it"},
    {0},
};

static const struct option_set export_options = {"Export", rows};

static void add_list(struct page *page, enum style style, const char *title, struct strings items)
{
    struct arena *arena = page->text.arena;
    if (items.count) page_printf(page, style, "%s\n", title);
    LIST_EACH (item, items)
        page_printf(page, STYLE_PLAIN, "  %s\n", str_replace(arena, *item, "\n", "\n    "));
}

static void add_outcome(struct page *page, const struct export_result *result)
{
    const char *path = escape_line(page->text.arena, task.destination);
    if (!result->is_written) {
        page_printf(page, STYLE_BAD, "%s was not written; --allow-differences writes it\n", path);
        return;
    }
    page_printf(page, STYLE_STRONG, "wrote %s for %s: %zu case%s\n", path, result->target_title,
                result->case_count, plural(result->case_count));
    if (result->differences.count) return;
    if (result->compared_count)
        page_printf(page, STYLE_GOOD, "loaded it again: %zu solution%s judged as before\n",
                    result->compared_count, plural(result->compared_count));
    else
        page_printf(page, STYLE_WARNING, "loaded it again, but had no solution to try on it\n");
}

static enum exit_status run_export(struct arena *arena, struct strings operands)
{
    struct settings settings = shared_settings(arena);
    struct export_result result;
    struct error error;
    task.settings = &settings;
    task.where = operands.count ? operands.items[0] : ".";
    if (!task_export(arena, &task, &result, &error)) return error_report(&error);

    struct page page = output_page(arena);
    add_list(&page, STYLE_WARNING, "the package cannot express:", result.losses);
    add_list(&page, STYLE_WARNING, "left for you to do:", result.steps);
    add_list(&page, STYLE_BAD, "the package differs from the problem:", result.differences);
    add_outcome(&page, &result);
    output_print(&page);
    return result.differences.count ? EXIT_SOLUTION_FAILED : EXIT_AS_EXPECTED;
}

const struct command command_export = {
    .name = "export",
    .operands = "[PROBLEM] --to FORMAT -o FILE",
    .max_operands = 1,
    .summary = "Write a problem as a package for another judge",
    .description =
        "Writes the cases, limits, groups, checker, validators, solutions and statement\n"
        "of a problem in any format, and names what the target cannot express. Loads the\n"
        "package again, and judges each of the problem's solutions on both.\n"
        "Exits 1, and writes nothing, if one gets another verdict or score.",
    .examples = "judge export n-puzzle --to icpc -o npuzzle.zip\n"
                "judge export polygon.zip --to domjudge -o a.zip\n"
                "judge export . --to cms -o ../task -t 2  # a folder, with this time limit",
    .option_sets = OPTION_SETS(&export_options, &limit_options, &checking_options,
                               &building_options, &worker_options),
    .run = run_export,
};
