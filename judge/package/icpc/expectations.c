/* What submissions.yaml and the 2025-09 folders expect of single cases and of scores. */
#include "package/icpc/icpc.h"

#include "base/path.h"
#include "model/expectation.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

#include <string.h>

#define EXPECTATION_KEYS "permitted required score message use_for_time_limit"
#define OTHER_KEYS "language entrypoint authors model_solution"

enum { MAX_GLOB_BYTES = 255, MAX_GLOBS = 4096 };

enum {
    AC = VERDICT_BIT(VERDICT_AC),
    WA = VERDICT_BIT(VERDICT_WA),
    TLE = VERDICT_BIT(VERDICT_TLE),
    RTE = VERDICT_BIT(VERDICT_RE),
};

static const struct {
    const char *folder;
    unsigned permitted, required;
} defaults[] = {
    {"accepted", AC, 0},
    {"wrong_answer", AC | WA, WA},
    {"time_limit_exceeded", AC | TLE, TLE},
    {"run_time_error", AC | RTE, RTE},
    {"rejected", 0, WA | TLE | RTE},
    {"brute_force", AC | TLE | RTE, TLE | RTE},
};

/* Expands the innermost braces first. False once there are too many results. */
static bool expand_braces(struct arena *arena, const char *glob, struct strings *globs)
{
    const char *close = strchr(glob, '}');
    const char *open = close ? memrchr(glob, '{', (size_t)(close - glob)) : NULL;
    if (!open) {
        strings_push(arena, globs, glob);
        return globs->count <= MAX_GLOBS;
    }
    for (const char *part = open + 1; part <= close; part += strcspn(part, ",}") + 1) {
        const char *choice = str_trim(arena, str_copy_bytes(arena, part, strcspn(part, ",}")));
        const char *one =
            str_format(arena, "%.*s%s%s", (int)(open - glob), glob, choice, close + 1);
        if (!expand_braces(arena, one, globs)) return false;
    }
    return true;
}

static bool read_glob(struct arena *arena, const struct node *rule, struct expectation *expectation,
                      struct error *error)
{
    size_t length = strlen(rule->key);
    expectation->scope = SCOPE_GLOBS;
    expectation->subset = rule->key;
    while (length && rule->key[length - 1] == '/') length--;
    const char *glob = str_copy_bytes(arena, rule->key, length);
    if (length <= MAX_GLOB_BYTES && expand_braces(arena, glob, &expectation->globs)) return true;
    return NODE_FAIL(error, rule, "a glob may have %d bytes, and stand for %d others at most",
                     MAX_GLOB_BYTES, MAX_GLOBS);
}

static bool read_verdicts(const struct icpc *icpc, const struct node *node, unsigned *verdicts)
{
    struct strings words = {0};
    if (!node) return true;
    if (!node_words(icpc->arena, node, &words, icpc->error)) return false;
    *verdicts = 0;
    LIST_EACH (word, words) {
        enum verdict verdict = VERDICT_RE;
        if (!word_is_among(*word, strlen(*word), "AC WA TLE RTE"))
            return NODE_FAIL(icpc->error, node, "\"%.80s\" is not one of: AC, WA, TLE, RTE", *word);
        verdict_parse(*word, &verdict);
        *verdicts |= VERDICT_BIT(verdict);
    }
    if (*verdicts) return true;
    return NODE_FAIL(icpc->error, node, "needs a verdict");
}

static bool read_score(const struct icpc *icpc, const struct node *node,
                       struct expectation *expectation)
{
    if (!node) return true;
    if (!icpc->problem->scoring.is_scored)
        return NODE_FAIL(icpc->error, node, "only a problem of `type: scoring` has scores");
    bool is_range = node->kind == NODE_LIST && node->children.count == 2;
    expectation->min_score.is_known = expectation->max_score.is_known = true;
    if (!node_number(is_range ? &node->children.items[0] : node, &expectation->min_score.value,
                     icpc->error))
        return false;
    return node_number(is_range ? &node->children.items[1] : node, &expectation->max_score.value,
                       icpc->error);
}

static bool read_bound(const struct icpc *icpc, const struct node *node,
                       struct expectation *expectation)
{
    bool is_used = true;
    if (node && str_equal(node->text, "lower"))
        expectation->permitted =
            (expectation->permitted ? expectation->permitted : AC | WA | RTE) & ~(unsigned)TLE;
    else if (node && str_equal(node->text, "upper"))
        expectation->required = TLE;
    else if (!node_bool(node, &is_used, icpc->error))
        return false;
    expectation->bound = BOUND_NONE;
    if (is_used && expectation->permitted && !(expectation->permitted & TLE))
        expectation->bound = BOUND_LOWER;
    if (is_used && expectation->required == TLE) expectation->bound = BOUND_UPPER;
    return true;
}

