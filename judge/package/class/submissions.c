/* Lists a class's submissions, unpacks those that are archives, and rules on links. */
#include "package/class/submissions.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "package/archive/unpack.h"
#include "package/class/download.h"
#include "package/class/student_files.h"
#include "package/common/listing.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct class_folder {
    const char *path, *real_path;
    const char *shown_path; /* the archive's, if it came as one */
    bool is_download;
};

/* A link could hand in what its owner was never meant to read. */
static const char *stray_link(struct arena *arena, const char *path)
{
    return str_format(arena, "%s: is a link to another's file; hand in the file itself", path);
}

static void add_sources(struct arena *arena, struct submission *submission, bool is_trusted)
{
    struct error error;
    if (!student_files_list(arena, submission->path, &submission->files, &error))
        submission->damage = str_copy(arena, error.message);
    const char *home = path_real(arena, submission->path);
    LIST_EACH (file, submission->files) {
        const char *path = path_join(arena, submission->path, *file);
        if (!is_trusted && !path_below(path_real(arena, path), home))
            submission->fault = stray_link(arena, path);
        if (student_file_is_source(*file)) strings_push(arena, &submission->sources, path);
    }
}

static struct submission read_submission(struct arena *arena, const char *path, bool is_trusted)
{
    struct submission submission = {.name = path_name(path), .path = path, .shown_path = path};
    if (path_is_folder(path)) {
        add_sources(arena, &submission, is_trusted);
    } else {
        submission.name = path_stem(arena, path);
        strings_push(arena, &submission.sources, path);
    }
    return submission;
}

struct submission submission_at(struct arena *arena, const char *path)
{
    return read_submission(arena, path, true);
}

static bool is_archive(struct arena *arena, const char *path)
{
    return path_is_file(path) && unpack_stem(arena, path);
}

static bool is_packed(struct arena *arena, const struct submission *submission)
{
    if (is_archive(arena, submission->path)) return true;
    if (submission->sources.count) return false;
    LIST_EACH (file, submission->files)
        if (unpack_stem(arena, *file)) return true;
    return false;
}

/* Moves the submission to a temporary copy, in which its archives are unpacked. */
static void unpack_submission(struct arena *arena, struct submission *submission)
{
    struct error error;
    const char *path = submission->path, *copy = scratch_folder(arena, "student", &error);
    bool is_whole = is_archive(arena, path);
    if (is_whole) submission->name = unpack_stem(arena, path);
    submission->sources = submission->files = (struct strings){0};
    bool is_copied = false;
    if (copy) {
        submission->path = copy = path_join(arena, copy, "files");
        is_copied = is_whole ? unpack_without_links(path, copy, DOWNLOAD_INNER_MAX_BYTES, &error)
                             : download_copy(path, copy, &error);
    }
    if (!is_copied) {
        submission->damage = str_copy(arena, error.message);
        return;
    }
    submission->damage = download_unpack_inner(arena, copy);
    add_sources(arena, submission, false);
}

struct submission submission_handed_in(struct arena *arena, const char *path)
{
    struct submission submission = read_submission(arena, path, false);
    if (!submission.fault && is_packed(arena, &submission)) unpack_submission(arena, &submission);
    return submission;
}

const char *submission_show_paths(struct arena *arena, const struct submission *submission,
                                  const char *text)
{
    if (!text || str_equal(submission->path, submission->shown_path)) return text;
    text = str_replace(arena, text, submission->path, submission->shown_path);
    /* The temporary folder may lie below the working one. */
    const char *relative = path_display(arena, submission->path);
    return str_replace(arena, text, relative, submission->shown_path);
}

/* ada.c and ada.py go by their whole names. */
static void tell_namesakes_apart(struct submissions *submissions)
{
    LOCAL_ARENA(arena);
    struct strings shared = {0};
    LIST_EACH (one, *submissions)
        for (const struct submission *other = submissions->items; other < one; other++)
            if (str_equal(one->name, other->name) ||
                str_equal(one->name, path_name(other->shown_path)))
                strings_push(&arena, &shared, one->name);
    LIST_EACH (one, *submissions)
        if (strings_contain(shared, one->name)) one->name = path_name(one->shown_path);
}

/* Where the link itself points, before any link that stands there is followed. */
static const char *first_hop(struct arena *arena, const char *link)
{
    char text[PATH_MAX] = "";
    if (readlink(link, text, sizeof text - 1) < 0) return link;
    const char *target = path_join(arena, path_folder(arena, link), str_copy(arena, text));
    const char *folder = path_real(arena, path_folder(arena, target));
    return path_join(arena, folder, path_name(target));
}

/* A class may be put together from links to where the work lies, but one student's link must not
 * lead to another's entry, nor pass some other kind of file off as a source. */
static void examine_link(struct arena *arena, struct submission *submission, const char *real_class)
{
    const char *path = submission->path;
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISLNK(status.st_mode)) return;
    const char *real = path_real(arena, path);
    bool is_disguised = !path_is_folder(path) && !str_equal(path_suffix(real), path_suffix(path));
    bool leads_to_class =
        path_below(real, real_class) || path_below(first_hop(arena, path), real_class);
    if (is_disguised || leads_to_class)
        submission->fault = stray_link(arena, path);
    else
        submission->link_target = real;
}

