/* The keys of our own format that say what kind of task it is; see docs/kinds.md. */
#include "package/native/native.h"

#include "base/path.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

enum type { TYPE_PASS_FAIL, TYPE_INTERACTIVE, TYPE_COMMUNICATION, TYPE_TWO_RUNS, TYPE_OUTPUT_ONLY };

static const char *const type_names[] = {"pass-fail", "interactive", "communication",
                                         "two-runs",  "output-only", NULL};

static const struct {
    const char *key;
    enum type type;
} keys_of_types[] = {
    {"manager", TYPE_COMMUNICATION},
    {"processes", TYPE_COMMUNICATION},
    {"channel", TYPE_COMMUNICATION},
    {"second_run", TYPE_TWO_RUNS},
};

static bool add_grader(struct arena *arena, const struct node *node, struct problem *problem,
                       struct error *error)
{
    struct strings *files = &problem->rules.solution_additions.graders.files;
    const char *path = NULL;
    if (!settings_path(arena, node, problem->folder, &path, error)) return false;
    if (!path_is_file(path))
        return NODE_FAIL(error, node, "expected a source file, or a list with one a language");
    LIST_EACH (other, *files)
        if (str_equal(path_suffix(*other), path_suffix(path)))
            return NODE_FAIL(error, node, "%s is in the same language; name one of them", *other);
    strings_push(arena, files, path);
    return true;
}

static bool read_graders(struct arena *arena, const struct node *root, struct problem *problem,
                         struct error *error)
{
    const struct node *node = node_get(root, "grader"), *module = node_get(root, "module");
    if (!node) return !module || NODE_FAIL(error, module, "is for a `grader`, and there is none");
    if (!settings_file_name(module, &problem->rules.solution_additions.graders.module, error))
        return false;
    if (node->kind != NODE_LIST) return add_grader(arena, node, problem, error);
    LIST_EACH (item, node->children)
        if (!add_grader(arena, item, problem, error)) return false;
    return true;
}

static bool find_manager(struct arena *arena, const struct node *root, struct problem *problem,
                         struct error *error)
{
    const struct node *type = node_get(root, "type"), *named = node_get(root, "manager");
    const char **path = &problem->rules.interactor.path;
    struct listing listing;
    if (*path) return NODE_FAIL(error, type, "has a manager, so %s has no place in it", *path);
    if (named) return settings_path(arena, named, problem->folder, path, error);
    if (!listing_read(arena, problem->folder, &listing, error)) return false;
    if (!listing_find_program(arena, &listing, "manager", path, error)) return false;
    return *path ||
           NODE_FAIL(error, type, "needs a manager.* beside this file, or `manager: FILE`");
}

/* Unlike a checker or an interactor, a manager is not taken by its name alone. */
static void warn_of_idle_manager(struct arena *arena, struct problem *problem)
{
    struct listing listing;
    struct error ignored;
    const char *path = NULL;
    if (problem->rules.checkers.count || problem->rules.interactor.path) return;
    if (!listing_read(arena, problem->folder, &listing, &ignored)) return;
    if (listing_find_program(arena, &listing, "manager", &path, &ignored) && path)
        diagnostics_warn(&problem->diagnostics, path, 0,
                         "is not used; a manager needs `type: communication`");
}

static bool read_communication(struct arena *arena, const struct node *root,
                               struct problem *problem, struct error *error)
{
    static const char *const channels[] = {"fifos", "streams", "descriptors", NULL};
    struct rules *rules = &problem->rules;
    int64_t processes = 1;
    int channel = rules->solution_additions.graders.files.count ? CHANNEL_FIFOS : CHANNEL_STREAMS;
    if (!node_integer(node_get(root, "processes"), 1, COMMUNICATION_MAX_PROCESSES, &processes,
                      error))
        return false;
    if (!settings_choice(node_get(root, "channel"), channels, &channel, error)) return false;
    if (node_get(root, "file_io"))
        return NODE_FAIL(error, node_get(root, "file_io"), "cannot go with a manager");

    rules->communication =
        (struct communication){(size_t)processes, .channel = (enum channel)channel};
    rules->is_interactive = true;
    if (rules->protocol_basis == BASIS_ASSUMED) rules->protocol = PROTOCOL_CMS;
    rules->protocol_basis = BASIS_STATED;
    return find_manager(arena, root, problem, error);
}

static bool read_two_runs(const struct node *node, struct rules *rules, struct error *error)
{
    static const char *const ways[] = {"plain", "interactive", "shared-file", NULL};
    int way = 0;
    if (!settings_choice(node, ways, &way, error)) return false;
    rules->two_runs = (enum two_runs)(TWO_RUNS_PLAIN + way);
    rules->max_passes = 2;
    if (rules->two_runs == TWO_RUNS_INTERACTIVE && !rules->interactor.path)
        return NODE_FAIL(error, node, "needs an interactor");
    if (rules->two_runs == TWO_RUNS_SHARING_FILE && rules->interactor.path)
        return NODE_FAIL(error, node, "cannot go with an interactor");
    return true;
}

static bool read_objective(const struct node *node, struct scoring *scoring, struct error *error)
{
    int objective = OBJECTIVE_MAX;
    if (!settings_choice(node, objective_names, &objective, error)) return false;
    scoring->objective = (enum objective)objective;
    scoring->wants_open_scores = node != NULL;
    return true;
}

bool native_read_kind(struct arena *arena, const struct node *root, struct problem *problem,
                      struct error *error)
{
    const struct node *node = node_get(root, "type");
    int type = TYPE_PASS_FAIL;
    if (!settings_choice(node, type_names, &type, error)) return false;
    for (size_t i = 0; i < COUNT_OF(keys_of_types); i++) {
        const struct node *key = node_get(root, keys_of_types[i].key);
        if (key && type != (int)keys_of_types[i].type)
            return NODE_FAIL(error, key, "needs `type: %s`", type_names[keys_of_types[i].type]);
    }
    if (!read_graders(arena, root, problem, error)) return false;
    if (!read_objective(node_get(root, "objective"), &problem->scoring, error)) return false;

    problem->rules.is_interactive = type == TYPE_INTERACTIVE;
    problem->rules.is_output_only = type == TYPE_OUTPUT_ONLY;
    if (type == TYPE_OUTPUT_ONLY && problem->rules.interactor.path)
        return NODE_FAIL(error, node, "cannot go with an interactor");
    if (type == TYPE_COMMUNICATION) return read_communication(arena, root, problem, error);
    if (!node) warn_of_idle_manager(arena, problem);
    return type != TYPE_TWO_RUNS ||
           read_two_runs(node_get(root, "second_run"), &problem->rules, error);
}
