/* Gathers a download's entries by student, copies them, and gives files their own names back. */
#include "package/class/download.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "package/archive/unpack.h"
#include "package/class/download_names.h"
#include "package/class/student_files.h"
#include "package/common/listing.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { INNER_MAX_ARCHIVES = 20 };

struct entry {
    const char *path;
    struct download_name name;
};

struct entries {
    struct entry *items;
    size_t count, capacity;
};

/* A name such as hw_2024_01_ada.c may fit Canvas's by chance, but then most do not, or one number
 * stands for several students. */
static bool is_download(struct entries entries, size_t other_count)
{
    LIST_EACH (one, entries) {
        if (one->name.hand_in.system == SYSTEM_MOODLE) return true;
        for (const struct entry *other = entries.items; other < one; other++) {
            bool shares_id = str_equal(one->name.hand_in.id, other->name.hand_in.id);
            if (shares_id && !str_equal(one->name.student, other->name.student)) return false;
            if (shares_id &&
                str_equal(one->name.hand_in.feedback_name, other->name.hand_in.feedback_name))
                return false;
        }
    }
    return entries.count > other_count;
}

static bool copy_file(const char *from, const char *to, struct error *error)
{
    LOCAL_ARENA(arena);
    return folder_make(path_folder(&arena, to), error) && file_copy(from, to, WRITE_NEW, error);
}

bool download_copy(const char *from, const char *to, struct error *error)
{
    LOCAL_ARENA(arena);
    struct strings files = {0};
    if (!student_files_list(&arena, from, &files, error) || !folder_make(to, error)) return false;
    const char *home = path_real(&arena, from);
    LIST_EACH (file, files) {
        const char *path = path_join(&arena, home, *file);
        if (!path_below(path_real(&arena, path), home)) continue;
        if (!copy_file(path, path_join(&arena, to, *file), error)) return false;
    }
    return true;
}

static bool copy_entry(struct arena *arena, const struct entry *entry, const char *folder,
                       struct error *error)
{
    if (!str_equal(path_real(arena, entry->path), entry->path))
        return FAIL(error, "%s: is a link, which no download holds", path_name(entry->path));
    if (path_is_folder(entry->path)) return download_copy(entry->path, folder, error);
    return copy_file(entry->path, path_join(arena, folder, entry->name.file), error);
}

/* Whether the name is the student's own after all: it is a problem's, another file would get the
 * same, or another file uses it. */
static bool keeps_name(struct arena *arena, const char *folder, struct strings names,
                       const char *name, struct strings problem_names)
{
    const char *original = download_name_original(arena, name), *stem = path_stem(arena, name);
    if (word_is_among(stem, strlen(stem), str_join(arena, problem_names, " "))) return true;
    LIST_EACH (other, names) {
        if (str_equal(*other, name)) continue;
        if (str_equal(*other, original)) return true;
        if (str_equal(download_name_original(arena, *other), original)) return true;
        if (strstr(file_read_head(arena, path_join(arena, folder, *other), MIB).data, name))
            return true;
    }
    return false;
}

static void restore_names(const char *folder, enum hand_in_system system,
                          struct strings problem_names)
{
    LOCAL_ARENA(arena);
    struct strings names = {0};
    struct error ignored;
    folder_list(&arena, folder, &names, &ignored);
    LIST_EACH (name, names) {
        const char *original = download_name_original(&arena, *name);
        const char *path = path_join(&arena, folder, *name);
        bool may_be_marked = system == SYSTEM_CANVAS || strchr(*name, '(');
        if (!may_be_marked || str_equal(original, *name) || !path_is_file(path)) continue;
        if (!keeps_name(&arena, folder, names, *name, problem_names))
            rename(path, path_join(&arena, folder, original));
    }
}

static const char *first_archive(struct arena *arena, const char *folder)
{
    struct strings files = {0};
    struct error ignored;
    student_files_list(arena, folder, &files, &ignored);
    LIST_EACH (file, files)
        if (unpack_stem(arena, *file)) return path_join(arena, folder, *file);
    return NULL;
}