static void leave_out(struct arena *arena, struct submissions *submissions, const char *path,
                      const char *why)
{
    strings_push(arena, &submissions->left_out,
                 str_format(arena, "%s: left out, as %s", path, why));
}

/* Why the entry is nobody's work: NULL if it may be, and "" if that goes without saying. */
static const char *why_no_submission(struct arena *arena, const struct class_folder *class,
                                     const char *name)
{
    const char *path = path_join(arena, class->path, name);
    if (listing_is_clutter(name)) {
        bool is_mac_metadata = str_starts_with(name, "._");
        return student_file_is_source(name) && !is_mac_metadata ? "its name starts with a dot" : "";
    }
    if (path_is_folder(path) || student_file_is_source(name)) return NULL;
    if (!is_archive(arena, path)) return "it is no source in a known language";
    if (class->is_download) return "it is no part of the download";
    bool is_unpacked = path_is_folder(path_join(arena, class->path, unpack_stem(arena, name)));
    return is_unpacked ? "a folder has its name" : NULL;
}

static void add_entry(struct arena *arena, struct submissions *submissions,
                      const struct class_folder *class, const char *name)
{
    const char *path = path_join(arena, class->path, name);
    const char *shown_path = path_join(arena, class->shown_path, name);
    const char *why = why_no_submission(arena, class, name);
    if (why && *why) leave_out(arena, submissions, shown_path, why);
    if (why) return;

    struct submission submission = read_submission(arena, path, false);
    submission.shown_path = shown_path;
    submission.entry = path;
    examine_link(arena, &submission, class->real_path);
    if (!submission.sources.count && folder_has(path, GRADES_FILE)) {
        leave_out(arena, submissions, shown_path, "it holds a " GRADES_FILE " and no source");
        return;
    }
    if (!submission.fault && is_packed(arena, &submission)) unpack_submission(arena, &submission);
    LIST_PUSH(arena, submissions, submission);
}

static void add_student(struct arena *arena, struct submissions *submissions,
                        const struct download_student *student)
{
    struct submission submission = read_submission(arena, student->folder, false);
    submission.shown_path = student->name;
    submission.hand_in = student->hand_in;
    if (student->fault) submission.damage = student->fault;
    LIST_PUSH(arena, submissions, submission);
}

/* Whoever packs a class often packs its folder. Moodle's folder for a lone student is not that. */
static const char *unpack_class(struct arena *arena, const char *path, struct error *error)
{
    struct listing listing;
    const char *folder = scratch_folder(arena, "download", error);
    if (!folder || !unpack_without_links(path, folder, UNPACK_MAX_BYTES, error)) return NULL;
    if (!listing_read(arena, folder, &listing, error)) return NULL;
    bool is_wrapped = listing.folders.count == 1 && !listing.files.count;
    if (!is_wrapped || strstr(listing.folders.items[0], "_assignsubmission_")) return folder;
    return path_join(arena, folder, listing.folders.items[0]);
}

bool submissions_list(struct arena *arena, const char *path, struct strings problem_names,
                      struct submissions *submissions, struct error *error)
{
    struct download download;
    const char *folder = path_is_folder(path) ? path : unpack_class(arena, path, error);
    if (!folder || !download_read(arena, folder, problem_names, &download, error)) return false;
    struct class_folder class = {folder, path_real(arena, folder), path,
                                 .is_download = download.students.count > 0};
    LIST_EACH (student, download.students) add_student(arena, submissions, student);
    LIST_EACH (name, download.others) add_entry(arena, submissions, &class, *name);
    tell_namesakes_apart(submissions);
    if (submissions->count) return true;
    return FAIL(error,
                "%s: holds no submissions; each is NAME.c, NAME/ or NAME.zip, or is named as "
                "Moodle or Canvas does",
                path);
}

static bool holds_problem(struct arena *arena, const struct submission *submission,
                          const struct problem *problem, const char *where)
{
    if (!submission->entry) return false;
    if (where && path_is_same(where, submission->entry)) return true;
    const char *inner = problem->cases.count ? problem->cases.items[0].input_path : problem->folder;
    return path_below(path_real(arena, inner), path_real(arena, submission->entry)) != NULL;
}

void submissions_leave_out_problem(struct arena *arena, struct submissions *submissions,
                                   const struct problem *problem, const char *where)
{
    size_t kept = 0;
    LIST_EACH (submission, *submissions) {
        if (!holds_problem(arena, submission, problem, where)) {
            submissions->items[kept++] = *submission;
            continue;
        }
        leave_out(arena, submissions, submission->shown_path, "it holds the cases");
        strings_push(arena, &submissions->problem_entries, submission->entry);
    }
    submissions->count = kept;
}

void submissions_refuse_links_to(struct arena *arena, struct submissions *submissions,
                                 struct strings secrets)
{
    LIST_EACH (submission, *submissions) {
        const char *target = submission->link_target;
        if (!target) continue;
        LIST_EACH (secret, secrets)
            if (path_below(target, *secret) || path_below(*secret, target))
                submission->fault = stray_link(arena, submission->shown_path);
    }
}
