/* The scoring rules in testdata.yaml and test_group.yaml. */
#include "package/icpc/icpc.h"

#include "base/path.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

#include <string.h>

enum { DEFAULT_MAX_SCORE = 100 };

static void set_points(struct problem *problem, size_t group, size_t first_case,
                       const struct test_case *model)
{
    for (size_t i = first_case; i < problem->cases.count; i++) {
        struct test_case *test_case = &problem->cases.items[i];
        if (test_case->group != group) continue;
        test_case->points = model->points;
        test_case->failure_points = model->failure_points;
        test_case->score_contract = model->score_contract;
    }
}

/* The legacy format */

static bool apply_grader_flag(const char *flag, struct group_scoring *rules)
{
    static const char *const aggregations[] = {[AGGREGATE_SUM] = "sum",
                                               [AGGREGATE_MIN] = "min",
                                               [AGGREGATE_MAX] = "max",
                                               [AGGREGATE_AVERAGE] = "avg"};
    static const char *const verdict_rules[] = {[RULE_FIRST_FAILURE] = "first_error",
                                                [RULE_WORST_FAILURE] = "worst_error",
                                                [RULE_ALWAYS_ACCEPT] = "always_accept"};
    if (str_equal(flag, "no_errors")) flag = "worst_error";
    for (size_t i = 0; i < COUNT_OF(aggregations); i++) {
        if (!str_equal(flag, aggregations[i])) continue;
        rules->aggregation = (enum aggregation)i;
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(verdict_rules); i++) {
        if (!str_equal(flag, verdict_rules[i])) continue;
        rules->verdict_rule = (enum verdict_rule)i;
        return true;
    }
    rules->passes_if_any_does |= str_equal(flag, "accept_if_any_accepted");
    return str_equal(flag, "accept_if_any_accepted") || str_equal(flag, "ignore_sample");
}

static bool read_end(const char *word, struct score *end)
{
    end->is_known = parse_number(word, &end->value);
    return end->is_known || word_is_among(word, strlen(word), "inf +inf -inf");
}

/* An inherited range only bounds a score, and says nothing of what the group is worth. */
static void read_range(const struct icpc *icpc, const struct icpc_level *level,
                       struct group_scoring *rules)
{
    const struct node *range = node_get(level->settings, "range");
    struct strings ends = {0};
    struct error ignored;
    if (!range) return;
    bool is_read = node_words(icpc->arena, range, &ends, &ignored) && ends.count == 2;
    if (is_read) is_read = read_end(ends.items[0], &rules->min_score);
    if (is_read) is_read = read_end(ends.items[1], &rules->max_score);
    if (!is_read)
        settings_warn(&icpc->problem->diagnostics, range, "is ignored, as it is not two numbers");
}

static bool read_legacy_rules(const struct icpc *icpc, const struct icpc_level *level,
                              struct group_scoring *rules)
{
    static const char *const on_reject[] = {"break", "continue", NULL};
    static const char *const graders[] = {"default", "custom", NULL};
    const struct node *flags = icpc_setting(level, "grader_flags");
    const struct node *grading = icpc_setting(level, "grading");
    int continues = 0, is_custom = 0;
    if (!settings_choice(icpc_setting(level, "on_reject"), on_reject, &continues, icpc->error))
        return false;
    if (!settings_choice(grading, graders, &is_custom, icpc->error)) return false;
    if (!node_words(icpc->arena, flags, &rules->grader_args, icpc->error)) return false;
    rules->stops_at_failure = !continues;
    rules->uses_grader = is_custom;
    rules->verdict_rule = RULE_WORST_FAILURE;
    read_range(icpc, level, rules);
    if (is_custom) {
        if (icpc->problem->scoring.grader.path) return true;
        return NODE_FAIL(icpc->error, grading, "needs a program in %s", icpc_path(icpc, "graders"));
    }
    LIST_EACH (flag, rules->grader_args)
        if (!apply_grader_flag(*flag, rules))
            return NODE_FAIL(icpc->error, flags, "the default grader has no flag \"%.80s\"", *flag);
    return true;
}

static bool set_legacy_rules(struct icpc *icpc, const struct icpc_level *level, size_t group,
                             size_t first_case)
{
    struct test_case model = {.points = 1};
    if (icpc->is_legacy)
        model.score_contract = icpc->has_custom_scores ? SCORE_REQUIRED : SCORE_FORBIDDEN;
    if (!node_number(icpc_setting(level, "accept_score"), &model.points, icpc->error)) return false;
    if (!node_number(icpc_setting(level, "reject_score"), &model.failure_points, icpc->error))
        return false;
    set_points(icpc->problem, group, first_case, &model);
    return read_legacy_rules(icpc, level, &icpc->problem->groups.items[group].scoring);
}

