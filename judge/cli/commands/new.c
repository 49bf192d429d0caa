/* `judge new`: lists the files of a new problem. */
#include "tasks/new.h"
#include "base/escape.h"
#include "cli/command.h"
#include "cli/output.h"

static enum exit_status run_new(struct arena *arena, struct strings operands)
{
    struct new_problem made;
    struct error error;
    if (!task_new(arena, operands.items[0], &made, &error)) return error_report(&error);

    struct page page = output_page(arena);
    LIST_EACH (file, made.files) page_printf(&page, STYLE_PLAIN, "%s\n", escape_line(arena, *file));
    page_printf(&page, STYLE_STRONG, "Next: judge verify %s%s\n", *made.folder == '-' ? "./" : "",
                escape_shell(arena, made.folder));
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
    .examples = "judge new two-sums",
    .option_sets = OPTION_SETS(NULL),
    .run = run_new,
};
