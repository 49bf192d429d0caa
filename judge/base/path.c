/* Joins, splits and resolves paths, and finds programs on PATH. */
#include "base/path.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *path_join(struct arena *arena, const char *folder, const char *name)
{
    if (*name == '/' || str_equal(folder, ".")) return str_copy(arena, name);
    return str_format(arena, "%s%s%s", folder, str_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_folder(struct arena *arena, const char *path)
{
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/') length--;
    while (length && path[length - 1] != '/') length--;
    while (length > 1 && path[length - 1] == '/') length--;
    return length ? str_copy_bytes(arena, path, length) : ".";
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_suffix(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

const char *path_stem(struct arena *arena, const char *path)
{
    const char *name = path_name(path);
    return str_copy_bytes(arena, name, (size_t)(path_suffix(path) - name));
}

const char *path_absolute(struct arena *arena, const char *path)
{
    char working[PATH_MAX];
    if (*path == '/' || !getcwd(working, sizeof working)) return str_copy(arena, path);
    while (str_starts_with(path, "./")) path += 1 + strspn(path + 1, "/");
    if (!*path || str_equal(path, ".")) return str_copy(arena, working);
    return path_join(arena, working, path);
}

const char *path_real(struct arena *arena, const char *path)
{
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? str_copy(arena, resolved) : path_absolute(arena, path);
}

const char *path_display(struct arena *arena, const char *path)
{
    const char *rest = path_below(path, path_absolute(arena, "."));
    if (!rest) return path;
    return *rest ? rest : ".";
}

const char *path_below(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    while (length && folder[length - 1] == '/') length--;
    if (strncmp(path, folder, length) != 0 || (path[length] && path[length] != '/')) return NULL;
    return path + length + strspn(path + length, "/");
}

bool path_is_same(const char *a, const char *b)
{
    LOCAL_ARENA(arena);
    return str_equal(path_real(&arena, a), path_real(&arena, b));
}

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool path_is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool is_program(const char *path)
{
    return path_is_file(path) && access(path, X_OK) == 0;
}

const char *path_find_program(struct arena *arena, const char *name)
{
    if (strchr(name, '/')) return is_program(name) ? path_absolute(arena, name) : NULL;
    const char *search = getenv("PATH");
    struct strings folders = str_split(arena, search ? search : "/usr/bin:/bin", ":");
    LIST_EACH (folder, folders) {
        const char *candidate = path_join(arena, *folder, name);
        if (is_program(candidate)) return path_absolute(arena, candidate);
    }
    return NULL;
}

const char *path_user_folder(struct arena *arena, const char *variable, const char *fallback)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && *base) return path_join(arena, path_absolute(arena, base), "judge");
    return home && *home == '/' ? str_format(arena, "%s/%s/judge", home, fallback) : NULL;
}
