/* `judge completions`: prints the script for one shell. */
#include "cli/completions.h"
#include "base/file.h"
#include "cli/command.h"
#include "cli/output.h"

static enum exit_status run_completions(struct arena *arena, struct strings operands)
{
    struct error error;
    const char *script = completions_for(arena, operands.items[0], &error);
    if (!script) return error_report(&error);
    output_write(bytes_of(script));
    return EXIT_AS_EXPECTED;
}

const struct command command_completions = {
    .name = "completions",
    .operands = "bash|zsh|fish",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Print the completion script for a shell",
    .description = "`make install` and the Debian package put these where each shell finds them.",
    .examples = "source <(judge completions bash)\n"
                "judge completions fish | source",
    .option_sets = OPTION_SETS(NULL),
    .run = run_completions,
};
