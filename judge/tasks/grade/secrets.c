/* Gathers the paths that are closed to a class. */
#include "tasks/grade/secrets.h"

#include "base/folder.h"
#include "base/path.h"
#include "package/class/submissions.h"
#include "tasks/grade/record.h"

#include <stdlib.h>

static bool covers(const struct secrets *secrets, const char *real)
{
    LIST_EACH (known, secrets->paths)
        if (path_below(real, *known)) return true;
    return false;
}

void secrets_add(struct secrets *secrets, const char *path)
{
    if (!path) return;
    const char *real = path_real(secrets->arena, path);
    if (!covers(secrets, real)) strings_push(secrets->arena, &secrets->paths, real);
}

/* A case may be a link out of its problem. Its folder stands for it, which keeps the list short. */
static void add_case_file(struct secrets *secrets, const char *path)
{
    if (!path) return;
    const char *real = path_real(secrets->arena, path);
    if (!covers(secrets, real)) secrets_add(secrets, path_folder(secrets->arena, real));
}

void secrets_add_problem(struct secrets *secrets, const struct problem *problem)
{
    const struct rules *rules = &problem->rules;
    LIST_EACH (folder, rules->private_folders) secrets_add(secrets, *folder);
    LIST_EACH (test_case, problem->cases) {
        add_case_file(secrets, test_case->input_path);
        add_case_file(secrets, test_case->answer_path);
    }
    LIST_EACH (checker, rules->checkers) secrets_add(secrets, checker->path);
    secrets_add(secrets, rules->interactor.path);
    LIST_EACH (solution, problem->material.solutions) secrets_add(secrets, solution->source.path);
}

void secrets_add_feedback(struct secrets *secrets)
{
    struct strings names;
    struct error ignored;
    if (!folder_list(secrets->arena, ".", &names, &ignored)) return;
    LIST_EACH (name, names) {
        bool has_grades = path_exists(path_join(secrets->arena, *name, GRADES_FILE));
        if (has_grades && str_starts_with(*name, "grades")) secrets_add(secrets, *name);
        if (str_ends_with(*name, RECORD_SUFFIX)) secrets_add(secrets, *name);
    }
}

void secrets_add_from_environment(struct secrets *secrets)
{
    const char *lines = getenv("JUDGE_HIDE");
    struct strings paths = str_split(secrets->arena, lines ? lines : "", "\n");
    LIST_EACH (path, paths) secrets_add(secrets, *path);
}
