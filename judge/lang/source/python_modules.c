/* Follows a source's imports through the files beside it, as Python would. */
#include "lang/source/python_modules.h"

#include "base/file.h"
#include "base/path.h"
#include "base/units.h"
#include "lang/source/python_imports.h"

#include <string.h>

#define MAX_SCANNED_BYTES (4 * MIB)

struct search {
    struct arena *arena;
    const char *importer; /* the path of the file whose imports are being followed */
    struct python_modules *modules;
};

/* A link to an answer is no module, and a solution called numpy.py does not mean itself. */
static bool is_module(const struct search *search, const char *name)
{
    const char *path = path_join(search->arena, search->modules->folder, name);
    if (!path_is_file(path) || path_is_same(path, search->importer)) return false;
    return str_ends_with(path_real(search->arena, path), ".py");
}

static bool add_module(const struct search *search, struct strings *list, const char *name)
{
    if (!is_module(search, name)) return false;
    if (!strings_contain(*list, name)) strings_push(search->arena, list, name);
    return true;
}

/* `from package import *` imports the modules that its __all__ names. */
static void add_all(const struct search *search, const char *package)
{
    struct arena *arena = search->arena;
    const char *folder = path_join(arena, search->modules->folder, package);
    const char *opening = path_join(arena, package, "__init__.py");
    if (!is_module(search, opening)) return;
    const char *path = path_join(arena, folder, "__init__.py");
    const char *all = strstr(file_read_head(arena, path, MAX_SCANNED_BYTES).data, "__all__");
    struct strings words = str_split(arena, all ? all : "", " \t\r\n,'\"()[]./");
    LIST_EACH (word, words)
        add_module(search, &search->modules->files, str_format(arena, "%s/%s.py", package, *word));
}

/* `package` is the importer's folder below the source's, or ".". */
static void follow(const struct search *search, const char *package, const char *import)
{
    struct arena *arena = search->arena;
    struct python_modules *modules = search->modules;
    size_t dots = strspn(import, ".");
    for (size_t i = 1; i < dots; i++) package = path_folder(arena, package);
    if (dots && str_equal(package, ".")) return;

    const char *stem = dots ? package : ".";
    struct strings steps = str_split(arena, import, ".");
    LIST_EACH (step, steps) {
        if (str_equal(*step, "*")) {
            add_all(search, stem);
            return;
        }
        stem = path_join(arena, stem, *step);
        bool is_standard = python_is_standard_module(stem);
        struct strings *list = is_standard ? &modules->passed_over : &modules->files;
        bool is_package = add_module(search, list, path_join(arena, stem, "__init__.py"));
        if (!is_package && add_module(search, list, str_format(arena, "%s.py", stem))) return;
        if (is_standard) return;
    }
}

static void follow_all(const struct search *search, const char *package)
{
    struct bytes text = file_read_head(search->arena, search->importer, MAX_SCANNED_BYTES);
    struct strings imports = python_imports(search->arena, bytes_skip_bom(text).data);
    LIST_EACH (import, imports) follow(search, package, *import);
}

bool python_modules_find(struct arena *arena, const char *source_path,
                         struct python_modules *modules, struct error *error)
{
    const char *folder = path_folder(arena, path_real(arena, source_path));
    *modules = (struct python_modules){.folder = path_display(arena, folder)};
    struct search search = {arena, source_path, modules};
    follow_all(&search, ".");
    for (size_t i = 0; i < modules->files.count; i++) {
        if (modules->files.count > PYTHON_MAX_MODULES)
            return FAIL(error, "%s: imports more than %d modules from beside it; import less",
                        source_path, PYTHON_MAX_MODULES);
        search.importer = path_join(arena, modules->folder, modules->files.items[i]);
        follow_all(&search, path_folder(arena, modules->files.items[i]));
    }
    return true;
}
