/* Chooses the starting files and where they go. */
#include "tasks/new/new.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "cases/save.h"
#include "package/package.h"
#include "tasks/new/scaffold.h"

#include <string.h>
#include <unistd.h>

/* In a repository the three parts are problems/NAME, solutions/NAME and testdata/NAME. */
enum part { PART_PROBLEM, PART_SOLUTIONS, PART_TESTDATA, PART_COUNT };
static const char *const part_names[] = {"problems", "solutions", "testdata"};

/* The nearest folder, at or above the working one, that has all three parts; or NULL. */
static const char *find_repository(struct arena *arena)
{
    for (const char *top = path_absolute(arena, ".");; top = path_folder(arena, top)) {
        int parts = 0;
        while (parts < PART_COUNT && path_is_folder(path_join(arena, top, part_names[parts])))
            parts++;
        if (parts == PART_COUNT) return top;
        if (str_equal(top, path_folder(arena, top))) return NULL;
    }
}

static void choose_folders(struct arena *arena, const char *name, const char *folders[PART_COUNT])
{
    const char *top = strchr(name, '/') || *name == '.' ? NULL : find_repository(arena);
    for (int part = 0; part < PART_COUNT; part++) {
        const char *below = str_format(arena, "%s/%s", part_names[part], name);
        if (top)
            folders[part] = path_display(arena, path_join(arena, top, below));
        else
            folders[part] = part == PART_PROBLEM ? name : path_join(arena, name, part_names[part]);
    }
}

static bool is_vacant(struct arena *arena, const char *folder, struct error *error)
{
    struct strings names;
    if (!path_exists(folder)) return true;
    if (!folder_list(arena, folder, &names, error)) return false;
    LIST_EACH (name, names)
        if (**name != '.') return FAIL(error, "%s: exists already; choose another name", folder);
    return true;
}

static bool write_file(struct arena *arena, const char *path, const char *contents,
                       struct new_problem *made, struct error *error)
{
    if (!folder_make(path_folder(arena, path), error)) return false;
    if (!file_write(path, bytes_of(contents), WRITE_NEW, error)) return false;
    strings_push(arena, &made->files, path);
    return true;
}

static struct scaffold_file file_of(enum new_tool tool)
{
    const char *scaffold = tool == NEW_INTERACTOR ? scaffold_interactor : scaffold_checker;
    return scaffold_next(&scaffold);
}

static const char *tool_of(const struct rules *rules, enum new_tool tool)
{
    if (tool == NEW_INTERACTOR) return rules->interactor.path;
    return rules->checkers.count ? rules->checkers.items[0].path : NULL;
}

static bool has_room_for(const struct problem *problem, enum new_tool tool, struct error *error)
{
    const char *present = tool_of(&problem->rules, tool);
    if (present) return FAIL(error, "%s: exists already; edit it, or remove it first", present);
    if (tool == NEW_CHECKER && (problem->rules.is_interactive || problem->rules.interactor.path))
        return FAIL(error, "%s: is interactive, and its interactor does the checking",
                    problem->name);
    return true;
}

/* The loader has the last word on whether a file in that place is the problem's tool. */
static bool is_taken(struct arena *arena, const char *folder, enum new_tool tool, const char *path)
{
    struct problem problem;
    struct error ignored;
    if (!package_load(arena, folder, NULL, PACKAGE_EVEN_EMPTY, &problem, &ignored)) return false;
    const char *taken = tool_of(&problem.rules, tool);
    return taken && path_is_same(taken, path) && problem.rules.protocol == PROTOCOL_TESTLIB;
}

static bool add_first_case(struct arena *arena, const struct problem *problem,
                           struct new_problem *made, struct error *error)
{
    struct save_location location = {.folder = path_display(arena, problem->cases_folder),
                                     .prefix = ""};
    struct case_contents contents = {.input = bytes_of(SCAFFOLD_INTERACTOR_INPUT)};
    const char *path = save_case(arena, &location, "1", &contents, error);
    if (path) strings_push(arena, &made->files, path);
    return path != NULL;
}

static bool add_tool(struct arena *arena, enum new_tool tool, struct new_problem *made,
                     struct error *error)
{
    struct problem problem;
    if (!package_load(arena, made->folder, NULL, PACKAGE_EVEN_EMPTY, &problem, error)) return false;
    if (!has_room_for(&problem, tool, error)) return false;
    const char *path = path_join(arena, made->folder, file_of(tool).name);
    if (!write_file(arena, path, file_of(tool).contents, made, error)) return false;
    if (!is_taken(arena, made->folder, tool, path)) {
        unlink(path);
        return FAIL(error,
                    "%s: its format or settings would not take a %s of testlib's protocol, so "
                    "nothing was written; `judge new NAME` with this option makes one to copy",
                    made->folder, file_of(tool).name);
    }
    made->added_tool = path;
    if (tool != NEW_INTERACTOR) return true;
    made->has_earlier_cases = problem.cases.count > 0;
    if (problem.cases.count || !problem.cases_folder) return true;
    return add_first_case(arena, &problem, made, error);
}

static const char *place_of(struct arena *arena, const char *folders[PART_COUNT], const char *name)
{
    for (int part = PART_SOLUTIONS; part < PART_COUNT; part++) {
        const char *below = path_below(name, part_names[part]);
        if (below) return path_join(arena, folders[part], below);
    }
    return path_join(arena, folders[PART_PROBLEM], name);
}

static bool write_scaffold(struct arena *arena, const char *folders[PART_COUNT],
                           const char *scaffold, struct new_problem *made, struct error *error)
{
    struct scaffold_file file = scaffold_next(&scaffold);
    for (; file.name; file = scaffold_next(&scaffold))
        if (!write_file(arena, place_of(arena, folders, file.name), file.contents, made, error))
            return false;
    return true;
}

static bool write_problem(struct arena *arena, const char *folders[PART_COUNT],
                          const struct new_request *request, struct new_problem *made,
                          struct error *error)
{
    for (int part = 0; part < PART_COUNT; part++)
        if (!is_vacant(arena, folders[part], error)) return false;
    const char *start = request->has_subtasks ? scaffold_subtasks : scaffold_batch;
    if (request->tool == NEW_INTERACTOR)
        start = request->has_subtasks ? scaffold_interactive_subtasks : scaffold_interactive;
    if (!write_scaffold(arena, folders, start, made, error)) return false;
    if (request->tool == NEW_NO_TOOL) return true;
    struct scaffold_file tool = file_of(request->tool);
    return write_file(arena, place_of(arena, folders, tool.name), tool.contents, made, error);
}

bool task_new(struct arena *arena, const struct new_request *request, struct new_problem *made,
              struct error *error)
{
    if (!*request->name) return FAIL(error, "the problem needs a name");
    const char *folders[PART_COUNT];
    choose_folders(arena, request->name, folders);
    *made = (struct new_problem){.folder = folders[PART_PROBLEM]};
    struct error ignored;
    bool asks_only_for_tool = request->tool != NEW_NO_TOOL && !request->has_subtasks;
    if (asks_only_for_tool && !is_vacant(arena, made->folder, &ignored))
        return add_tool(arena, request->tool, made, error);
    return write_problem(arena, folders, request, made, error);
}
