/* `judge bundle`: prints the one file, if it passes its checks. */
#include "cli/bundling.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"

static enum exit_status run_bundle(struct arena *arena, struct strings operands)
{
    struct bundle bundle;
    enum exit_status status = bundling_make(arena, operands, &bundle);
    if (status == EXIT_AS_EXPECTED) output_write(bundle.contents);
    return status;
}

const struct command command_bundle = {
    .name = "bundle",
    .operands = "SOURCE [PROBLEM]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = "Print a solution as one file that is ready to paste",
    .description =
        "Copies the local headers of a C or C++ source, or the modules of a Python one,\n"
        "into it. Checks that the result is small enough, compiles alone and passes the\n"
        "problem's cases, and warns of what commonly fails online. A file that fails a\n"
        "check is not printed.",
    .examples = "judge bundle main.cpp -I ~/library > paste.cpp\n"
                "judge bundle main.c --for luogu  # compile it as Luogu does",
    .option_sets = OPTION_SETS(&bundle_options, &limit_options, &checking_options,
                               &building_options, &case_options, &worker_options),
    .run = run_bundle,
};
