/* `judge add`: shows what a solution makes of a new case, and says where the case went. */
#include "tasks/add.h"
#include "base/escape.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "report/runs.h"
#include "tasks/test/source_choice.h"

static const char *answer;
static bool accepts_output;

static const struct option_set add_options = {
    "The answer",
    (const struct option_row[]){
        {"answer", 0, OPTION_TEXT, &answer, "TEXT", .help = "save this as the answer"},
        {"accept", 0, OPTION_FLAG, &accepts_output,
         .help = "save the solution's output as the answer, without asking"},
        {0},
    }};

static void show_result(const struct result *result)
{
    LOCAL_ARENA(arena);
    struct page page = output_page(&arena);
    page_add_result(&page, result);
    output_print(&page);
}

static void show_saved(struct arena *arena, const struct add_task *task,
                       const struct added_case *added)
{
    struct page page = output_page(arena);
    const char *where = added->folder ? added->folder : task->where;
    page_printf(&page, STYLE_STRONG, "saved %s", escape_line(arena, added->input_path));
    page_printf(&page, STYLE_PLAIN, " with %s answer\n", added->has_answer ? "its" : "no");
    if (added->folder)
        page_printf(&page, STYLE_WARNING,
                    "it lies outside the package, which cannot take it, and is judged without the "
                    "package's settings\n");
    if (added->needs_answer)
        page_printf(&page, STYLE_PLAIN, "with --answer, it would go into the package\n");
    page_printf(&page, STYLE_PLAIN, "`judge test %s` runs it from now on\n",
                settings_test_arguments(arena, task->settings, task->source, where));
    output_print(&page);
}

static enum exit_status run_add(struct arena *arena, struct strings operands)
{
    struct error error;
    if (!source_choose(arena, &operands, &error)) return error_report(&error);
    struct settings settings = shared_settings(arena);
    struct add_task task = {&settings, operands.items[0], operand_at(operands, 1),
                            answer,    accepts_output,    show_result};
    struct added_case added;
    if (!task_add(arena, &task, &added, &error)) return error_report(&error);
    if (added.input_path)
        show_saved(arena, &task, &added);
    else
        notice("nothing was saved");
    return EXIT_AS_EXPECTED;
}

const struct command command_add = {
    .name = "add",
    .operands = "[SOURCE [PROBLEM]]",
    .max_operands = 2,
    .summary = "Save stdin as a new case, and show a solution's output on it",
    .description = "Reads an input from stdin, runs SOURCE on it, and saves it where `judge test`\n"
                   "finds it. On a terminal it asks whether to accept the output or to type the\n"
                   "answer. In a pipe it asks nothing. It overwrites no file.",
    .examples = "judge add  # paste the input, then press Ctrl-D\n"
                "echo 2 3 | judge add a.cpp --answer 5",
    .option_sets = OPTION_SETS(&add_options, &limit_options, &checking_options, &building_options),
    .run = run_add,
};
