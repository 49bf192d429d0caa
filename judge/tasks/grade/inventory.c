/* Lists a course's problems and submissions, and lays the sources out. */
#include "tasks/grade/inventory.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "package/class/student_files.h"

static void add(struct text *out, const char *kind, const char *value)
{
    text_add(out, kind);
    text_add_bytes(out, "", 1);
    text_add(out, value);
    text_add_bytes(out, "", 1);
}

static void add_problem(struct text *out, const struct assignment *assignment)
{
    struct arena *arena = out->arena;
    const struct problem *problem = &assignment->problem;
    bool is_one_file = assignment->where && path_is_file(assignment->where);
    add(out, "problem", path_real(arena, is_one_file ? assignment->where : problem->folder));
    if (is_one_file) return;
    LIST_EACH (folder, problem->rules.private_folders) {
        const char *real = path_real(arena, *folder);
        if (path_is_folder(real) && !path_below(real, path_real(arena, problem->folder)))
            add(out, "folder", real);
    }
}

struct bytes inventory_list(const struct course *course)
{
    struct text out = {.arena = course->arena};
    struct strings suffixes = {0};
    LIST_EACH (assignment, course->assignments) add_problem(&out, *assignment);
    LIST_EACH (entry, course->submissions.problem_entries) add(&out, "omit", path_name(*entry));
    LIST_EACH (submission, course->submissions) {
        add(&out, "submission", submission->name);
        if (submission->link_target && !submission->fault)
            add(&out, "follow", path_name(submission->entry));
        LIST_EACH (source, submission->sources) {
            if (strings_contain(suffixes, path_suffix(*source))) continue;
            strings_push(course->arena, &suffixes, path_suffix(*source));
            add(&out, "suffix", path_suffix(*source));
        }
    }
    return (struct bytes){out.data, out.length};
}

static bool copy_submission(const struct submission *submission, const char *folder,
                            struct error *error)
{
    LOCAL_ARENA(arena);
    struct strings paths = {0};
    strings_extend(&arena, &paths, submission->sources);
    LIST_EACH (file, submission->files)
        if (student_file_is_header(*file))
            strings_push(&arena, &paths, path_join(&arena, submission->path, *file));
    LIST_EACH (path, paths) {
        if (!path_is_file(*path)) continue;
        const char *name = path_below(*path, submission->path);
        const char *to = str_format(&arena, "%s/%s/%s", folder, submission->name,
                                    name && *name ? name : path_name(*path));
        if (!folder_make(path_folder(&arena, to), error)) return false;
        if (!file_copy(*path, to, WRITE_NEW, error)) return false;
    }
    return true;
}

bool inventory_copy_sources(const struct course *course, const char *folder, struct error *error)
{
    if (path_exists(folder))
        return FAIL(error, "%s: is there already; give --sources a new folder", folder);
    LIST_EACH (submission, course->submissions)
        if (!submission->fault && !copy_submission(submission, folder, error)) return false;
    notice("wrote each student's sources to %s, and graded nothing", folder);
    return true;
}
