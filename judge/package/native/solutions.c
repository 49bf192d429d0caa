/* The solutions of a problem in our own format, and the verdicts that they must get. */
#include "package/native/native.h"

#include "base/path.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

static bool add_verdict(const struct node *node, unsigned *verdicts, struct error *error)
{
    const char *name;
    enum verdict verdict;
    if (!node_string(node, &name, error)) return false;
    if (!verdict_parse(name, &verdict) || verdict == VERDICT_SKIP || verdict == VERDICT_JE)
        return NODE_FAIL(error, node, "\"%.80s\" is not one of: AC, WA, TLE, MLE, OLE, RE, CE, RAN",
                         name);
    *verdicts |= VERDICT_BIT(verdict);
    return true;
}

/* One verdict or a list of them; with none, AC. */
static bool expect(struct arena *arena, struct solution *solution, const char *group,
                   const struct node *node, struct error *error)
{
    unsigned verdicts = 0;
    node_mark(node);
    if (!node || node->kind == NODE_NULL) {
        verdicts = VERDICT_BIT(VERDICT_AC);
    } else if (node->kind == NODE_LIST && node->children.count) {
        LIST_EACH (item, node->children)
            if (!add_verdict(item, &verdicts, error)) return false;
    } else if (!add_verdict(node, &verdicts, error)) {
        return false;
    }
    struct expectation expectation = {
        .scope = group ? SCOPE_GROUP : SCOPE_OTHER_GROUPS, .subset = group, .verdicts = verdicts};
    LIST_PUSH(arena, &solution->expectations, expectation);
    return true;
}

static bool has_group(const struct problem *problem, const char *name)
{
    LIST_EACH (group, problem->groups)
        if (str_equal(group->name, name)) return true;
    return false;
}

static bool read_expectations(struct arena *arena, struct problem *problem, const struct node *node,
                              struct solution *solution, struct error *error)
{
    if (!node || node->kind != NODE_MAP) return expect(arena, solution, NULL, node, error);
    const struct node *groups = node_get(node, "groups");
    settings_warn_unknown(&problem->diagnostics, node, "verdict groups");
    if (!expect(arena, solution, NULL, node_get(node, "verdict"), error)) return false;
    if (!node_is_map(groups, error)) return false;
    if (!groups) return true;
    LIST_EACH (group, groups->children) {
        if (!has_group(problem, group->key))
            return NODE_FAIL(error, group, "the problem has no group of this name");
        if (!expect(arena, solution, group->key, group, error)) return false;
    }
    return true;
}

static bool must_pass(const struct solution *solution)
{
    return solution->expectations.items[0].verdicts == VERDICT_BIT(VERDICT_AC);
}

static int compare_solutions(const void *a, const void *b)
{
    const struct solution *x = a, *y = b;
    int order = must_pass(y) - must_pass(x);
    return order ? order : str_compare_natural(x->source.path, y->source.path);
}

static bool add_listed(struct arena *arena, struct problem *problem, const char *folder,
                       const struct node *entry, struct error *error)
{
    struct solution solution = {0};
    struct node name = {NODE_SCALAR, .text = entry->key, .file = entry->file, .line = entry->line};
    if (!settings_path(arena, &name, folder, &solution.source.path, error)) return false;
    if (!read_expectations(arena, problem, entry, &solution, error)) return false;
    LIST_PUSH(arena, &problem->material.solutions, solution);
    return true;
}

/* A listed folder is one program, so the files in it are no solutions of their own. */
static bool is_listed(const struct node *listed, const char *file)
{
    if (!listed) return false;
    LIST_EACH (entry, listed->children)
        if (path_below(file, entry->key + (str_starts_with(entry->key, "./") ? 2 : 0))) return true;
    return false;
}

static bool add_unlisted(struct arena *arena, struct problem *problem, const char *folder,
                         const struct node *listed, struct error *error)
{
    struct listing listing;
    struct strings files = {0};
    if (!listing_read(arena, folder, &listing, error)) return false;
    if (!listing_add_all(arena, &listing, &files, error)) return false;
    LIST_EACH (file, files) {
        if (!listing_is_source(*file) || is_listed(listed, *file)) continue;
        struct solution solution = {.source.path = path_join(arena, folder, *file)};
        expect(arena, &solution, NULL, NULL, error);
        LIST_PUSH(arena, &problem->material.solutions, solution);
    }
    strings_push(arena, &problem->rules.private_folders, folder);
    return true;
}

bool native_add_solutions(struct arena *arena, struct problem *problem,
                          const struct native_folders *folders, const struct node *root,
                          struct error *error)
{
    const struct node *listed = node_get(root, "solutions");
    bool has_folder = path_is_folder(folders->solutions);
    const char *folder = has_folder ? folders->solutions : problem->folder;
    if (!node_is_map(listed, error)) return false;
    if (has_folder && !add_unlisted(arena, problem, folder, listed, error)) return false;
    for (size_t i = 0; listed && i < listed->children.count; i++)
        if (!add_listed(arena, problem, folder, &listed->children.items[i], error)) return false;
    LIST_SORT(&problem->material.solutions, compare_solutions);
    return settings_path(arena, node_get(root, "reference"), folder,
                         &problem->material.reference.path, error);
}
