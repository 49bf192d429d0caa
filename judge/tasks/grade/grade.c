/* Finds the submissions, the problems and their references, and has each problem assessed. */
#include "tasks/grade/grade.h"

#include "base/file.h"
#include "base/path.h"
#include "cases/reference.h"
#include "engine/outputs.h"
#include "lang/language.h"
#include "package/archive/unpack.h"
#include "package/class/rubric.h"
#include "package/class/submissions.h"
#include "package/package.h"
#include "process/guard.h"
#include "tasks/announce.h"
#include "tasks/grade/assess.h"
#include "tasks/grade/secrets.h"
#include "tasks/open.h"

/* One problem, with all that grading it takes. */
struct assignment {
    const char *where;
    struct problem problem;
    struct rubric rubric;
    struct source reference;
};

struct course {
    struct arena *arena;
    const struct grade_task *task;
    struct report *report;
    struct languages languages;
    bool is_class; /* else one source */
    struct submissions submissions;
    LIST(struct assignment *) assignments;
    struct secrets secrets;
};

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

static bool find_submissions(struct course *course, struct error *error)
{
    struct arena *arena = course->arena;
    const char *path = course->task->path;
    if (!languages_load(&course->languages, error)) return false;
    if (!settings_source(course->task->settings, path, &(struct source){0}, error)) return false;
    if (!course->is_class && unpack_stem(arena, path))
        return FAIL(error, "%s: is an archive; unpack it, and name the folder", path);
    if (!course->is_class)
        LIST_PUSH(arena, &course->submissions, submission_at(arena, path));
    else if (!submissions_list(arena, path, &course->submissions, error))
        return false;

    struct strings names = {0};
    LIST_EACH (submission, course->submissions) strings_push(arena, &names, submission->name);
    return feedback_check(course->task->feedback, names, error);
}

static bool is_handed_in(const struct course *course, const char *problem)
{
    LIST_EACH (submission, course->submissions)
        if (submission_names(submission, problem)) return true;
    return false;
}

/* Those that were named; else those of problems/ that were handed in; else one to be found. */
static struct strings problems_to_grade(const struct course *course)
{
    if (course->task->problems.count) return course->task->problems;
    struct strings all = {0}, found = {0};
    struct error ignored;
    if (package_list_all(course->arena, &all, &ignored))
        LIST_EACH (folder, all)
            if (is_handed_in(course, path_name(*folder)))
                strings_push(course->arena, &found, *folder);
    if (!found.count) strings_push(course->arena, &found, NULL);
    return found;
}

static bool find_reference(const struct course *course, struct assignment *assignment,
                           bool is_only_problem, struct error *error)
{
    const struct problem *problem = &assignment->problem;
    if (course->task->reference) {
        struct submission named = submission_at(course->arena, course->task->reference);
        const char *path =
            submission_source(course->arena, &named, problem, is_only_problem, error);
        return path && settings_source(course->task->settings, path, &assignment->reference, error);
    }
    const struct source *own = reference_choose(problem, (struct reference_request){0});
    if (!own)
        return FAIL(error,
                    "%s: has no reference to compare time and memory with; name one with --ref",
                    problem->name);
    assignment->reference = *own;
    return true;
}

static bool add_assignment(struct course *course, const char *where, bool is_only_problem,
                           struct error *error)
{
    struct arena *arena = course->arena;
    struct assignment *assignment = NEW(arena, struct assignment);
    struct problem *problem = &assignment->problem;
    struct open_request request = {OPEN_TO_JUDGE, where, course->submissions.items[0].path,
                                   &course->task->settings->overrides};
    assignment->where = where;
    if (!problem_open(arena, &request, problem, course->report, error)) return false;

