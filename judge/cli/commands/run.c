/* `judge run`: passes stdin through a solution, and says how that went. */
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "report/explanation.h"
#include "tasks/run_once.h"

static bool write_output(struct bytes piece)
{
    output_write(piece);
    return !output_has_failed();
}

static void show_figures(struct arena *arena, const struct result *result)
{
    const struct outcome *outcome = &result->outcome;
    struct page page = output_error_page(arena);
    page_printf(&page, style_of_verdict(result->verdict), "%s", verdict_name(result->verdict));
    page_printf(&page, STYLE_PLAIN, "  cpu %s / %s  wall %s  memory %s / %s\n",
                show_duration(outcome->cpu_us).text, show_duration(result->limits.cpu_us).text,
                show_duration(outcome->wall_us).text, show_size(outcome->peak_bytes).text,
                show_size(result->limits.memory_bytes).text);
    page_block(&page, 2, explanation_text(arena, &result->explanation));
    output_print_error(&page);
}

static enum exit_status run_run(struct arena *arena, struct strings operands)
{
    struct settings settings = shared_settings(arena);
    struct run_once_task task = {&settings, operands.items[0], write_output};
    struct result result;
    struct error error;
    if (!task_run_once(arena, &task, &result, &error)) return error_report(&error);
    if (result.verdict == VERDICT_CE)
        notice("CE: %s does not compile:\n%s", task.source,
               explanation_text(arena, &result.explanation));
    else
        show_figures(arena, &result);
    return run_exit_status(&(struct run){.verdict = result.verdict});
}

const struct command command_run = {
    .name = "run",
    .operands = "SOURCE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Run a solution once under the limits, from stdin to stdout",
    .description =
        "Compiles SOURCE and runs it on all of stdin. Its output goes to stdout when it\n"
        "has ended; its stderr, and then its verdict, time and memory, go to stderr.",
    .examples = "judge run a.cpp < 1.in\n"
                "python3 gen.py | judge run a.cpp -t 500ms -m 64 > out.txt",
    .option_sets = OPTION_SETS(&limit_options, &building_options),
    .run = run_run,
};
