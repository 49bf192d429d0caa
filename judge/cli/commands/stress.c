/* `judge stress`: prints the findings of a search as they are made. */
#include "tasks/stress/stress.h"
#include "base/escape.h"
#include "base/file.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "report/runs.h"
#include "tasks/test/source_choice.h"

/* An input that the explanation of its failure would cut short is shown before it. */
enum { LINES_IN_EXPLANATION = 5, SHOWN_LINES = 40, SHOWN_WIDTH = 200 };

static struct stress_request request = {.bounds.first_seed = 1, .shrink_time_us = 30 * SECOND};

// clang-format off
static const struct option_set stress_options = {"Stress", (const struct option_row[]){
    {"where", 0, OPTION_TEXTS, &request.constraints, "CONSTRAINTS",
     .help = "bounds from the statement, as '1 <= n <= 2e5, 1 <= a <= 1e9'"},
    {"gen", 0, OPTION_FILE, &request.generator, "FILE",
     .help = "prints an input for the seed in its first argument [the problem's]"},
    {"gen-args", 0, OPTION_WORDS, &request.generator_args, "ARGS", .help = "for the generator, after the seed or with {seed}"},
    {"ref", 0, OPTION_FILE, &request.reference, "FILE", .help = "a solution that is right [the problem's]"},
    {"no-ref", 0, OPTION_FLAG, &request.no_reference, .help = "look only for crashes and overruns"},
    {"validator", 0, OPTION_FILE, &request.validator, "FILE",
     .help = "exits with 0 or 42 on a valid input [the problem's]"},
    {"seed", 0, OPTION_INTEGER, &request.bounds.first_seed, "N", .max = INT64_MAX - 1, .help = "the first seed [1]"},
    {"runs", 0, OPTION_INTEGER, &request.bounds.runs, "N", .min = 1, .max = INT64_MAX,
     .help = "stop after this many inputs"},
    {"duration", 0, OPTION_DURATION, &request.bounds.duration_us, "TIME",
     .help = "stop after this long [10s, unless --runs is given]"},
    {"slowest", 0, OPTION_FLAG, &request.bounds.keeps_slowest, .help = "save the three inputs that take longest"},
    {"shrink-time", 0, OPTION_DURATION, &request.shrink_time_us, "TIME", .help = "shrink for at most this long [30s]"},
    {"no-shrink", 0, OPTION_FLAG, &request.no_shrink, .help = "leave a failing input as it is"},
    {"save", 0, OPTION_FOLDER, &request.save_folder, "DIR", .help = "save cases here [with the problem's own]"},
    {"no-save", 0, OPTION_FLAG, &request.no_save, .help = "save nothing"},
    {0},
}};
// clang-format on

static void show_remark(enum style style, const char *line)
{
    LOCAL_ARENA(arena);
    struct page page = output_page(&arena);
    page_printf(&page, style, "%s\n", escape_line(&arena, line));
    output_print(&page);
}

static void show_input(struct bytes input)
{
    size_t lines = bytes_count_lines(input);
    if (lines <= LINES_IN_EXPLANATION || lines > SHOWN_LINES) return;
    LOCAL_ARENA(arena);
    struct page page = output_page(&arena);
    page_block(&page, 4, escape_excerpt(&arena, input, lines, SHOWN_WIDTH));
    output_print(&page);
}

static void show_run(const struct run *run)
{
    LOCAL_ARENA(arena);
    struct page page = output_page(&arena);
    const char *gap = run->results.count ? "\n" : "";
    page_printf(&page, STYLE_PLAIN, "%s", gap);
    page_add_runs(&page, run, 1);
    page_printf(&page, STYLE_PLAIN, "%s", gap);
    output_print(&page);
}

static enum exit_status run_stress(struct arena *arena, struct strings operands)
{
    struct error error;
    if (!source_choose(arena, &operands, &error)) return error_report(&error);
    struct settings settings = shared_settings(arena);
    struct stress_task task = {request, show_remark, show_input, show_run};
    task.request.settings = &settings;
    task.request.source = operands.items[0];
    task.request.where = operand_at(operands, 1);
    struct report report = {0};
    if (!task_stress(arena, &task, &report, &error)) error_report(&error);
    return output_save(&report, report_exit_status(&report));
}

const struct command command_stress = {
    .name = "stress",
    .operands = "[SOURCE [PROBLEM]]",
    .max_operands = 2,
    .summary = "Search for an input that a solution fails on, and shrink it",
    .description =
        "Runs SOURCE on inputs made from input.spec, or from a guess by the samples: small\n"
        "ones, the bounds, then the largest in many shapes, and C and C++ under sanitizers\n"
        "too. With a generator, it runs the inputs for the seeds 1, 2, 3, ... instead.\n"
        "The first that fails is shrunk, shown, and saved as a case with its answer.\n"
        "The generator, reference and validator default to the problem's own, or to gen.*\n"
        "and brute.* beside SOURCE. With no reference, it looks for crashes and overruns.",
    .examples = "judge stress a.cpp --where '1 <= n <= 2e5, 1 <= a <= 1e9'\n"
                "judge stress a.cpp --ref brute.cpp --gen gen.py\n"
                "judge stress mine.c moving-toy --runs 5000\n"
                "judge stress a.cpp --gen gen.py --gen-args 100000 --slowest",
    .option_sets = OPTION_SETS(&stress_options, &limit_options, &checking_options,
                               &building_options, &worker_options, &report_options),
    .run = run_stress,
};
