/* `judge manual`: prints the manual page. */
#include "base/file.h"
#include "cli/command.h"
#include "cli/manual_page.h"
#include "cli/output.h"

static enum exit_status run_manual(struct arena *arena, struct strings operands)
{
    (void)operands;
    output_write(bytes_of(manual_page(arena)));
    return EXIT_AS_EXPECTED;
}

const struct command command_manual = {
    .name = "manual",
    .operands = "",
    .summary = "Print the manual page, in the format of man",
    .description = "`make install` and the Debian package put it where `man judge` finds it.",
    .examples = "judge manual | man -l -",
    .option_sets = OPTION_SETS(NULL),
    .run = run_manual,
};
