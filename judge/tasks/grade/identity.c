/* Hashes the terms of grading, a submission's files, and the shape of its sources. */
#include "tasks/grade/identity.h"

#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "engine/fingerprint.h"
#include "package/class/source_tokens.h"
#include "package/class/student_files.h"

/* Below this, honest programs are often the same. */
enum { MIN_SHAPE_TOKENS = 100 };

/* A file that is not there counts as such. */
static void add_file(uint64_t *hash, const char *path)
{
    struct error ignored;
    if (!path || !hash_path(hash, path, &ignored)) *hash = hash_string(*hash, "missing");
}

static void add_headers(uint64_t *hash, const char *folder)
{
    LOCAL_ARENA(arena);
    struct strings names = {0};
    struct error ignored;
    folder_list(&arena, folder, &names, &ignored);
    LIST_EACH (name, names)
        if (student_file_is_header(*name)) add_file(hash, path_join(&arena, folder, *name));
}

static void add_rubric(uint64_t *hash, const struct rubric *rubric, double full_score)
{
    double figures[] = {rubric->time.ratio, (double)rubric->time.floor, rubric->memory.ratio,
                        (double)rubric->memory.floor, full_score};
    *hash = hash_bytes(*hash, figures, sizeof figures);
    *hash = hash_bytes(*hash, rubric->weights, sizeof rubric->weights);
    add_file(hash, rubric->style_path);
}

static bool add_cases(uint64_t *hash, const struct problem *problem)
{
    struct error ignored;
    LIST_EACH (test_case, problem->cases) {
        double settings[] = {test_case->points, problem_case_feedback(problem, test_case)};
        *hash = hash_bytes(hash_string(*hash, test_case->name), settings, sizeof settings);
        if (!fingerprint_case(hash, test_case, &ignored)) return false;
    }
    return true;
}

uint64_t identity_of_terms(const struct course *course, const struct assessment *assessment)
{
    const struct problem *problem = assessment->request.problem;
    const struct source *additions = &problem->rules.solution_additions;
    const struct settings *settings = course->task->settings;
    struct error ignored;
    uint64_t hash = hash_strings(settings->engine.no_guards, settings->given_options);
    if (!fingerprint_rules(&hash, &assessment->engine, &ignored)) return 0;
    if (!add_cases(&hash, problem)) return 0;
    add_rubric(&hash, assessment->request.rubric, assessment->full_score);
    add_file(&hash, path_join(course->arena, problem->folder, "problem.yaml"));
    add_file(&hash, assessment->request.reference->path);
    add_file(&hash, additions->overlays);
    LIST_EACH (path, additions->added_files) add_file(&hash, *path);
    LIST_EACH (path, additions->graders.files) add_file(&hash, *path);
    LIST_EACH (folder, settings->overrides.include_folders) add_headers(&hash, *folder);
    add_headers(&hash, course->task->path);
    return hash;
}

/* A lone file may be named for its student. */
uint64_t identity_of_work(uint64_t terms, const struct submission *submission)
{
    LOCAL_ARENA(arena);
    struct strings paths = {0};
    struct error ignored;
    if (!submission->files.count) paths = submission->sources;
    LIST_EACH (file, submission->files)
        if (!student_file_is_document(*file))
            strings_push(&arena, &paths, path_join(&arena, submission->path, *file));
    uint64_t hash = terms;
    LIST_EACH (path, paths) {
        const char *name =
            paths.count > 1 ? path_below(*path, submission->path) : path_suffix(*path);
        hash = hash_string(hash, name);
        if (!hash_path(&hash, *path, &ignored)) return 0;
    }
    return terms ? hash : 0;
}

/* A sum, so that the files' names and order do not count. */
uint64_t identity_of_shape(const struct source *source)
{
    LOCAL_ARENA(arena);
    struct strings paths = {0};
    if (!source->members.count) strings_push(&arena, &paths, source->path);
    LIST_EACH (name, source->members)
        if (student_file_is_source(*name))
            strings_push(&arena, &paths, path_join(&arena, source->path, *name));
    uint64_t sum = 0;
    size_t count = 0;
    LIST_EACH (path, paths) {
        struct strings tokens = source_tokens(&arena, *path);
        sum += source_likeness(tokens);
        count += tokens.count;
    }
    return count >= MIN_SHAPE_TOKENS ? sum : 0;
}