bool icpc_set_root_rules(struct icpc *icpc, const struct icpc_level *level)
{
    struct problem *problem = icpc->problem;
    if (!icpc->has_legacy_groups) return true;
    if (!read_legacy_rules(icpc, level, &problem->scoring.root)) return false;
    bool ignores_sample = !problem->scoring.root.uses_grader &&
                          strings_contain(problem->scoring.root.grader_args, "ignore_sample");
    /* With samples alone, as contestants get them, there is nothing else to go by. */
    struct group *groups = problem->groups.items;
    if (!ignores_sample || !problem->groups.count) return true;
    bool has_secret = str_starts_with(groups[problem->groups.count - 1].name, "secret");
    if (has_secret && str_equal(groups->name, "sample")) groups->scoring.is_ignored = true;
    return true;
}

/* 2025-09 */

/* Its drafts kept these two in a map named `scoring`. */
static const struct node *own_setting(const struct icpc_level *level, const char *key,
                                      const char *draft_key)
{
    const struct node *node = node_get(level->settings, key);
    return node ? node : node_get(node_get(level->settings, "scoring"), draft_key);
}

static bool read_max_score(const struct icpc *icpc, const struct icpc_level *level,
                           struct score *max)
{
    const struct node *node = own_setting(level, "max_score", "score");
    if (!node && level->depth == 1) *max = (struct score){true, DEFAULT_MAX_SCORE};
    if (!node || str_equal(node->text, "unbounded")) return true;
    max->is_known = true;
    if (!node_number(node, &max->value, icpc->error)) return false;
    if (max->value >= 0) return true;
    return NODE_FAIL(icpc->error, node, "must not be negative");
}

static bool read_dependencies(const struct icpc *icpc, const struct icpc_level *level, size_t group)
{
    const struct node *node = node_get(level->settings, "require_pass");
    struct group *groups = icpc->problem->groups.items;
    struct strings names = {0};
    if (!node_words(icpc->arena, node, &names, icpc->error)) return false;
    LIST_EACH (name, names) {
        size_t needed = 0;
        while (needed < group && !str_equal(groups[needed].name, *name)) needed++;
        if (needed < group && !str_equal(*name, "secret"))
            LIST_PUSH(icpc->arena, &groups[group].scoring.dependencies, needed);
        else if (!str_equal(*name, "sample"))
            return NODE_FAIL(icpc->error, node, "\"%.80s\" is no earlier group with cases", *name);
    }
    return true;
}

static bool share_points(const struct icpc *icpc, const struct icpc_level *level, size_t group,
                         size_t first_case)
{
    struct problem *problem = icpc->problem;
    const struct group_scoring *rules = &problem->groups.items[group].scoring;
    size_t own = 0;
    for (size_t i = first_case; i < problem->cases.count; i++)
        own += problem->cases.items[i].group == group;
    if (own && group + 1 < problem->groups.count)
        return FAIL(icpc->error, "%s: holds both cases and groups; move the cases into a group",
                    icpc_path(icpc, "data/secret"));

    struct test_case model = {.points = rules->max_score.value};
    const struct node *reserved = node_peek(level->settings, "static_validation_score");
    double static_points = 0;
    if (reserved && reserved->text) parse_number(reserved->text, &static_points);
    if (own && !rules->is_all_or_nothing && rules->aggregation == AGGREGATE_SUM)
        model.points = (model.points - static_points) / (double)own;
    model.score_contract = rules->max_score.is_known ? SCORE_AT_MOST_POINTS : SCORE_REQUIRED;
    if (rules->is_all_or_nothing) model.score_contract = SCORE_FORBIDDEN;
    set_points(problem, group, first_case, &model);
    return true;
}

static bool set_modern_rules(struct icpc *icpc, const struct icpc_level *level, size_t group,
                             size_t first_case)
{
    enum { PASS_FAIL, SUM, MIN };
    static const char *const aggregations[] = {"pass-fail", "sum", "min", NULL};
    struct group_scoring *rules = &icpc->problem->groups.items[group].scoring;
    int aggregation = level->depth == 1 ? SUM : PASS_FAIL;
    if (!settings_choice(own_setting(level, "score_aggregation", "aggregation"), aggregations,
                         &aggregation, icpc->error))
        return false;
    if (!read_max_score(icpc, level, &rules->max_score)) return false;
    rules->is_all_or_nothing = aggregation == PASS_FAIL;
    rules->aggregation = aggregation == MIN ? AGGREGATE_MIN : AGGREGATE_SUM;
    if (!rules->max_score.is_known && (rules->is_all_or_nothing || !icpc->has_custom_validator))
        return NODE_FAIL(icpc->error, level->settings, "this group needs a `max_score`");
    if (!read_dependencies(icpc, level, group)) return false;
    return share_points(icpc, level, group, first_case);
}

bool icpc_set_rules(struct icpc *icpc, const struct icpc_level *level, size_t group,
                    size_t first_case)
{
    struct group *own = &icpc->problem->groups.items[group];
    if (icpc->has_legacy_groups) return set_legacy_rules(icpc, level, group, first_case);
    if (!icpc->problem->scoring.is_scored) {
        node_settle_keys(level->settings, "require_pass"); /* any failure fails the run */
        return true;
    }
    if (!path_below(own->name, "sample")) return set_modern_rules(icpc, level, group, first_case);
    own->scoring = (struct group_scoring){.is_all_or_nothing = true, .max_score = {true, 0}};
    return true;
}
