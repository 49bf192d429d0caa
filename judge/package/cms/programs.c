/* A CMS task's checker or manager and its graders, and how its programs are found. */
#include "package/cms/cms.h"

#include "base/path.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

bool cms_find_source(const struct cms *cms, const char *stems, const char **path)
{
    struct strings all = str_split(cms->arena, stems, " ");
    LIST_EACH (stem, all) {
        const char *folder = cms_path(cms, path_folder(cms->arena, *stem)), *found = NULL;
        struct listing listing;
        if (!path_is_folder(folder)) continue;
        if (!listing_read(cms->arena, folder, &listing, cms->error)) return false;
        if (!listing_find_program(cms->arena, &listing, path_name(*stem), &found, cms->error))
            return false;
        if (!found) continue;
        *path = found;
        break;
    }
    return true;
}

/* The source comes first, as the executable beside it may be stale or for another machine. */
bool cms_find_tool(const struct cms *cms, const char *stems, struct source *tool)
{
    if (!cms_find_source(cms, stems, &tool->path)) return false;
    struct strings all = str_split(cms->arena, stems, " ");
    LIST_EACH (stem, all)
        if (!tool->path && path_is_file(cms_path(cms, *stem))) tool->path = cms_path(cms, *stem);
    return true;
}

static bool add_checker(const struct cms *cms)
{
    struct source checker = {0};
    if (!cms_find_tool(cms, "check/checker cor/correttore", &checker)) return false;
    if (checker.path) LIST_PUSH(cms->arena, &cms->problem->rules.checkers, checker);
    return true;
}

struct source cms_case_tool(const struct cms *cms, const char *path)
{
    struct source tool = {.path = path};
    struct strings bounds = STRINGS("gen/limiti.yaml", "gen/constraints.yaml", "gen/gen.toml");
    LIST_EACH (name, bounds)
        if (folder_has(cms->problem->folder, *name))
            strings_push(cms->arena, &tool.working_files, cms_path(cms, *name));
    return tool;
}

static bool add_graders(const struct cms *cms, const char *stem)
{
    struct graders *graders = &cms->problem->rules.solution_additions.graders;
    const struct node *name = node_peek(cms->root, "name");
    struct listing listing;
    if (!path_is_folder(cms_path(cms, "sol"))) return true;
    if (!listing_read(cms->arena, cms_path(cms, "sol"), &listing, cms->error)) return false;
    LIST_SORT(&listing.files, listing_compare_names);
    LIST_EACH (file, listing.files)
        if (str_equal(path_stem(cms->arena, *file), stem) && listing_is_source(*file))
            strings_push(cms->arena, &graders->files, path_join(cms->arena, listing.folder, *file));
    if (!graders->files.count) return true;
    graders->module = cms->problem->name;
    return settings_file_name(name, &graders->module, cms->error);
}

/* The FIFOs are the default only in CMS's own file, and with a stub. */
static bool add_manager(const struct cms *cms, struct source manager)
{
    static const char *const channels[] = {
        [CHANNEL_FIFOS] = "fifo_io", [CHANNEL_STREAMS] = "std_io", NULL};
    struct rules *rules = &cms->problem->rules;
    int64_t processes = 1;
    if (!add_graders(cms, "stub")) return false;
    bool has_stub = rules->solution_additions.graders.files.count > 0;
    bool is_task_makers = !str_ends_with(cms->root->file, ".yaml");
    int channel = has_stub && !is_task_makers ? CHANNEL_FIFOS : CHANNEL_STREAMS;
    if (!settings_choice(node_get(cms->root, "user_io"), channels, &channel, cms->error))
        return false;
    if (!node_integer(node_get(cms->root, "num_processes"), 1, COMMUNICATION_MAX_PROCESSES,
                      &processes, cms->error))
        return false;
    rules->interactor = manager;
    rules->is_interactive = true;
    rules->communication =
        (struct communication){(size_t)processes, .channel = (enum channel)channel};
    rules->comparison = (struct comparison){0};
    rules->input_file = rules->output_file = NULL;
    return true;
}

bool cms_add_programs(struct cms *cms)
{
    struct rules *rules = &cms->problem->rules;
    struct source manager = {0}, controller = {0};
    if (!node_bool(node_get(cms->root, "output_only"), &rules->is_output_only, cms->error))
        return false;
    if (!cms_find_tool(cms, "check/manager cor/manager", &manager)) return false;
    if (!cms_find_tool(cms, "check/controller", &controller)) return false;
    if (controller.path)
        return FAIL(cms->error, "%s: tasks with task-maker's controller are not supported",
                    controller.path);
    if (manager.path && !rules->is_output_only) return add_manager(cms, manager);
    node_settle_keys(cms->root, "user_io num_processes");
    return add_checker(cms) && add_graders(cms, "grader");
}
