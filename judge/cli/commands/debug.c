/* `judge debug`: heads each case's stream with its name, and follows it with its verdict. */
#include "tasks/debug/debug.h"
#include "base/escape.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "report/runs.h"
#include "tasks/test/source_choice.h"

static bool opens_gdb, talks;

static const struct option_set debug_options = {
    "Debugging",
    (const struct option_row[]){
        {"gdb", 0, OPTION_FLAG, &opens_gdb,
         .help = "open gdb on the first case that fails, or on the only one"},
        {"talk", 0, OPTION_FLAG, &talks, .help = "play the interactor yourself, line by line"},
        {0},
    }};

static void show_start(const char *case_name)
{
    LOCAL_ARENA(arena);
    struct page page = output_page(&arena);
    page_printf(&page, STYLE_STRONG, "--- %s\n", escape_line(&arena, case_name));
    output_print(&page);
}

static void show_result(const struct result *result)
{
    LOCAL_ARENA(arena);
    struct page page = output_page(&arena);
    page_add_result(&page, result);
    output_print(&page);
}

static void show_summary(struct arena *arena, const struct run *run)
{
    struct page page = output_page(arena);
    const struct result *failure = run_first_failure(run);
    page_printf(&page, STYLE_PLAIN, "%s: ", escape_line(arena, run->solution));
    page_printf(&page, style_of_verdict(run->verdict), "%s", verdict_name(run->verdict));
    if (failure) page_printf(&page, STYLE_PLAIN, " on %s", escape_line(arena, failure->name));
    page_printf(&page, STYLE_PLAIN, " in the debug build\n");
    if (run->message) page_block(&page, 2, run->message);
    output_print(&page);
}

static enum exit_status run_debug(struct arena *arena, struct strings operands)
{
    struct error error;
    if (!source_choose(arena, &operands, &error)) return error_report(&error);
    struct settings settings = shared_settings(arena);
    struct debug_task task = {
        &settings,  operands.items[0], operand_at(operands, 1), opens_gdb, talks,
        show_start, show_result};
    struct run run;
    if (!task_debug(arena, &task, &run, &error)) return error_report(&error);
    show_summary(arena, &run);
    return run_exit_status(&run);
}

const struct command command_debug = {
    .name = "debug",
    .operands = "[SOURCE [PROBLEM]]",
    .max_operands = 2,
    .summary = "Run a checked build with -DLOCAL, and show all that it prints",
    .description =
        "Builds SOURCE with -g -DLOCAL, with run-time checks and without ONLINE_JUDGE.\n"
        "Runs the cases one by one, passes stdout and stderr on uncut, and gives each\n"
        "verdict and the line of a fault. In an interactive problem with no interactor,\n"
        "you talk to the solution yourself.",
    .examples = "judge debug --case 2\n"
                "judge debug a.cpp --gdb\n"
                "judge debug guess.py --talk",
    .option_sets = OPTION_SETS(&debug_options, &case_options, &limit_options, &checking_options,
                               &building_options),
    .run = run_debug,
};
