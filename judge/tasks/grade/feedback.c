/* Names the files of feedback, and writes them. */
#include "tasks/grade/feedback.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "package/archive/zip.h"
#include "package/class/submissions.h"
#include "report/student.h"
#include "report/writer.h"
#include "tasks/grade/hand_back.h"
#include "tasks/grade/record.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#define GRADEBOOK_FILE "gradebook.csv"
#define ZIP_FILE "feedback.zip"
enum { MAX_NAME_BYTES = 200 };

struct saving {
    struct arena *arena;
    const struct feedback_request *request;
    const struct report *report;
    struct ranking ranking;
    const char *folder;
    enum write_mode mode;
};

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
    struct strings files = STRINGS(GRADES_FILE, GRADEBOOK_FILE, ZIP_FILE);
    LIST_EACH (file, files)
        if (!is_free(path_join(&arena, folder, *file), error)) return false;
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

static bool save_texts(const struct saving *saving, struct error *error)
{
    struct strings only = saving->request->only;
    LIST_EACH (standing, saving->ranking.standings) {
        if (only.count && !strings_contain(only, standing->name)) continue;
        LOCAL_ARENA(scratch);
        struct page page = {.text = {.arena = &scratch}};
        student_add_feedback(&page, &saving->ranking, standing, saving->request->late_penalty);
        const char *path = file_for(&scratch, saving->folder, standing->name);
        if (!file_write(path, bytes_of(text_string(&page.text)), saving->mode, error)) return false;
    }
    return true;
}

/* From the files as they stand, so that after --only it has the teacher's own remarks too. */
static bool save_zip(const struct saving *saving, struct error *error)
{
    struct arena *arena = saving->arena;
    struct zip_entries entries = {0};
    LIST_EACH (standing, saving->ranking.standings) {
        const char *name = standing_hand_in(standing).feedback_name;
        if (!name || *name == '/' || strstr(name, "../")) continue;
        const char *path = file_for(arena, saving->folder, standing->name);
        if (path_exists(path)) LIST_PUSH(arena, &entries, (struct zip_entry){name, .copied = path});
    }
    if (!entries.count) return true;
    const char *path = path_join(arena, saving->folder, ZIP_FILE);
    if (!zip_write(path, entries, saving->mode, error)) return false;
    notice("wrote %s, for the course system to hand out", path);
    return true;
}

static bool save_folder(const struct saving *saving, struct gradebook *book, struct error *error)
{
    struct arena *arena = saving->arena;
    const struct feedback_request *request = saving->request;
    struct text table = {.arena = arena};
    const char *path = path_join(arena, saving->folder, GRADES_FILE);
    record_save(saving->folder, saving->report, request->may_replace);
    report_write_csv(&table, saving->report);
    if (!file_write(path, bytes_of(text_string(&table)), saving->mode, error)) return false;
    if (!save_texts(saving, error)) return false;
    size_t count = saving->ranking.standings.count;
    if (request->only.count)
        notice("updated %s, and the feedback of %s", path, str_join(arena, request->only, ", "));
    else
        notice("wrote %s and %zu feedback file%s beside it", path, count, plural(count));
    if (!save_zip(saving, error)) return false;

    path = path_join(arena, saving->folder, GRADEBOOK_FILE);
    if (request->gradebook)
        return hand_back_gradebook(request, book, &saving->ranking, path, error);
    if (path_exists(path))
        warning("%s: has the earlier grades; give --gradebook to fill it in again", path);
    return true;
}

bool feedback_save(const struct feedback_request *request, struct report *report,
                   struct error *error)
{
    bool wants_folder = request->folder || request->needs_folder || request->gradebook;
    bool has_options = request->late_names.count || request->late_penalty > 0 || request->column ||
                       request->scale > 0;
    if (!wants_folder && !request->gradescope && !has_options) return true;
    LOCAL_ARENA(arena);
    struct saving saving = {&arena,          request,
                            report,          ranking_of(&arena, report),
                            request->folder, request->may_replace ? WRITE_REPLACE : WRITE_NEW};
    struct strings names = {0};
    struct gradebook book = {0};
    LIST_EACH (standing, saving.ranking.standings) strings_push(&arena, &names, standing->name);
    if (!names.count)
        return FAIL(
            error,
            "the options of feedback need grades, and only the reports of `judge grade` have them");
    if (!hand_back_prepare(&arena, request, report, &book, error)) return false;
    if (request->gradescope && !hand_back_gradescope(request, &saving.ranking, error)) return false;
    if (!wants_folder) return true;

    if (!feedback_check(request, names, error)) return false;
    if (!saving.folder) saving.folder = make_new_folder(&arena, error);
    return saving.folder && save_folder(&saving, &book, error);
}
