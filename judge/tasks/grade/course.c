/* Finds the submissions, the problems and their references, and what is closed to the class. */
#include "tasks/grade/course.h"

#include "base/path.h"
#include "cases/reference.h"
#include "engine/kinds/outputs.h"
#include "lang/language.h"
#include "package/archive/unpack.h"
#include "package/class/rubric.h"
#include "package/package.h"
#include "tasks/announce.h"
#include "tasks/grade/record.h"
#include "tasks/open.h"

static bool find_submissions(struct course *course, struct error *error)
{
    struct arena *arena = course->arena;
    const struct grade_task *task = course->task;
    struct languages languages;
    if (!languages_load(&languages, error)) return false;
    if (!settings_source(task->settings, task->path, &(struct source){0}, error)) return false;
    if (!course->is_class) {
        bool is_whole = path_is_folder(task->path) || unpack_stem(arena, task->path);
        LIST_PUSH(arena, &course->submissions,
                  is_whole ? submission_handed_in(arena, task->path)
                           : submission_at(arena, task->path));
        return true;
    }
    struct strings names = {0};
    LIST_EACH (where, task->problems)
        strings_push(arena, &names, path_name(path_real(arena, *where)));
    return submissions_list(arena, task->path, names, &course->submissions, error);
}

static bool is_handed_in(const struct course *course, const char *problem)
{
    LIST_EACH (submission, course->submissions)
        if (main_source_is_named(submission, problem)) return true;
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

struct layout course_find_layout(struct arena *arena, const struct submission *submission,
                                 const struct layout_request *request)
{
    if (submission->fault || !outputs_are_at(&request->problem->rules, submission->path))
        return layout_find(arena, submission, request);
    struct layout layout = {.main = submission->path};
    LIST_PUSH(arena, &layout.attempts, request->settings);
    layout.attempts.items[0].path = submission->path;
    return layout;
}

static bool find_reference(const struct course *course, struct assignment *assignment,
                           struct error *error)
{
    const struct problem *problem = &assignment->problem;
    const char *path = course->task->reference;
    if (path) {
        if (!settings_source(course->task->settings, path, &(struct source){0}, error))
            return false;
        struct submission named = submission_at(course->arena, path);
        struct layout layout = course_find_layout(course->arena, &named, &assignment->layout);
        if (layout.status != LAYOUT_FOUND) return FAIL(error, "%s", layout.message);
        assignment->reference = layout.attempts.items[layout.likeliest];
        return true;
    }
    /* Outputs take no time, and the authors' best may be far from the full score. */
    bool needs_total = problem->rules.points.is_open_ended && assignment->rubric.uses_points;
    if (problem->rules.is_output_only && !needs_total) return true;
    const struct source *own = reference_choose(problem, (struct reference_request){0});
    if (own) {
        assignment->reference = *own;
        return true;
    }
    const char *use =
        needs_total ? "whose total earns full marks" : "to compare time and memory with";
    return FAIL(error, "%s: has no reference %s; name one with --ref", problem->name, use);
}

static bool add_assignment(struct course *course, const char *where, struct error *error)
{
    struct arena *arena = course->arena;
    struct assignment *assignment = NEW(arena, struct assignment);
    struct problem *problem = &assignment->problem;
    struct open_request request = {course->only_looks ? OPEN_FOR_SAMPLES : OPEN_TO_JUDGE, where,
                                   course->submissions.items[0].path,
                                   &course->task->settings->overrides};
    assignment->where = where;
    if (!problem_open(arena, &request, problem, course->report, error)) return false;

    if (!rubric_load(arena, problem, &assignment->rubric, error)) return false;
    assignment->rubric.uses_points |= course->task->uses_points;
    struct diagnostics diagnostics = {.arena = arena};
    if (problem->rules.points.is_open_ended && !assignment->rubric.uses_points)
        diagnostics_warn(&diagnostics, NULL, 0,
                         "its scores have no maximum, so any valid output earns the marks; where "
                         "higher is better, --points weighs them against the reference's total");
    announce(arena, course->report, problem->name, &diagnostics);
    LIST_EACH (other, course->assignments)
        if (str_equal((*other)->problem.name, problem->name))
            return FAIL(error, "%s: two problems have this name; grade them one at a time",
                        problem->name);
    LIST_PUSH(arena, &course->assignments, assignment);
    return true;
}

static bool prepare_layout(const struct course *course, struct assignment *assignment,
                           struct error *error)
{
    struct layout_request *layout = &assignment->layout;
    layout->problem = &assignment->problem;
    LIST_EACH (other, course->assignments)
        if (*other != assignment)
            strings_push(course->arena, &layout->other_problems, (*other)->problem.name);
    return settings_source(course->task->settings, course->task->path, &layout->settings, error);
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
    if (!course->is_class && !course->task->feedback->gradescope) return;
    secrets_add(secrets, course->task->reference);
    secrets_add_feedback(secrets);
    const char *folder = course->task->feedback->folder;
    if (folder && path_exists(record_path(course->arena, folder)))
        secrets_add(secrets, record_path(course->arena, folder));
    secrets_add_from_environment(secrets);
}

bool course_open(struct course *course, struct error *error)
{
    struct arena *arena = course->arena;
    struct submissions *submissions = &course->submissions;
    if (!find_submissions(course, error)) return false;

    /* All are opened first, so that a fault in the last does not waste the work on the others. */
    struct strings problems = problems_to_grade(course);
    LIST_EACH (where, problems)
        if (!add_assignment(course, *where, error)) return false;
    LIST_EACH (each, course->assignments) {
        struct assignment *assignment = *each;
        if (!prepare_layout(course, assignment, error)) return false;
        if (!find_reference(course, assignment, error)) return false;
        submissions_leave_out_problem(arena, submissions, &assignment->problem, assignment->where);
    }
    if (!submissions->count)
        return FAIL(error, "%s: holds no submissions, only the problem", course->task->path);
    gather_secrets(course);
    submissions_refuse_links_to(arena, submissions, course->secrets.paths);
    return true;
}
