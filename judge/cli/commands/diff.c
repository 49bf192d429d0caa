/* `judge diff`: prints the changes between two versions. */
#include "tasks/diff/diff.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "report/changes.h"

static double time_percent = 10, memory_percent = 10;
static bool skips_groups;

// clang-format off
static const struct option_set diff_options = {"Comparing", (const struct option_row[]){
    {"time-threshold", 0, OPTION_NUMBER, &time_percent, "PERCENT",
     .help = "the smallest change of CPU time that counts [10]"},
    {"memory-threshold", 0, OPTION_NUMBER, &memory_percent, "PERCENT",
     .help = "the smallest change of memory that counts [10]"},
    {"fail-group", 0, OPTION_FLAG, &skips_groups,
     .help = "skip the rest of a group after a failure in it"},
    {0},
}};
// clang-format on

static enum exit_status run_diff(struct arena *arena, struct strings operands)
{
    struct settings settings = shared_settings(arena);
    struct diff_task task = {
        .settings = &settings,
        .before = operands.items[0],
        .after = operands.items[1],
        .where = operand_at(operands, 2),
        .time_percent = time_percent,
        .memory_percent = memory_percent,
        .skips_groups = skips_groups,
    };
    struct diff_result result;
    struct error error;
    if (!task_diff(arena, &task, &result, &error)) return error_report(&error);

    const struct report *report = &result.report;
    struct page page = output_page(arena);
    page_add_changes(&page, report);
    if (!result.fault)
        page_add_change_summary(&page, report, result.cases.compared, result.cases.failing);
    output_print(&page);
    if (!result.fault) return output_save(report, report_exit_status(report));
    error_set(&error, "%s", result.fault);
    return output_save(report, error_report(&error));
}

const struct command command_diff = {
    .name = "diff",
    .operands = "OLD NEW [PROBLEM]",
    .min_operands = 2,
    .max_operands = 3,
    .summary = "Show what changed between two versions of a solution",
    .description =
        "Each side is a source, a git REV:PATH, or a report saved with --json. Lists the\n"
        "verdicts, outputs, times and memory that changed, case by case. Two sources are\n"
        "run in turns until a difference of time is clear; against a saved report, time\n"
        "must double as well. Exits with 1 on a regression: a case that no longer passes,\n"
        "another output where there is no answer, or more time or memory.",
    .examples = "judge diff HEAD:a.cpp a.cpp  # since the last commit\n"
                "judge diff slow.cpp fast.cpp tests/\n"
                "judge diff before.json a.cpp",
    .option_sets = OPTION_SETS(&diff_options, &limit_options, &checking_options, &building_options,
                               &case_options, &worker_options, &report_options),
    .run = run_diff,
};
