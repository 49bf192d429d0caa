/* Compares the cases that BAPCtools' generators.yaml lists with those that data/ holds. */
#include "package/icpc/icpc.h"

#include "base/path.h"

#include <stdlib.h>
#include <string.h>

#define GENERATORS_FILE "generators/generators.yaml"

enum { MAX_COUNT = 100000 };

static bool is_folder(const struct node *rule)
{
    static const char *const case_keys[] = {"generate", "copy",        "in",
                                            "ans",      "interaction", "in.statement"};
    for (size_t i = 0; i < COUNT_OF(case_keys); i++)
        if (node_peek(rule, case_keys[i])) return false;
    return rule->kind == NODE_MAP;
}

/* `count` is a number, a list of numbers, or a range such as 3..=7. */
static size_t cases_of_rule(const struct node *rule)
{
    const struct node *count = node_peek(rule, "count");
    bool makes_input =
        node_peek(rule, "generate") || node_peek(rule, "copy") || node_peek(rule, "in");
    if (rule->kind == NODE_MAP && !makes_input) return 0;
    if (!count) return 1;
    if (!count->text) return count->children.count;
    char *end;
    long first = strtol(count->text, &end, 10);
    if (first < -MAX_COUNT || first > MAX_COUNT) return 1;
    if (!str_starts_with(end, "..=")) return (size_t)larger(first, 0);
    long last = strtol(end + strlen("..="), NULL, 10);
    return (size_t)(larger(smaller(last, MAX_COUNT), first) - first + 1);
}

/* A folder's `data` is a map of rules, or a list of such maps, which numbers them. */
static size_t cases_listed(const struct node *rule)
{
    if (!is_folder(rule)) return cases_of_rule(rule);
    const struct node *data = node_peek(rule, "data");
    size_t total = 0;
    for (size_t i = 0; data && i < data->children.count; i++) {
        const struct node *entry = &data->children.items[i];
        if (data->kind == NODE_MAP) {
            total += cases_listed(entry);
            continue;
        }
        LIST_EACH (numbered, entry->children) total += cases_listed(numbered);
    }
    return total;
}

static size_t cases_present(const struct problem *problem, const char *name)
{
    size_t total = 0;
    LIST_EACH (test_case, problem->cases)
        total += str_equal(test_case->name, name) || path_below(test_case->name, name);
    return total;
}

/* By name where names are certain, so that other cases cannot make up for those that are missing.
 */
static size_t cases_missing(const struct icpc *icpc, const struct node *rule, const char *name)
{
    struct arena *arena = icpc->arena;
    if (!is_folder(rule)) {
        const char *input = icpc_path(icpc, str_format(arena, "data/%s.in", name));
        return cases_of_rule(rule) && !node_peek(rule, "count") && !path_exists(input);
    }
    const struct node *data = node_peek(rule, "data");
    size_t by_name = 0, listed = cases_listed(rule), present = cases_present(icpc->problem, name);
    for (size_t i = 0; data && data->kind == NODE_MAP && i < data->children.count; i++) {
        const struct node *entry = &data->children.items[i];
        by_name += cases_missing(icpc, entry, path_join(arena, name, entry->key));
    }
    return listed > present + by_name ? listed - present : by_name;
}

void icpc_warn_of_ungenerated(const struct icpc *icpc)
{
    struct problem *problem = icpc->problem;
    const char *path = icpc_path(icpc, GENERATORS_FILE);
    const struct node *root;
    if (!icpc_peek_yaml(icpc, GENERATORS_FILE, &root)) {
        diagnostics_warn(&problem->diagnostics, path, 0,
                         "whether data/ has all its cases is not known: %s", icpc->error->message);
        return;
    }
    const struct node *sample = node_peek(node_peek(root, "data"), "sample");
    const struct node *secret = node_peek(node_peek(root, "data"), "secret");
    /* The samples of a dialogue may be transcripts alone. */
    bool is_dialogue = problem->rules.is_interactive || problem->rules.max_passes > 1;
    size_t missing = secret ? cases_missing(icpc, secret, "secret") : 0;
    if (sample && !is_dialogue) missing += cases_missing(icpc, sample, "sample");
    if (missing)
        diagnostics_warn(&problem->diagnostics, path, 0,
                         "lists %zu case%s that data/ lacks, so a pass does not cover all; make "
                         "them with BAPCtools' `bt generate`",
                         missing, plural(missing));
}