    struct diagnostics diagnostics = {.arena = arena};
    if (!rubric_load(arena, problem, &assignment->rubric, &diagnostics, error)) return false;
    announce(arena, course->report, problem->name, &diagnostics);
    if (!find_reference(course, assignment, is_only_problem, error)) return false;
    LIST_EACH (other, course->assignments)
        if (str_equal((*other)->problem.name, problem->name))
            return FAIL(error, "%s: two problems have this name; grade them one at a time",
                        problem->name);
    LIST_PUSH(arena, &course->assignments, assignment);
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

/* Those of every problem are closed while any is graded. */
static void gather_secrets(struct course *course)
{
    struct secrets *secrets = &course->secrets;
    *secrets = (struct secrets){.arena = course->arena};
    if (course->is_class) secrets_add(secrets, course->task->path);
    LIST_EACH (assignment, course->assignments) {
        secrets_add_problem(secrets, &(*assignment)->problem);
        secrets_add(secrets, (*assignment)->reference.path);
    }
    if (!course->is_class) return;
    secrets_add(secrets, course->task->reference);
    secrets_add_feedback(secrets);
    secrets_add_from_environment(secrets);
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

static bool find_program(const struct course *course, const struct problem *problem,
                         const struct submission *submission, struct source *source,
                         struct error *error)
{
    struct arena *arena = course->arena;
    bool is_only_problem = course->assignments.count == 1;
    if (outputs_are_at(&problem->rules, submission->path) && !submission->fault)
        return settings_source(course->task->settings, submission->path, source, error);
    const char *path = submission_source(arena, submission, problem, is_only_problem, error);
    if (!path) return false;
    LOCAL_FD int readable = file_open(path, error);
    if (readable < 0 || !settings_source(course->task->settings, path, source, error)) return false;
    if (!path_is_folder(submission->path)) return true;

    /* All in its own folder is its to include, which the guards must be told. */
    struct strings folders = {0};
    strings_extend(arena, &folders, source->include_folders);
    strings_extend(arena, &folders, STRINGS(path_folder(arena, path), submission->path));
    source->include_folders = folders;
    source->path = submission_program(arena, submission, path);
    if (source->path != path && !source->language)
        source->language = language_of_file(course->languages, path)->name;
    return true;
}

static bool grade_assignment(struct course *course, struct assignment *assignment,
                             struct error *error)
{
    struct arena *arena = course->arena;
    const struct grade_task *task = course->task;
    size_t count = course->submissions.count;
    struct judged_solution *judged = NEW_ARRAY(arena, struct judged_solution, count);
    const char **lacks = NEW_ARRAY(arena, const char *, count); /* why each has no source */
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        struct error lack;
        if (find_program(course, &assignment->problem, &course->submissions.items[i],
                         &judged[found].source, &lack))
            found++;
        else
            lacks[i] = str_copy(arena, lack.message);
    }

    struct assess_request request = request_for(course, assignment);
    if (!assess(arena, &request, judged, found, error)) return false;
    for (size_t i = 0; i < count; i++) {
        const struct submission *submission = &course->submissions.items[i];
        struct run run = {.problem = assignment->problem.name,
                          .solution = submission->path,
                          .message = lacks[i],
                          .grade = {true, 0}};
        if (!lacks[i]) run = judged++->run;
        if (!course->is_class)
            settings_add_reruns(arena, task->settings, &run, task->path, assignment->where);
        run.submission = submission->name;
        run.host = task->host;
        LIST_PUSH(arena, &course->report->runs, run);
    }
    return true;
}

bool task_grade(struct arena *arena, const struct grade_task *task, struct report *report,
                struct error *error)
{
    struct course course = {arena, task, report, .is_class = path_is_folder(task->path)};
    if (task->settings->fails_fast)
        return FAIL(error, "a grade needs every case; leave out --fail-fast");
    if (!find_submissions(&course, error)) return false;

    /* All are opened first, so that a fault in the last does not waste the work on the others. */
    struct strings problems = problems_to_grade(&course);
    LIST_EACH (where, problems)
        if (!add_assignment(&course, *where, problems.count == 1, error)) return false;
    LIST_EACH (assignment, course.assignments)
        submissions_leave_out_problem(arena, &course.submissions, &(*assignment)->problem);
    if (!course.submissions.count)
        return FAIL(error, "%s: holds no submissions, only the problem", task->path);
    strings_extend(arena, &report->notes, course.submissions.left_out);
    if (task->shard && !keep_shard(&course, error)) return false;
    gather_secrets(&course);
    submissions_refuse_links_to(arena, &course.submissions, course.secrets.paths);
    warn_of_openings(&course);

    LIST_EACH (assignment, course.assignments)
        if (!grade_assignment(&course, *assignment, error)) return false;
    return true;
}
