/* Looks at what stands where each report is to go. */
#include "cli/destinations.h"

#include "base/file.h"
#include "base/path.h"

#include <unistd.h>

/* The file need not exist yet. */
static const char *resolved(struct arena *arena, const char *path)
{
    if (path_exists(path)) return path_real(arena, path);
    return path_join(arena, path_real(arena, path_folder(arena, path)), path_name(path));
}

static bool collide(const char *a, const char *b)
{
    LOCAL_ARENA(arena);
    if (!a || !b || str_equal(a, "/dev/null")) return false;
    if (str_equal(a, "-") || str_equal(b, "-")) return str_equal(a, b);
    return str_equal(resolved(&arena, a), resolved(&arena, b));
}

/* A device or a pipe is written to, and not replaced. */
static bool holds_other_work(const char *path, enum report_form form)
{
    LOCAL_ARENA(arena);
    struct error ignored;
    if (!path_is_file(path)) return false;
    LOCAL_FD int fd = file_open(path, &ignored);
    if (fd < 0) return true;
    struct bytes head = fd_read_at(&arena, fd, 0, RECOGNISE_BYTES);
    return head.length > 0 && !report_is_of_form(head, form);
}

static bool check_one(const struct destination_file *file, enum report_form form,
                      struct error *error)
{
    LOCAL_ARENA(arena);
    const char *path = file->path;
    if (!path || str_equal(path, "-")) return true;
    if (path_is_folder(path))
        return FAIL(error, "%s: is a folder; give --%s a file's name", path, file->option);
    if (holds_other_work(path, form))
        return FAIL(error,
                    "%s: --%s would overwrite it, and it is no earlier report of that form; give "
                    "the report another name, or remove the file",
                    path, file->option);
    if (access(path_exists(path) ? path : path_folder(&arena, path), W_OK) != 0)
        return FAIL_ERRNO(error, "%s: --%s cannot write there", path, file->option);
    return true;
}

bool destinations_check(const struct destination_file files[FORM_COUNT], struct error *error)
{
    for (enum report_form form = 0; form < FORM_COUNT; form++) {
        for (enum report_form other = 0; other < form; other++)
            if (collide(files[form].path, files[other].path))
                return FAIL(error, "--%s and --%s both go to %s; give each its own",
                            files[other].option, files[form].option, files[form].path);
        if (!check_one(&files[form], form, error)) return false;
    }
    return true;
}
