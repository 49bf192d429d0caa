/* `judge test`: judges one solution, once or at every save. */
#include "tasks/test/test.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "lang/precompile.h"
#include "report/grid.h"
#include "report/runs.h"
#include "tasks/test/watch.h"

static bool is_watching;

static const struct option_set test_options = {
    "Watching", (const struct option_row[]){
                    {"watch", 'w', OPTION_FLAG, &is_watching,
                     .help = "judge again whenever the source, its headers or its cases are saved"},
                    {0},
                }};

/* `watched` may be NULL. */
static enum exit_status test_once(struct arena *arena, struct strings operands,
                                  struct strings *watched)
{
    struct settings settings = shared_settings(arena);
    struct test_task task = {&settings, operands.items[0], operand_at(operands, 1), watched};
    struct report report = {0};
    struct error error;
    if (!task_test(arena, &task, &report, &error)) return error_report(&error);

    struct page page = output_page(arena);
    const struct run *run = report.runs.items;
    page_add_runs(&page, run, 1);
    if (run->score.is_known) page_add_grid(&page, run, 1);
    output_print(&page);
    return output_save(&report, report_exit_status(&report));
}

static enum exit_status test_round(struct arena *arena, struct strings operands,
                                   struct strings *watched)
{
    enum exit_status status = test_once(arena, operands, watched);
    precompile_pending();
    return status;
}

static enum exit_status run_test(struct arena *arena, struct strings operands)
{
    return is_watching ? watch(arena, test_round, operands) : test_once(arena, operands, NULL);
}

const struct command command_test = {
    .name = "test",
    .operands = "SOURCE [PROBLEM]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = "Compile a solution and judge it on every case",
    .description =
        "Compiles SOURCE, runs it on every case under the limits, and explains what fails.\n"
        "PROBLEM is a name under problems/, a package, an archive or any folder of cases.\n"
        "Left out, it is found from where SOURCE lies.",
    .examples = "judge test a.cpp  # the cases beside it, or in test/, tests/ or samples/\n"
                "judge test a.py cases/ -t 1.5 -m 512 -e 1e-6\n"
                "judge test a.cpp cases/ --checker check.cpp --case 7\n"
                "judge test Main.java package.zip --html report.html",
    .option_sets = OPTION_SETS(&limit_options, &checking_options, &case_options, &building_options,
                               &worker_options, &report_options, &test_options),
    .run = run_test,
};
