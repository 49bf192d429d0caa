/* A Polygon package's resources: headers, graders, and files that are compiled with a tool. */
#include "package/polygon/polygon.h"

#include "base/file.h"
#include "base/path.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

#include <string.h>

enum { GRADER_MAX_BYTES = 1024 * 1024 };

static struct strings *files_of_asset(struct polygon *polygon, const char *name)
{
    if (str_equal(name, "solution")) return &polygon->problem->rules.solution_additions.added_files;
    if (str_equal(name, "checker")) return &polygon->checker_files;
    if (str_equal(name, "interactor")) return &polygon->interactor_files;
    return str_equal(name, "validator") ? &polygon->validator_files : NULL;
}

/* Warns of any other stage. */
static bool is_for_compiling(const struct polygon *polygon, const struct node *file)
{
    struct elements stages = xml_all(polygon->arena, file, "stages", "stage");
    bool is_compiled = !stages.count;
    LIST_EACH (stage, stages) {
        if (str_equal(xml_text(stage, "@name"), "compile"))
            is_compiled = true;
        else
            settings_warn(
                &polygon->problem->diagnostics, stage,
                str_format(polygon->arena,
                           "%s is not there when programs run, only when they are compiled",
                           xml_text(file, "@path")));
    }
    return is_compiled;
}

/* A grader goes with the solutions whose suffix it has, which is all that "cpp.*" asks. */
static void check_types(const struct polygon *polygon, const struct node *file)
{
    const struct node *types = xml_find(file, "@for-types");
    if (types && !strchr(types->text, '*'))
        settings_warn(&polygon->problem->diagnostics, types,
                      "is ignored: the file goes with every solution in its language");
}

static bool add_to_assets(struct polygon *polygon, const struct node *file, struct elements assets)
{
    const char *path = NULL;
    if (!settings_path(polygon->arena, xml_find(file, "@path"), polygon->problem->folder, &path,
                       polygon->error))
        return false;
    check_types(polygon, file);
    bool is_compiled = is_for_compiling(polygon, file);
    LIST_EACH (asset, assets) {
        struct strings *files = files_of_asset(polygon, xml_text(asset, "@name"));
        if (!files)
            settings_warn(&polygon->problem->diagnostics, asset,
                          "names no program that is known, and is ignored");
        else if (is_compiled && !strings_contain(*files, path))
            strings_push(polygon->arena, files, path);
    }
    return true;
}

/* Any tool may include a resource, whatever its suffix; the statement's own files are no source. */
static bool add_to_include_path(struct polygon *polygon, const struct node *name)
{
    struct arena *arena = polygon->arena;
    const char *path = NULL, *suffix = path_suffix(name->text);
    if (!word_is_among(suffix, strlen(suffix), ".h .hh .hpp .cpp .inc")) return true;
    if (!folder_has(polygon->problem->folder, name->text)) return true;
    if (!settings_path(arena, name, polygon->problem->folder, &path, polygon->error)) return false;
    polygon->has_testlib |= str_equal(path_name(path), "testlib.h");
    if (!strings_contain(polygon->include_folders, path_folder(arena, path)))
        strings_push(arena, &polygon->include_folders, path_folder(arena, path));
    return true;
}

static bool imports_solution(const char *path)
{
    LOCAL_ARENA(arena);
    const char *text = file_read_head(&arena, path, GRADER_MAX_BYTES).data;
    return strstr(text, "import solution") || strstr(text, "from solution");
}

/* problem.xml does not mark the file that starts; a higher rank is the better sign of it. */
static int rank_as_entry(const char *path)
{
    const char *name = path_name(path);
    if (!str_ends_with(name, ".py")) return 0;
    if (str_equal(name, "__main__.py")) return 4;
    if (str_equal(name, "main.py")) return 3;
    return imports_solution(path) ? 2 : str_equal(name, "grader.py");
}

static void choose_python_grader(const struct polygon *polygon)
{
    struct source *additions = &polygon->problem->rules.solution_additions;
    const char *entry = NULL;
    int best = 0;
    size_t modules = 0;
    LIST_EACH (path, additions->added_files) {
        int rank = rank_as_entry(*path);
        modules += str_ends_with(*path, ".py");
        if (rank <= best) continue;
        best = rank;
        entry = *path;
    }
    if (!entry) return;
    additions->python_grader = path_name(entry);
    if (modules > 1 && !str_equal(additions->python_grader, "__main__.py"))
        diagnostics_notice(&polygon->problem->diagnostics,
                           "%s: guessed to be the file that starts the Python grader", entry);
}

bool polygon_add_resources(struct polygon *polygon)
{
    struct elements files = xml_all(polygon->arena, polygon->root, "files/resources", "file");
    LIST_EACH (file, files) {
        const struct node *name = xml_find(file, "@path");
        struct elements assets = xml_all(polygon->arena, file, "assets", "asset");
        node_settle_keys(file, "@type");
        if (!name) continue;
        if (assets.count && !add_to_assets(polygon, file, assets)) return false;
        if (!add_to_include_path(polygon, name)) return false;
    }
    choose_python_grader(polygon);
    return true;
}
