/* Tries each way to build a work, has it marked, and names its files as the student knows them. */
#include "tasks/grade/work.h"

#include "base/path.h"
#include "package/class/student_files.h"
#include "tasks/grade/identity.h"

static void show_path(struct arena *arena, const struct work *work, const char **text)
{
    *text = submission_show_paths(arena, work->submission, *text);
}

static void show_paths(struct arena *arena, const struct work *work, struct run *run)
{
    show_path(arena, work, &run->solution);
    show_path(arena, work, &run->message);
    show_path(arena, work, &run->warnings);
    LIST_EACH (section, run->sections)
        LIST_EACH (note, section->notes) show_path(arena, work, note);
    LIST_EACH (result, run->results) {
        show_path(arena, work, &result->explanation.headline);
        LIST_EACH (note, result->explanation.notes) {
            show_path(arena, work, &note->text);
            show_path(arena, work, &note->file);
        }
    }
}

/* Round by round, so that the builds of one round share the workers. */
static void build_all(struct assessment *assessment, struct work **works,
                      struct judged_solution *solutions, size_t count)
{
    LOCAL_ARENA(arena);
    struct judged_solution *likeliest = NEW_ARRAY(&arena, struct judged_solution, count);
    for (size_t round = 0, pending = count; pending; round++) {
        pending = 0;
        for (size_t i = 0; i < count; i++) {
            const struct layout *layout = &works[i]->layout;
            if (round == layout->likeliest + 1) likeliest[i] = solutions[i];
            if (round && solutions[i].build.status != BUILD_REJECTED) continue;
            if (round >= layout->attempts.count) {
                solutions[i] = likeliest[i];
                continue;
            }
            solutions[i] = (struct judged_solution){.source = layout->attempts.items[round]};
            pending++;
        }
        assessment_build(assessment, solutions, count);
    }
}

static bool has_makefile(const struct submission *submission)
{
    LIST_EACH (file, submission->files)
        if (student_file_is_makefile(*file)) return true;
    return false;
}

/* What was chosen for a program may be why it failed. */
static void add_choices(struct arena *arena, struct work *work, const struct source *built,
                        bool has_command)
{
    struct run *run = &work->run;
    struct section *compilation = &run->sections.items[SECTION_COMPILATION];
    if (has_command || !path_is_folder(work->submission->path)) return;
    const char *choice = layout_describe(arena, work->submission, built);
    if (choice) strings_push(arena, &compilation->notes, choice);
    if (run->verdict == VERDICT_CE && has_makefile(work->submission))
        strings_push(arena, &compilation->notes,
                     "its makefile was not used, as the problem has no build command");
}

static void conclude(struct arena *arena, struct work *work, const struct judged_solution *solution,
                     const struct problem *problem)
{
    const char *damage = work->submission->damage;
    work->run = solution->run;
    work->run.work_hash = work->hash;
    work->run.likeness = identity_of_shape(&solution->source);
    /* What could not be read may be what it lacks. */
    if (damage && work->run.verdict == VERDICT_CE) {
        work->layout = (struct layout){.status = LAYOUT_UNCLEAR, .message = damage};
        work->run = work_run_without_program(arena, work, problem);
        return;
    }
    if (work->run.sections.count) {
        bool has_command = problem->rules.solution_additions.build_command.count > 0;
        add_choices(arena, work, &solution->source, has_command);
        if (damage)
            strings_push(arena, &work->run.sections.items[SECTION_COMPILATION].notes, damage);
    }
    show_paths(arena, work, &work->run);
}

bool work_assess(struct arena *arena, struct assessment *assessment, struct work **works,
                 size_t count, struct error *error)
{
    struct judged_solution *solutions = NEW_ARRAY(arena, struct judged_solution, count);
    build_all(assessment, works, solutions, count);
    if (!assessment_mark(assessment, solutions, count, error)) return false;
    for (size_t i = 0; i < count; i++)
        conclude(arena, works[i], &solutions[i], assessment->request.problem);
    return true;
}

struct run work_run_without_program(struct arena *arena, const struct work *work,
                                    const struct problem *problem)
{
    return (struct run){
        .problem = problem->name,
        .solution = work->submission->shown_path,
        .message = submission_show_paths(arena, work->submission, work->layout.message),
        .grade = {.is_known = work->layout.status == LAYOUT_MISSING},
    };
}