const char *download_unpack_inner(struct arena *arena, const char *folder)
{
    const char *fault = NULL;
    for (int count = 0; count < INNER_MAX_ARCHIVES; count++) {
        struct error error;
        const char *path = first_archive(arena, folder);
        if (!path) return fault;
        const char *place = path_join(arena, path_folder(arena, path), unpack_stem(arena, path));
        while (path_exists(place)) place = str_format(arena, "%s_", place);
        if (!unpack_without_links(path, place, DOWNLOAD_INNER_MAX_BYTES, &error)) {
            fault = str_copy(arena, error.message);
            folder_remove(place);
        }
        unlink(path);
    }
    if (!first_archive(arena, folder)) return fault;
    return str_format(arena, "%s: holds more than %d archives", folder, INNER_MAX_ARCHIVES);
}

static struct download_student *student_of(struct arena *arena, struct download *download,
                                           const struct download_name *name)
{
    LIST_EACH (student, download->students) {
        struct hand_in *hand_in = &student->hand_in;
        if (!str_equal(hand_in->id, name->hand_in.id)) continue;
        if (!hand_in->feedback_name) hand_in->feedback_name = name->hand_in.feedback_name;
        hand_in->is_late |= name->hand_in.is_late;
        return student;
    }
    LIST_PUSH(arena, &download->students,
              (struct download_student){.name = name->student, .hand_in = name->hand_in});
    return &download->students.items[download->students.count - 1];
}

static const char *unique_name(struct arena *arena, struct entries entries,
                               const struct download_student *student)
{
    bool is_unfit = *student->name == '.';
    LIST_EACH (entry, entries)
        is_unfit |= str_equal(entry->name.student, student->name) &&
                    !str_equal(entry->name.hand_in.id, student->hand_in.id);
    if (!is_unfit) return student->name;
    return str_format(arena, "%s_%s", student->name + strspn(student->name, "."),
                      student->hand_in.id);
}

static bool lay_out(struct arena *arena, struct entries entries, struct strings problem_names,
                    struct download *download, struct error *error)
{
    const char *top = scratch_folder(arena, "class", error);
    if (!top) return false;
    LIST_EACH (entry, entries) {
        struct download_student *student = student_of(arena, download, &entry->name);
        if (!student->folder) {
            student->name = unique_name(arena, entries, student);
            student->folder = path_join(arena, top, student->name);
        }
        struct error fault;
        if (!folder_make(student->folder, error)) return false;
        if (!copy_entry(arena, entry, student->folder, &fault))
            student->fault = str_copy(arena, fault.message);
    }
    LIST_EACH (student, download->students) {
        restore_names(student->folder, student->hand_in.system, problem_names);
        const char *fault = download_unpack_inner(arena, student->folder);
        if (fault) student->fault = fault;
    }
    return true;
}

bool download_read(struct arena *arena, const char *folder, struct strings problem_names,
                   struct download *download, struct error *error)
{
    struct strings names = {0}, others = {0};
    struct entries entries = {0};
    if (!folder_list(arena, folder, &names, error)) return false;
    const char *real_folder = path_real(arena, folder);
    size_t rivals = 0;
    LIST_EACH (name, names) {
        struct entry entry = {.path = path_join(arena, real_folder, *name)};
        bool is_named =
            !str_starts_with(*name, "._") && download_name_parse(arena, *name, &entry.name);
        if (is_named && entry.name.hand_in.system == SYSTEM_CANVAS)
            is_named = !path_is_folder(entry.path);
        if (is_named)
            LIST_PUSH(arena, &entries, entry);
        else
            strings_push(arena, &others, *name);
        rivals += !is_named && student_file_is_source(*name) && !listing_is_clutter(*name);
    }
    *download = (struct download){.others = names};
    if (!is_download(entries, rivals)) return true;
    download->others = others;
    return lay_out(arena, entries, problem_names, download, error);
}
