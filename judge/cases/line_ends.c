/* Copies files without the CR of each CRLF. */
#include "cases/line_ends.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"

static bool copy_without_cr(const char *from, const char *to, struct error *error)
{
    LOCAL_ARENA(arena);
    struct bytes text;
    if (!file_read(&arena, from, GIB, &text, error)) return false;
    char *copy = NEW_ARRAY(&arena, char, text.length + 1);
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] != '\r' || text.data[i + 1] != '\n') copy[length++] = text.data[i];
    return file_write(to, (struct bytes){copy, length}, WRITE_REPLACE, error);
}

static bool convert(const struct store *store, const char **path, bool afresh, struct error *error)
{
    const char *original = *path;
    if (!original) return true;
    uint64_t key = hash_string(0, "LF");
    if (!hash_path(&key, original, error)) return false;
    *path = store_path(store, key);
    if (!afresh && path_is_file(*path)) return true;
    return copy_without_cr(original, *path, error);
}

bool line_ends_convert(const struct store *store, struct test_case *test_case, bool afresh,
                       struct error *error)
{
    if (!convert(store, &test_case->input_path, afresh, error)) return false;
    return convert(store, &test_case->answer_path, afresh, error);
}
