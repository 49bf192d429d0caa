/* `judge listen`: prints a line for each problem that arrives. */
#include "tasks/listen/listen.h"
#include "base/path.h"
#include "cli/command.h"
#include "cli/output.h"

static struct listen_task task = {.port = ANY_COMPANION_PORT};

static const struct option_set listen_options = {
    "Listening",
    (const struct option_row[]){
        {"port", 0, OPTION_INTEGER, &task.port, "N",
         "listen on this port; 0 takes any [a free one of the extension's]", .max = MAX_PORT},
        {"template", 0, OPTION_FILE, &task.template_path, "FILE",
         .help = "start each solution from this file [an empty C++ program]"},
        {"pattern", 0, OPTION_TEXT, &task.pattern, "PATTERN",
         .help = "name each problem's folder so [{contest}/{name}]"},
        {"editor", 0, OPTION_WORDS, &task.editor, "COMMAND",
         .help = "open each source with this command, as in 'code {folder} {file}'"},
        {"once", 0, OPTION_FLAG, &task.ends_after_batch,
         .help = "end after one problem or one contest"},
        {0},
    },
};

static void show(const struct companion_problem *problem, const struct import *import,
                 const char *source_name)
{
    LOCAL_ARENA(arena);
    struct page page = output_page(&arena);
    size_t samples = problem->samples.count;
    page_printf(&page, STYLE_STRONG, "%s", path_join(&arena, import->folder, source_name));
    page_printf(&page, STYLE_PLAIN, "  %s, %zu sample%s\n", problem->name, samples,
                plural(samples));
    if (import->kept.count)
        page_printf(&page, STYLE_WARNING, "  kept your %s\n", str_join(&arena, import->kept, ", "));
    if (problem->is_interactive)
        page_printf(
            &page, STYLE_WARNING,
            "  interactive: its samples are in transcripts/, and are not judged. There, `judge "
            "debug`\n"
            "  lets you talk to a solution, and `judge new . --interactor` starts an interactor\n");
    output_print(&page);
}

static enum exit_status run_listen(struct arena *arena, struct strings operands)
{
    struct error error;
    task.folder = operand_at(operands, 0);
    task.has_editor = strings_contain(options_given(arena, &listen_options), "--editor");
    task.show = show;
    return task_listen(arena, task, &error) ? EXIT_AS_EXPECTED : error_report(&error);
}

const struct command command_listen = {
    .name = "listen",
    .operands = "[FOLDER]",
    .max_operands = 1,
    .summary = "Import problems from the Competitive Companion extension",
    .description =
        "Waits, on loopback only, for problems and contests from the browser. Each\n"
        "problem becomes FOLDER/CONTEST/NAME, with its samples, limits and address and a\n"
        "source from your template. A file that exists is never changed. A pattern may\n"
        "hold {site}, {contest}, {contest_id}, {name}, {letter} and {title}.",
    .examples = "judge listen ~/contests\n"
                "judge listen --pattern '{site}/{contest_id}/{letter}' --editor code\n"
                "judge listen --once --template ~/template.py",
    .option_sets = OPTION_SETS(&listen_options),
    .run = run_listen,
};
