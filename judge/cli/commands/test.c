/* `judge test`: judges one solution, once or at every save. */
#include "tasks/test/test.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "lang/reuse/precompile.h"
#include "report/grid.h"
#include "report/runs.h"
#include "tasks/remember.h"
#include "tasks/test/keys.h"
#include "tasks/test/source_choice.h"
#include "tasks/test/watch.h"

static bool is_watching, remembers;
static struct arena failure_arena;
static const char *failed_case; /* the first of the last round, or NULL */

static const struct option_set remember_options = {
    "Remembering", (const struct option_row[]){
                       {"remember", 0, OPTION_FLAG, &remembers,
                        .help = "keep --tolerance, --ignore-case or --compare for this problem"},
                       {0},
                   }};

static const struct option_set test_options = {
    "Watching",
    (const struct option_row[]){
        {"watch", 'w', OPTION_FLAG, &is_watching,
         .help = "judge again whenever the source, its headers or its cases are saved; takes keys"},
        {0},
    }};

static void note_failure(const struct result *failure)
{
    arena_release(&failure_arena);
    failed_case = failure ? str_copy(&failure_arena, failure->name) : NULL;
}

/* `watched` may be NULL. */
static enum exit_status test_once(struct arena *arena, struct strings operands,
                                  struct strings *watched)
{
    struct settings settings = shared_settings(arena);
    struct page page = output_page(arena);
    struct test_task task = {&settings, operands.items[0], operand_at(operands, 1), page.is_verbose,
                             watched};
    struct report report = {0};
    struct error error;
    if (!task_test(arena, &task, &report, &error)) return error_report(&error);

    const struct run *run = report.runs.items;
    if (watched) note_failure(run_first_failure(run));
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

static bool on_key(int key, struct strings operands)
{
    LOCAL_ARENA(arena);
    struct settings settings = shared_settings(&arena);
    return keys_act(key, &settings, operands, failed_case);
}

static bool remember_comparison(struct arena *arena, struct strings operands, struct error *error)
{
    struct settings settings = shared_settings(arena);
    return task_remember(arena, &settings, operands.items[0], operand_at(operands, 1), error);
}

static enum exit_status run_test(struct arena *arena, struct strings operands)
{
    struct error error;
    if (!source_choose(arena, &operands, &error)) return error_report(&error);
    if (remembers && !remember_comparison(arena, operands, &error)) return error_report(&error);
    if (!is_watching) return test_once(arena, operands, NULL);
    return watch(arena, &(struct watcher){test_round, on_key, keys_help}, operands);
}

const struct command command_test = {
    .name = "test",
    .operands = "[SOURCE [PROBLEM]]",
    .max_operands = 2,
    .summary = "Compile a solution and judge it on every case",
    .description =
        "Compiles SOURCE, runs it on every case under the limits, and explains what fails.\n"
        "PROBLEM is a name under problems/, a package, an archive or any folder of cases.\n"
        "Left out, it is found from where SOURCE lies. With no SOURCE, the solution that\n"
        "was saved last in this folder is taken.",
    .examples = "judge test a.cpp  # the cases beside it, or in test/, tests/ or samples/\n"
                "judge test a.py cases/ -t 1.5 -m 512 -e 1e-6\n"
                "judge test a.cpp cases/ --checker check.cpp --case 7\n"
                "judge test Main.java package.zip --html report.html",
    .option_sets = OPTION_SETS(&limit_options, &checking_options, &remember_options, &case_options,
                               &building_options, &worker_options, &report_options, &test_options),
    .run = run_test,
};
