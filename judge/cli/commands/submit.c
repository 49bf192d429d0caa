/* `judge submit`: bundles a solution, hands it in, and says where it went. */
#include "base/escape.h"
#include "cli/bundling.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "tasks/bundle/hand_in.h"

static struct hand_in_task task;

static const struct option_set submit_options = {
    "Submitting",
    (const struct option_row[]){
        {"command", 0, OPTION_WORDS, &task.command, "COMMAND",
         .help = "hand the file to this command [that of the configuration file]"},
        {"url", 0, OPTION_TEXT, &task.url, "URL", .help = "the problem's address [the problem's]"},
        {0},
    },
};

static void show(struct arena *arena, const struct hand_in_result *result)
{
    if (result->way == HANDED_TO_COMMAND) return;
    struct page page = output_page(arena);
    if (result->way == HANDED_TO_CLIPBOARD)
        page_printf(&page, STYLE_GOOD, "Copied to the clipboard.\n");
    else
        page_printf(&page, STYLE_PLAIN,
                    "Found no clipboard (wl-copy, xclip or xsel). The file to submit is %s\n",
                    escape_line(arena, result->path));
    if (result->url)
        page_printf(&page, STYLE_STRONG, "Submit it at %s\n", escape_line(arena, result->url));
    output_print(&page);
}

static enum exit_status run_submit(struct arena *arena, struct strings operands)
{
    struct error error;
    bool has_command = strings_contain(options_given(arena, &submit_options), "--command");
    if (!has_command && !hand_in_configured_command(arena, &task.command, &error))
        return error_report(&error);

    struct bundle bundle;
    enum exit_status status = bundling_make(arena, operands, &bundle);
    if (status != EXIT_AS_EXPECTED) return status;
    if (!bundling_confirm(&bundle)) return EXIT_SOLUTION_FAILED;

    struct hand_in_result result;
    if (!task_hand_in(arena, &task, &bundle, &result, &error)) return error_report(&error);
    show(arena, &result);
    return EXIT_AS_EXPECTED;
}

const struct command command_submit = {
    .name = "submit",
    .operands = "SOURCE [PROBLEM]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = "Bundle and judge a solution, then hand it to your submit command",
    .description =
        "Makes the checks of `judge bundle`, and refuses a solution that fails one. Then\n"
        "runs the command under `submit` in ~/.config/judge/config.yaml, with {file},\n"
        "{url}, {problem} and {language} filled in. With no command, it copies the file\n"
        "to the clipboard and prints the problem's address.",
    .examples = "judge submit main.cpp\n"
                "judge submit main.cpp --command 'oj submit {url} {file}'",
    .option_sets = OPTION_SETS(&submit_options, &bundle_options, &limit_options, &checking_options,
                               &building_options, &case_options, &worker_options),
    .run = run_submit,
};
