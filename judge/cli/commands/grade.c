/* `judge grade`: prints an assessment or a class's table, and saves the feedback. */
#include "tasks/grade/grade.h"
#include "base/escape.h"
#include "cli/command.h"
#include "cli/feedback_options.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "report/assessment.h"

static const char *reference_path, *shard, *host;

static const struct option_set grade_options = {
    "Grading",
    (const struct option_row[]){
        {"ref", .kind = OPTION_FILE, .target = &reference_path, .value_name = "REF",
         .help = "the reference, or a folder with one for each problem [the problem's]"},
        {"shard", .kind = OPTION_TEXT, .target = &shard, .value_name = "K/N",
         .help = "grade only the Kth of every N submissions, for `judge report` to merge"},
        {"host", .kind = OPTION_TEXT, .target = &host, .value_name = "NAME",
         .help = "record this as the machine of each run"},
        {0},
    },
};

static enum exit_status run_grade(struct arena *arena, struct strings operands)
{
    struct settings settings = shared_settings(arena);
    struct grade_task task = {
        .settings = &settings,
        .path = operands.items[0],
        .problems = {.items = operands.items + 1, .count = operands.count - 1},
        .reference = reference_path,
        .shard = shard,
        .host = host,
        .feedback = feedback_request(),
    };
    struct report report = {0};
    struct error error;
    if (!task_grade(arena, &task, &report, &error)) return error_report(&error);

    struct page page = output_page(arena);
    struct ranking ranking = ranking_of(arena, &report);
    page_add_ranking(&page, &ranking);
    LIST_EACH (note, report.notes)
        page_printf(&page, STYLE_WARNING, "%s\n", escape_line(arena, *note));
    output_print(&page);

    enum exit_status status = report_exit_status(&report);
    bool wants_feedback = task.feedback->folder || (grade_is_of_class(&task) && !shard);
    if (wants_feedback && !feedback_save(task.feedback, &report, &error))
        status = error_report(&error);
    return output_save(&report, status);
}

const struct command command_grade = {
    .name = "grade",
    .operands = "SUBMISSIONS [PROBLEM...]",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Give one source, or a whole class, a weighted grade",
    .description =
        "Marks compilation, interface, bugs, style, correctness, memory and time, the\n"
        "last two against a reference. One source gets its full assessment. A folder of\n"
        "NAME.c, or of NAME/ with a source named for each problem, gets a ranked table,\n"
        "and a new folder grades/ with a CSV and a feedback file for each submission.\n"
        "The `grading` map of problem.yaml sets weights and ratios.",
    .examples = "judge grade mine.c n-puzzle\n"
                "judge grade class/ tests/ --ref model.c --html class.html\n"
                "judge grade class/ moving-toy eight-digit  # class/NAME/moving-toy.c, ...",
    .option_sets = OPTION_SETS(&grade_options, &feedback_options, &limit_options, &checking_options,
                               &building_options, &worker_options, &case_options, &report_options),
    .run = run_grade,
};
