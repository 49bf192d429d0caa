/* The solutions of a problem in our own format, and the verdicts that they must get. */
#include "package/native/native.h"

#include "base/path.h"
#include "package/common/listing.h"
#include "package/common/settings.h"
#include "package/common/subtasks.h"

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
static bool read_verdicts(const struct node *node, unsigned *verdicts, struct error *error)
{
    node_mark(node);
    if (!node || node->kind == NODE_NULL) {
        *verdicts = VERDICT_BIT(VERDICT_AC);
        return true;
    }
    if (node->kind != NODE_LIST || !node->children.count) return add_verdict(node, verdicts, error);
    LIST_EACH (item, node->children)
        if (!add_verdict(item, verdicts, error)) return false;
    return true;
}

/* A number, or the least and the most, of the `full` points that can be had. */
static bool read_score(const struct node *node, struct score full, struct expectation *expectation,
                       struct error *error)
{
    if (!full.is_known)
        return NODE_FAIL(error, node, "there are no points to score; give them under `groups`");
    const struct node *least = node, *most = node;
    if (node->kind == NODE_LIST) {
        if (node->children.count != 2)
            return NODE_FAIL(error, node, "expected a number, or [LEAST, MOST]");
        least = &node->children.items[0];
        most = &node->children.items[1];
    }
    if (!subtasks_read_points(least, &expectation->min_score, error)) return false;
    if (!subtasks_read_points(most, &expectation->max_score, error)) return false;
    if (expectation->min_score.value > expectation->max_score.value)
        return NODE_FAIL(error, node, "the least score must come first");
    if (expectation->min_score.value <= full.value + SCORE_TOLERANCE) return true;
    return NODE_FAIL(error, node, "is more than the %g points that can be had", full.value);
}

/* A verdict, or a map with `verdict` and `score`. A score short of full implies no verdict. */
static bool read_expectation(const struct node *node, struct score full,
                             struct expectation *expectation, struct error *error)
{
    if (node->kind != NODE_MAP) return read_verdicts(node, &expectation->verdicts, error);
    const struct node *verdict = node_get(node, "verdict"), *score = node_get(node, "score");
    if (score && !read_score(score, full, expectation, error)) return false;
    bool is_partial = score && expectation->min_score.value < full.value - SCORE_TOLERANCE;
    if (is_partial && !verdict) return true;
    return read_verdicts(verdict, &expectation->verdicts, error);
}

/* The time limit of a problem with points must tell apart what passes a group from what fails. */
static enum time_bound bound_in_group(const struct problem *problem, unsigned verdicts)
{
    if (!problem->scoring.is_scored) return BOUND_BY_VERDICT;
    if (verdicts == VERDICT_BIT(VERDICT_AC)) return BOUND_LOWER;
    return verdicts == VERDICT_BIT(VERDICT_TLE) ? BOUND_UPPER : BOUND_BY_VERDICT;
}

static bool expect_of_group(struct arena *arena, struct problem *problem, const struct node *node,
                            struct solution *solution, struct error *error)
{
    const struct group *group = problem_find_group(problem, node->key);
    if (!group) return NODE_FAIL(error, node, "the problem has no group of this name");
    if (node->kind == NODE_MAP) settings_warn_unknown(&problem->diagnostics, node, "verdict score");
    struct expectation expectation = {.scope = SCOPE_GROUP, .subset = node->key};
    if (!read_expectation(node, group->scoring.max_score, &expectation, error)) return false;
    expectation.bound = bound_in_group(problem, expectation.verdicts);
    LIST_PUSH(arena, &solution->expectations, expectation);
    return true;
}

static bool read_expectations(struct arena *arena, struct problem *problem, const struct node *node,
                              struct solution *solution, struct error *error)
{
    const struct node *groups = node_get(node, "groups");
    if (node->kind == NODE_MAP)
        settings_warn_unknown(&problem->diagnostics, node, "verdict score groups");
    struct expectation whole = {.scope = SCOPE_OTHER_GROUPS};
    if (!read_expectation(node, problem->scoring.root.max_score, &whole, error)) return false;
    LIST_PUSH(arena, &solution->expectations, whole);
    if (!node_is_map(groups, error)) return false;
    if (!groups) return true;
    LIST_EACH (group, groups->children)
        if (!expect_of_group(arena, problem, group, solution, error)) return false;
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
        struct expectation passes = {SCOPE_OTHER_GROUPS, .verdicts = VERDICT_BIT(VERDICT_AC)};
        LIST_PUSH(arena, &solution.expectations, passes);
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
