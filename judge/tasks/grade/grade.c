/* Chooses the submissions of this call, has them graded, and makes a class's results of that. */
#include "tasks/grade/grade.h"

#include "base/path.h"
#include "model/twins.h"
#include "package/archive/unpack.h"
#include "process/guard/guard.h"
#include "report/writer.h"
#include "tasks/announce.h"
#include "tasks/grade/assignment.h"
#include "tasks/grade/feedback.h"
#include "tasks/grade/hand_back.h"
#include "tasks/grade/inventory.h"
#include "tasks/grade/record.h"

#include <string.h>

static bool parse_shard(struct arena *arena, const char *shard, int64_t *number, int64_t *count)
{
    struct strings parts = str_split(arena, shard, "/");
    if (parts.count != 2) return false;
    if (!parse_integer(parts.items[0], number) || !parse_integer(parts.items[1], count))
        return false;
    return *number >= 1 && *number <= *count;
}

static bool keep_shard(struct course *course, struct error *error)
{
    const char *shard = course->task->shard;
    struct submissions *submissions = &course->submissions;
    int64_t number, count;
    if (!parse_shard(course->arena, shard, &number, &count))
        return FAIL(error, "--shard takes K/N with K from 1 to N, such as 2/5, not '%s'", shard);
    size_t kept = 0;
    for (size_t i = (size_t)number - 1; i < submissions->count; i += (size_t)count)
        submissions->items[kept++] = submissions->items[i];
    submissions->count = kept;
    return true;
}

static bool keep_only(struct course *course, struct error *error)
{
    const char *name = course->task->only;
    struct submissions *submissions = &course->submissions;
    struct strings fitting = {0}, near = {0};
    struct submission found = {0};
    LIST_EACH (submission, *submissions) {
        if (strcasestr(submission->name, name))
            strings_push(course->arena, &near, submission->name);
        if (!hand_in_is_named(&submission->hand_in, submission->name, name)) continue;
        strings_push(course->arena, &fitting, submission->name);
        found = *submission;
        if (!str_equal(submission->name, name)) continue;
        fitting.count = 1;
        break;
    }
    if (fitting.count != 1) {
        struct strings shown = fitting.count ? fitting : near;
        return FAIL(error, "--only %s: no one submission has that name or ID; %s%s", name,
                    shown.count ? "try one of: " : "they are in " GRADES_FILE,
                    str_join(course->arena, shown, ", "));
    }
    submissions->items[0] = found;
    submissions->count = 1;
    return true;
}

static bool read_record(struct arena *arena, const struct grade_task *task, struct report *record,
                        struct error *error)
{
    struct feedback_request *feedback = task->feedback;
    if (task->shard || !grade_is_of_class(task))
        return FAIL(error, "--only takes the whole class, and no --shard");
    if (!feedback->folder) feedback->folder = record_newest_folder(arena);
    const char *path = record_path(arena, feedback->folder ? feedback->folder : "grades");
    if (!feedback->folder || !path_exists(path))
        return FAIL(error,
                    "%s: is not there, so --only has no results to update; grade the whole class "
                    "first, or name its folder with --feedback",
                    path);
    feedback->may_replace = true;
    return report_read_json(arena, path, record, error);
}

static void warn_of_openings(const struct course *course)
{
    struct arena *arena = course->arena;
    const struct grade_task *task = course->task;
    struct diagnostics warnings = {.arena = arena};
    const char *missing = guard_describe_missing(arena, guard_probe());
    if (task->settings->engine.no_guards)
        diagnostics_warn(&warnings, NULL, 0,
                         "graded with --no-guards, so a submission could read the answers");
    else if (missing)
        diagnostics_warn(&warnings, NULL, 0,
                         "%s has %s, so a submission could cheat or do harm; `judge doctor` says "
                         "what each guard needs",
                         task->host ? task->host : "this machine", missing);
    LIST_EACH (submission, course->submissions)
        if (submission->link_target && !submission->fault)
            diagnostics_warn(&warnings, submission->path, 0,
                             "is a link to %s, which is graded as this student's work",
                             submission->link_target);
    announce(arena, course->report, NULL, &warnings);
}

/* Before any work. */
static bool check_destinations(const struct course *course, struct error *error)
{
    struct arena *arena = course->arena;
    const struct feedback_request *feedback = course->task->feedback;
    struct strings names = {0};
    struct gradebook book = {0};
    LIST_EACH (submission, course->submissions) {
        struct gradebook_student student = {.name = submission->name,
                                            .hand_in = submission->hand_in};
        strings_push(arena, &names, submission->name);
        LIST_PUSH(arena, &book.students, student);
    }
    const char *problem = course->assignments.items[0]->problem.name;
    if (!hand_back_open(arena, feedback, problem, &book, error)) return false;
    return feedback_check(feedback, names, error);
}

static bool grade_all(const struct course *course, struct error *error)
{
    struct progress progress = progress_open(course->arena);
    LIST_EACH (assignment, course->assignments)
        if (!assignment_grade(course, *assignment, &progress, error)) return false;
    if (progress.resumed)
        notice("took %zu grade%s from an earlier call that was interrupted", progress.resumed,
               plural(progress.resumed));
    progress_forget(&progress);
    return true;
}

bool grade_is_of_class(const struct grade_task *task)
{
    LOCAL_ARENA(arena);
    if (task->feedback->gradescope) return false;
    return path_is_folder(task->path) || unpack_stem(&arena, task->path);
}

bool task_grade(struct arena *arena, const struct grade_task *task, struct report *report,
                struct error *error)
{
    struct course course = {arena, task, report, .is_class = grade_is_of_class(task)};
    struct report record = {0};
    if (task->settings->fails_fast)
        return FAIL(error, "a grade needs every case; leave out --fail-fast");
    if (task->shard && task->feedback->gradebook)
        return FAIL(error, "a shard cannot fill a gradebook; give --gradebook to `judge report`");
    bool guesses_record = task->only && !task->feedback->folder;
    if (task->only && !read_record(arena, task, &record, error)) return false;
    if (!course_open(&course, error) || !check_destinations(&course, error)) return false;
    if (guesses_record && !record_is_of_class(&record, course.submissions))
        return FAIL(error,
                    "%s: most of its students are not in %s; name the folder to update with "
                    "--feedback",
                    task->feedback->folder, task->path);
    strings_extend(arena, &report->notes, course.submissions.left_out);
    if (task->shard && !keep_shard(&course, error)) return false;
    if (task->only && !keep_only(&course, error)) return false;
    warn_of_openings(&course);

    if (!grade_all(&course, error)) return false;
    if (task->only) return record_update(arena, record, report, &task->feedback->only, error);
    twins_level(report);
    return true;
}

bool task_grade_list(struct arena *arena, const struct grade_task *task, struct bytes *list,
                     struct error *error)
{
    struct report report = {0};
    struct course course = {arena, task, &report, grade_is_of_class(task), .only_looks = true};
    if (!course_open(&course, error) || !check_destinations(&course, error)) return false;
    *list = inventory_list(&course);
    return true;
}

bool task_grade_sources(struct arena *arena, const struct grade_task *task, const char *folder,
                        struct error *error)
{
    struct report report = {0};
    struct course course = {arena, task, &report, grade_is_of_class(task), .only_looks = true};
    return course_open(&course, error) && inventory_copy_sources(&course, folder, error);
}
