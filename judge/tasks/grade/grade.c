/* Chooses the submissions of this call, and has each problem's work assessed. */
#include "tasks/grade/grade.h"

#include "base/path.h"
#include "package/archive/unpack.h"
#include "process/guard.h"
#include "tasks/announce.h"
#include "tasks/grade/work.h"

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

static struct assess_request request_for(const struct course *course, struct assignment *assignment)
{
    const struct settings *settings = course->task->settings;
    struct assess_request request = {
        .problem = &assignment->problem,
        .rubric = &assignment->rubric,
        .reference = &assignment->reference,
        .engine = settings->engine,
        .takes_fingerprints = settings->takes_fingerprints,
        .diagnoses = !settings->no_diagnosis && !course->is_class,
    };
    request.engine.hidden = course->secrets.paths;
    return request;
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

static void add_run(const struct course *course, const struct assignment *assignment,
                    const struct work *work)
{
    const struct grade_task *task = course->task;
    struct run run = work->run;
    if (!course->is_class)
        settings_add_reruns(course->arena, task->settings, &run, task->path, assignment->where);
    run.submission = work->submission->name;
    run.hand_in = work->submission->hand_in;
    run.host = task->host;
    LIST_PUSH(course->arena, &course->report->runs, run);
}

static bool grade_assignment(struct course *course, struct assignment *assignment,
                             struct error *error)
{
    struct arena *arena = course->arena;
    struct assessment assessment = {.arena = arena, .request = request_for(course, assignment)};
    if (!assessment_open(&assessment, error)) return false;

    size_t count = course->submissions.count;
    struct work *works = NEW_ARRAY(arena, struct work, count);
    LIST(struct work *) pending = {0};
    for (size_t i = 0; i < count; i++) {
        struct work *work = &works[i];
        work->submission = &course->submissions.items[i];
        work->layout = work_find_layout(arena, work->submission, &assignment->layout);
        if (work->layout.status == LAYOUT_FOUND)
            LIST_PUSH(arena, &pending, work);
        else
            work->run = work_run_without_program(arena, work, &assignment->problem);
    }
    if (!work_assess(arena, &assessment, pending.items, pending.count, error)) return false;
    for (size_t i = 0; i < count; i++) add_run(course, assignment, &works[i]);
    return true;
}

static bool check_feedback(const struct course *course, struct error *error)
{
    struct strings names = {0};
    LIST_EACH (submission, course->submissions)
        strings_push(course->arena, &names, submission->name);
    return feedback_check(course->task->feedback, names, error);
}

bool grade_is_of_class(const struct grade_task *task)
{
    LOCAL_ARENA(arena);
    return path_is_folder(task->path) || unpack_stem(&arena, task->path);
}

bool task_grade(struct arena *arena, const struct grade_task *task, struct report *report,
                struct error *error)
{
    struct course course = {arena, task, report, .is_class = grade_is_of_class(task)};
    if (task->settings->fails_fast)
        return FAIL(error, "a grade needs every case; leave out --fail-fast");
    if (!course_open(&course, error) || !check_feedback(&course, error)) return false;
    strings_extend(arena, &report->notes, course.submissions.left_out);
    if (task->shard && !keep_shard(&course, error)) return false;
    warn_of_openings(&course);

    LIST_EACH (assignment, course.assignments)
        if (!grade_assignment(&course, *assignment, error)) return false;
    return true;
}
