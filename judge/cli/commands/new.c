/* `judge new`: lists the files of a new problem. */
#include "tasks/new/new.h"
#include "base/escape.h"
#include "cli/command.h"
#include "cli/output.h"

static bool wants_subtasks, wants_checker, wants_interactor;

static const struct option_set new_options = {
    "Starts", (const struct option_row[]){
                  {"subtasks", 0, OPTION_FLAG, &wants_subtasks,
                   .help = "with groups and points, and cases made from an input.spec"},
                  {"checker", 0, OPTION_FLAG, &wants_checker,
                   .help = "with a checker; a problem that exists gets only that"},
                  {"interactor", 0, OPTION_FLAG, &wants_interactor,
                   .help = "an interactive problem; one that exists gets only the interactor"},
                  {0},
              }};

static bool choose_tool(enum new_tool *tool, struct error *error)
{
    *tool = NEW_NO_TOOL;
    if (wants_checker) *tool = NEW_CHECKER;
    if (wants_interactor) *tool = NEW_INTERACTOR;
    if (!wants_checker || !wants_interactor) return true;
    return FAIL(error, "an interactor does its own checking; leave out --checker");
}

static void add_next_step(struct page *page, const struct new_problem *made)
{
    struct arena *arena = page->text.arena;
    if (!made->added_tool) {
        page_printf(page, STYLE_STRONG, "Next: judge verify %s%s\n",
                    *made->folder == '-' ? "./" : "", escape_shell(arena, made->folder));
        return;
    }
    if (made->has_earlier_cases)
        page_printf(page, STYLE_WARNING,
                    "It gets each case's input. Move out any sample that is only a transcript.\n");
    page_printf(page, STYLE_STRONG, "Next: put this problem's rules in %s. Until then it %s.\n",
                escape_line(arena, made->added_tool),
                wants_interactor ? "plays \"guess the number\"" : "compares tokens");
}

static enum exit_status run_new(struct arena *arena, struct strings operands)
{
    struct new_problem made;
    struct error error;
    struct new_request request = {operands.items[0], .has_subtasks = wants_subtasks};
    if (!choose_tool(&request.tool, &error)) return error_report(&error);
    if (!task_new(arena, &request, &made, &error)) return error_report(&error);

    struct page page = output_page(arena);
    LIST_EACH (file, made.files) page_printf(&page, STYLE_PLAIN, "%s\n", escape_line(arena, *file));
    add_next_step(&page, &made);
    output_print(&page);
    return EXIT_AS_EXPECTED;
}

const struct command command_new = {
    .name = "new",
    .operands = "NAME",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Start a problem of your own from a small working one",
    .description = "Writes a problem that passes `judge verify`: its settings, statement, cases,\n"
                   "validator and generator, and a right and a wrong solution. They go in the\n"
                   "folder NAME or, in a tree that has problems/, solutions/ and testdata/, under\n"
                   "NAME in each of those.",
    .examples = "judge new two-sums\n"
                "judge new pairs --subtasks\n"
                "judge new guess --interactor\n"
                "judge new . --checker  # into the problem in this folder",
    .option_sets = OPTION_SETS(&new_options),
    .run = run_new,
};