/* The keys of the rule, which may be NULL, replace those of `expectation`. */
static bool add_expectation(const struct icpc *icpc, const struct node *rule,
                            struct expectation expectation, struct solution *solution)
{
    if (!read_verdicts(icpc, node_get(rule, "permitted"), &expectation.permitted)) return false;
    if (!read_verdicts(icpc, node_get(rule, "required"), &expectation.required)) return false;
    if (!read_score(icpc, node_get(rule, "score"), &expectation)) return false;
    if (!node_string(node_get(rule, "message"), &expectation.message, icpc->error)) return false;
    if (!read_bound(icpc, node_get(rule, "use_for_time_limit"), &expectation)) return false;
    if (expectation.message && !*expectation.message) expectation.message = NULL;
    struct strings *sought = &icpc->problem->rules.sought_messages;
    if (expectation.message && !strings_contain(*sought, expectation.message))
        strings_push(icpc->arena, sought, expectation.message);
    if (expectation.permitted || expectation.required || expectation.message ||
        expectation.min_score.is_known)
        LIST_PUSH(icpc->arena, &solution->expectations, expectation);
    return true;
}

static bool add_subset(const struct icpc *icpc, const struct node *rule, struct solution *solution)
{
    struct expectation expectation = {0};
    if (!read_glob(icpc->arena, rule, &expectation, icpc->error)) return false;
    bool matches = false;
    LIST_EACH (test_case, icpc->problem->cases)
        matches = matches || expectation_covers(&expectation, test_case->name);
    if (!matches || rule->kind != NODE_MAP) {
        diagnostics_warn(&icpc->problem->diagnostics, rule->file, rule->line,
                         "`%s` is ignored: it is no known key, nor a rule for cases that exist",
                         rule->key);
        node_settle(rule);
        return true;
    }
    settings_warn_unknown(&icpc->problem->diagnostics, rule, EXPECTATION_KEYS);
    return add_expectation(icpc, rule, expectation, solution);
}

/* Where the format's code differs from the name in our table. */
static const char *row_of_language(const char *code)
{
    if (str_equal(code, "python3numpy")) return "cpython";
    return str_equal(code, "python3") ? "python" : code;
}

static bool apply_rule(const struct icpc *icpc, const struct node *rule, struct expectation base,
                       struct solution *solution)
{
    const char *language = NULL;
    node_settle_keys(rule, "authors model_solution");
    if (!rule || rule->kind == NODE_NULL) return add_expectation(icpc, NULL, base, solution);
    if (!node_is_map(rule, icpc->error)) return false;
    if (!add_expectation(icpc, rule, base, solution)) return false;
    if (!node_string(node_get(rule, "language"), &language, icpc->error)) return false;
    if (!node_string(node_get(rule, "entrypoint"), &solution->source.entry_point, icpc->error))
        return false;
    if (language) solution->source.language = row_of_language(language);
    LIST_EACH (entry, rule->children) {
        if (word_is_among(entry->key, strlen(entry->key), EXPECTATION_KEYS " " OTHER_KEYS))
            continue;
        if (!add_subset(icpc, entry, solution)) return false;
    }
    return true;
}

static bool has_verdict_of_run(const struct solution *solution)
{
    LIST_EACH (expectation, solution->expectations)
        if (expectation->scope == SCOPE_ALL && expectation->verdicts) return true;
    return false;
}

/* In a legacy package, a folder or a tag that names a verdict has had its say. */
static struct expectation default_of(const char *folder, const struct solution *solution)
{
    if (has_verdict_of_run(solution)) return (struct expectation){0};
    for (size_t i = 0; i < COUNT_OF(defaults); i++)
        if (str_equal(folder, defaults[i].folder))
            return (struct expectation){.permitted = defaults[i].permitted,
                                        .required = defaults[i].required};
    return (struct expectation){0};
}

bool icpc_add_expectations(struct icpc *icpc, const struct node *rules, const char *path,
                           struct solution *solution)
{
    const char *folder = path_folder(icpc->arena, path);
    const struct node *own = node_get(rules, folder);
    struct expectation base = default_of(folder, solution);
    if (!apply_rule(icpc, own, base, solution)) return false;
    for (size_t i = 0; rules && i < rules->children.count; i++) {
        LOCAL_ARENA(arena);
        const struct node *rule = &rules->children.items[i];
        struct expectation submissions = {0};
        if (!read_glob(&arena, rule, &submissions, icpc->error)) return false;
        if (rule == own || !expectation_covers(&submissions, path)) continue;
        if (!apply_rule(icpc, rule, (struct expectation){0}, solution)) return false;
    }
    return true;
}

bool icpc_check_rules_apply(const struct icpc *icpc, const struct node *rules, struct strings paths)
{
    for (size_t i = 0; rules && i < rules->children.count; i++) {
        LOCAL_ARENA(arena);
        const struct node *rule = &rules->children.items[i];
        struct expectation submissions = {0};
        bool applies = false;
        if (!read_glob(&arena, rule, &submissions, icpc->error)) return false;
        LIST_EACH (path, paths) applies = applies || expectation_covers(&submissions, *path);
        if (applies) continue;
        diagnostics_warn(&icpc->problem->diagnostics, rule->file, rule->line,
                         "`%s` is ignored: it matches no submission", rule->key);
        node_settle(rule);
    }
    return true;
}
