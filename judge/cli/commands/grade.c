/* `judge grade`: prints an assessment or a class's table, and saves the feedback. */
#include "tasks/grade/grade.h"
#include "base/escape.h"
#include "cli/command.h"
#include "cli/feedback_options.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "report/assessment.h"

static const char *reference_path, *shard, *host, *only, *sources_folder;
static bool uses_points, lists;

static const struct option_set grade_options = {
    "Grading",
    (const struct option_row[]){
        {"ref", .kind = OPTION_FILE, .target = &reference_path, .value_name = "REF",
         .help = "the reference, or a folder with one for each problem [the problem's]"},
        {"points", .kind = OPTION_FLAG, .target = &uses_points,
         .help = "weigh the cases by an imported package's points"},
        {"only", .kind = OPTION_TEXT, .target = &only, .value_name = "NAME",
         .help = "grade this student again, and update the class's results"},
        {"sources", .kind = OPTION_FOLDER, .target = &sources_folder, .value_name = "DIR",
         .help = "only copy each student's sources there, for a plagiarism checker"},
        {"list", .kind = OPTION_FLAG, .target = &lists,
         .help = "only list the problems and submissions, for a script"},
        {"shard", .kind = OPTION_TEXT, .target = &shard, .value_name = "K/N",
         .help = "grade only the Kth of every N submissions, for `judge report` to merge"},
        {"host", .kind = OPTION_TEXT, .target = &host, .value_name = "NAME",
         .help = "record this as the machine of each run"},
        {0},
    },
};

/* After --only, that student alone. */
static void show(struct arena *arena, const struct report *report, struct strings regraded)
{
    struct page page = output_page(arena);
    struct ranking ranking = ranking_of(arena, report);
    if (regraded.count) {
        LIST_EACH (standing, ranking.standings)
            if (str_equal(standing->name, regraded.items[0]))
                page_add_assessment(&page, &ranking, standing);
    } else {
        page_add_ranking(&page, &ranking);
        page_add_alike(&page, report);
        LIST_EACH (note, report->notes)
            page_printf(&page, STYLE_WARNING, "%s\n", escape_line(arena, *note));
    }
    output_print(&page);
}

static enum exit_status only_look(struct arena *arena, const struct grade_task *task)
{
    struct error error;
    struct bytes list = {0};
    if (sources_folder && !task_grade_sources(arena, task, sources_folder, &error))
        return error_report(&error);
    if (lists && !task_grade_list(arena, task, &list, &error)) return error_report(&error);
    output_write(list);
    return EXIT_AS_EXPECTED;
}

static enum exit_status run_grade(struct arena *arena, struct strings operands)
{
    struct settings settings = shared_settings(arena);
    struct feedback_request feedback = *feedback_request();
    struct grade_task task = {
        .settings = &settings,
        .path = operands.items[0],
        .problems = {.items = operands.items + 1, .count = operands.count - 1},
        .reference = reference_path,
        .shard = shard,
        .host = host,
        .only = only,
        .uses_points = uses_points,
        .feedback = &feedback,
    };
    if (lists || sources_folder) return only_look(arena, &task);
    struct report report = {0};
    struct error error;
    if (!task_grade(arena, &task, &report, &error)) return error_report(&error);
    show(arena, &report, feedback.only);

    enum exit_status status = report_exit_status(&report);
    feedback.needs_folder = grade_is_of_class(&task) && !shard;
    if (!feedback_save(&feedback, &report, &error)) status = error_report(&error);
    if (status == EXIT_SOLUTION_FAILED && feedback.needs_folder)
        notice("grading is done; the exit status is 1, as not every submission is AC");
    return output_save(&report, status);
}

const struct command command_grade = {
    .name = "grade",
    .operands = "SUBMISSIONS [PROBLEM...]",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Give one source, or a whole class, a weighted grade",
    .description =
        "Marks compilation, interface, bugs, style, correctness, memory, time and leaks.\n"
        "Memory and time are held to a reference. One source gets its full assessment. A\n"
        "class is a folder or zip of NAME.c or NAME/, or a download of Moodle or Canvas.\n"
        "It gets a ranked table, and a new folder grades/ with a CSV and each student's\n"
        "feedback. The `grading` map of problem.yaml sets weights and ratios.",
    .examples = "judge grade mine.c n-puzzle\n"
                "judge grade class/ tests/ --ref model.c --html class.html\n"
                "judge grade download.zip hw/ --gradebook export.csv --late-penalty 10\n"
                "judge grade class/ moving-toy eight-digit  # class/NAME/moving-toy.c, ...",
    .option_sets = OPTION_SETS(&grade_options, &feedback_options, &limit_options, &checking_options,
                               &building_options, &worker_options, &case_options, &report_options),
    .run = run_grade,
};
