/* Runs a generator in an empty folder, and keeps the input and the answer that it gives. */
#include "cases/written_files.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "base/syntax/document.h"
#include "cases/make.h"

#include <unistd.h>

static const char *file_in(struct arena *arena, const char *folder, const struct origin *origin,
                           const char *suffix)
{
    return str_format(arena, "%s/%s%s", folder, origin->file_stem, suffix);
}

/* The case's arguments were settled when the problem was loaded. */
static bool check_settings(const char *path, const struct test_case *test_case, struct error *error)
{
    LOCAL_ARENA(arena);
    if (!path_is_file(path)) return true;
    const struct node *root = document_load(&arena, path, error);
    if (!root) return false;
    LIST_EACH (entry, root->children)
        if (entry->key && str_ends_with(entry->key, "args"))
            return FAIL(error,
                        "%s: writes `%s` for the case %s, which is not supported; make the cases "
                        "with BAPCtools' `bt generate`",
                        test_case->origin->generator.path, entry->key, test_case->name);
    return true;
}

/* The input comes last, since it says that the folder is complete. */
static bool keep_files(struct worker *worker, const char *folder, const struct test_case *test_case,
                       struct error *error)
{
    LOCAL_ARENA(arena);
    const struct origin *origin = test_case->origin;
    const char *kept = path_folder(&arena, test_case->input_path);
    const char *input = file_in(&arena, folder, origin, ".in");
    const char *answer = file_in(&arena, folder, origin, ".ans");
    const char *kept_answer = file_in(&arena, kept, origin, ".ans");
    if (!check_settings(file_in(&arena, folder, origin, ".yaml"), test_case, error)) return false;
    if (!folder_make(kept, error)) return false;
    if (!path_is_file(answer))
        unlink(kept_answer);
    else if (!file_copy(answer, kept_answer, WRITE_REPLACE, error))
        return false;

    if (path_is_file(input)) return file_copy(input, test_case->input_path, WRITE_REPLACE, error);
    int printed = worker_tool_output(worker);
    if (fd_size(printed) > 0)
        return file_write_from(test_case->input_path, printed, WRITE_REPLACE, error);
    return FAIL(error, "%s: printed nothing and wrote no %s, so the case %s has no input",
                origin->generator.path, path_name(input), test_case->name);
}

static bool keep_printed(struct worker *worker, const struct program *generator,
                         const struct test_case *test_case, struct error *error)
{
    LOCAL_ARENA(arena);
    const struct origin *origin = test_case->origin;
    const char *kept = path_folder(&arena, test_case->input_path);
    LOCAL_FD int answer = fd_from_bytes(bytes_of(""), error);
    if (answer < 0 || !make_input_and_answer(worker, generator, origin, answer, error))
        return false;
    int64_t size = fd_size(answer);
    bool lacks_newline = size > 0 && *fd_read_at(&arena, answer, size - 1, 1).data != '\n';
    if (lacks_newline && origin->printed_answer == PRINTS_TEXT_ANSWER &&
        pwrite(answer, "\n", 1, size) != 1)
        return FAIL_ERRNO(error, "%s: cannot keep its answer", generator->name);
    if (!folder_make(kept, error)) return false;
    if (!file_write_from(file_in(&arena, kept, origin, ".ans"), answer, WRITE_REPLACE, error))
        return false;
    return file_write_from(test_case->input_path, worker_tool_output(worker), WRITE_REPLACE, error);
}

bool written_files_make(struct worker *worker, const struct program *generator,
                        const struct test_case *test_case, struct error *error)
{
    if (test_case->origin->printed_answer) return keep_printed(worker, generator, test_case, error);
    LOCAL_ARENA(arena);
    const char *folder = scratch_folder(&arena, "generator", error);
    if (!folder) return false;
    bool is_made = make_input_retrying(worker, generator, test_case->origin, folder, error);
    if (is_made) is_made = keep_files(worker, folder, test_case, error);
    folder_remove(folder);
    return is_made;
}

const char *written_files_answer(struct arena *arena, const struct test_case *test_case)
{
    const struct origin *origin = test_case->origin;
    if (!origin->file_stem || origin->has_stated_answer) return NULL;
    const char *path = file_in(arena, path_folder(arena, test_case->input_path), origin, ".ans");
    return path_is_file(path) ? path : NULL;
}
