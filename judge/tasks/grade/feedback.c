/* Names the files of feedback, and writes them. */
#include "tasks/grade/feedback.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "package/class/submissions.h"
#include "report/assessment.h"
#include "report/writer.h"

#include <errno.h>
#include <sys/stat.h>

enum { MAX_NAME_BYTES = 200 };

/* A saved report may give any name. One that is unfit for a file gets a hash, to stay unique. */
static const char *file_for(struct arena *arena, const char *folder, const char *name)
{
    const char *plain = str_replace(arena, escape_line(arena, name), "/", "_");
    plain = str_copy_bytes(arena, plain, utf8_prefix_length(plain, MAX_NAME_BYTES));
    if (!str_equal(plain, name))
        plain = str_format(arena, "%s-%.8s", plain, show_hash(hash_string(0, name)).text);
    return path_join(arena, folder, str_format(arena, "%s.txt", plain));
}

static bool is_free(const char *path, struct error *error)
{
    if (!path_exists(path)) return true;
    return FAIL(error,
                "%s: is there already; add --force to replace it, or name another folder "
                "with --feedback",
                path);
}

static bool all_are_free(const char *folder, struct strings names, struct error *error)
{
    LOCAL_ARENA(arena);
    if (!is_free(path_join(&arena, folder, GRADES_FILE), error)) return false;
    LIST_EACH (name, names)
        if (!is_free(file_for(&arena, folder, *name), error)) return false;
    return true;
}

bool feedback_check(const struct feedback_request *request, struct strings names,
                    struct error *error)
{
    if (!request->folder) return true;
    if (!request->may_replace && !all_are_free(request->folder, names, error)) return false;
    return folder_make(request->folder, error);
}

/* grades, or grades-2 if that is taken, and so on. */
static const char *make_new_folder(struct arena *arena, struct error *error)
{
    for (int number = 1;; number++) {
        const char *folder = number == 1 ? "grades" : str_format(arena, "grades-%d", number);
        if (mkdir(folder, 0777) == 0) return folder;
        if (errno == EEXIST) continue;
        error_set_errno(error, "%s: cannot make it; name another folder with --feedback", folder);
        return NULL;
    }
}

static bool save_all(struct arena *arena, const char *folder, enum write_mode mode,
                     const struct report *report, const struct ranking *ranking,
                     struct error *error)
{
    struct text table = {.arena = arena};
    report_write_csv(&table, report);
    struct bytes csv = {table.data, table.length};
    if (!file_write(path_join(arena, folder, GRADES_FILE), csv, mode, error)) return false;
    LIST_EACH (standing, ranking->standings) {
        LOCAL_ARENA(scratch);
        struct page page = {.text = {.arena = &scratch}};
        page_add_assessment(&page, ranking, standing);
        struct bytes text = {page.text.data, page.text.length};
        if (!file_write(file_for(&scratch, folder, standing->name), text, mode, error))
            return false;
    }
    return true;
}

bool feedback_save(const struct feedback_request *request, const struct report *report,
                   struct error *error)
{
    LOCAL_ARENA(arena);
    struct strings names = {0};
    struct ranking ranking = ranking_of(&arena, report);
    LIST_EACH (standing, ranking.standings) strings_push(&arena, &names, standing->name);
    if (!names.count)
        return FAIL(error,
                    "--feedback needs grades, and only the reports of `judge grade` have them");
    if (!feedback_check(request, names, error)) return false;

    const char *folder = request->folder ? request->folder : make_new_folder(&arena, error);
    enum write_mode mode = request->may_replace ? WRITE_REPLACE : WRITE_NEW;
    if (!folder || !save_all(&arena, folder, mode, report, &ranking, error)) return false;
    notice("wrote %s and %zu feedback file%s beside it", path_join(&arena, folder, GRADES_FILE),
           names.count, plural(names.count));
    return true;
}
