/* Narrows each range by each rule, in rounds, until nothing changes. */
#include "input/spec/ranges.h"

#include "input/spec/values.h"

/* Ranges that are still shrinking after this are merely wider than they need be. */
enum { MAX_ROUNDS = 12, MAX_NARROWINGS = 20000 };

static const char loosen[] = "Loosen it, or another constraint on the same names.";

/* The room in a sum bounds only the counts of its terms. */
static bool applies_to(const struct spec *spec, const struct rule *rule, int index)
{
    if (!rule_has_variable(rule, index)) return false;
    if (!rule->is_for_counts) return true;
    LIST_EACH (sum, spec->sums)
        if (expr_has_variable(sum->term, index)) return false;
    return true;
}

void spec_attach_rules(struct arena *arena, struct spec *spec)
{
    for (int i = 0; i < (int)spec->variables.count; i++) {
        struct variable *variable = &spec->variables.items[i];
        LIST_EACH (rule, spec->rules) {
            if (!applies_to(spec, rule, i)) continue;
            if (!rule->is_implied) LIST_PUSH(arena, &variable->rules, rule);
            const struct expr *bound = rule_bound_on(rule, i);
            bool is_settled =
                bound && rule->relation != RELATION_UNEQUAL && expr_is_constant(bound);
            if (!is_settled) LIST_PUSH(arena, &variable->varying_rules, rule);
        }
        if (variable->kind == VARIABLE_STRING) variable->range.low = 1;
    }
}

/* A string is empty only if a rule says that it may be. */
static bool has_lower_bound(const struct variable *variable, int index)
{
    LIST_EACH (rule, variable->rules) {
        if ((*rule)->relation == RELATION_UNEQUAL || !rule_bound_on(*rule, index)) continue;
        if ((*rule)->relation == RELATION_EQUAL || expr_is_variable((*rule)->right, index))
            return true;
    }
    return false;
}

static void start_range(const struct values *values, struct variable *variable, int index)
{
    if (variable->kind == VARIABLE_STRING || variable->is_unwritten)
        variable->range.low = has_lower_bound(variable, index) ? 0 : 1;
    if (variable->words.count) variable->range = (struct range){0, (wide)variable->words.count - 1};
    if (variable->members.count) variable->range = (struct range){WIDE_HUGE, -WIDE_HUGE};
    LIST_EACH (member, variable->members) {
        wide value = values_evaluate(values, *member, variable->scale).low;
        variable->range.low = wide_min(variable->range.low, value);
        variable->range.high = wide_max(variable->range.high, value);
    }
}

static bool can_hold(const struct values *values, const struct rule *rule)
{
    bool is_own_bound = expr_equal(rule->left, rule->right);
    if (is_own_bound && (rule->gap || rule->relation == RELATION_UNEQUAL)) return false;
    return values_allow(values, rule);
}

/* Returns how many ranges changed, or -1 if the rule cannot hold. */
static int narrow_by_rule(struct spec *spec, struct values *values, const struct rule *rule,
                          int *narrowings)
{
    if (!can_hold(values, rule)) return -1;
    int changes = 0;
    for (int i = 0; i < (int)spec->variables.count; i++) {
        if (!applies_to(spec, rule, i)) continue;
        if (!rule_bound_on(rule, i) && ++*narrowings > MAX_NARROWINGS / WIDE_DIGITS) continue;
        struct range *range = &spec->variables.items[i].range;
        struct range narrowed = values_narrow(values, i, *range, rule);
        if (range_is_empty(narrowed)) return -1;
        changes += narrowed.low != range->low || narrowed.high != range->high;
        *range = narrowed;
    }
    return changes;
}

/* No term that is never negative can pass the bound of its sum. */
static void narrow_by_sum(struct spec *spec, struct values *values, const struct sum *sum)
{
    if (!sum->most || values_evaluate(values, sum->term, sum->scale).low < 0) return;
    struct range limits = {-WIDE_HUGE, values_evaluate(values, sum->most, sum->scale).high};
    for (int i = 0; i < (int)spec->variables.count; i++) {
        if (!expr_has_variable(sum->term, i)) continue;
        struct range *range = &spec->variables.items[i].range;
        struct range narrowed =
            values_narrow_within(values, i, *range, sum->term, limits, sum->scale);
        if (!range_is_empty(narrowed)) *range = narrowed;
    }
}

static bool is_plain_bound(const struct rule *rule)
{
    bool has_name = rule->left->kind == EXPR_NAME || rule->right->kind == EXPR_NAME;
    return has_name && (expr_is_constant(rule->left) || expr_is_constant(rule->right));
}

/* Plain bounds go first, so that the others work on ranges that have ends. */
static bool narrow_all(struct spec *spec, struct values *values, struct error *error)
{
    int narrowings = 0;
    for (int round = 0; round < MAX_ROUNDS; round++) {
        bool has_changed = round == 0;
        LIST_EACH (rule, spec->rules) {
            if (round == 0 && !is_plain_bound(rule)) continue;
            int changes = narrow_by_rule(spec, values, rule, &narrowings);
            if (changes < 0)
                return FAIL_AT(error, rule->place, loosen, "no input can satisfy this");
            has_changed |= changes > 0;
        }
        LIST_EACH (sum, spec->sums) narrow_by_sum(spec, values, sum);
        if (!has_changed) break;
    }
    return true;
}

static bool check_is_bounded(struct arena *arena, const struct variable *variable,
                             struct error *error)
{
    wide most = wide_power_of_ten(WIDE_DIGITS);
    bool has_lower = variable->range.low >= -most, has_upper = variable->range.high <= most;
    if (has_lower && has_upper) return true;
    const char *name = variable->name;
    const char *way_out =
        str_format(arena, "Add one, as 1 <= %s <= 1e9. For a string, add %s in [a-z], |%s| <= 100.",
                   name, name, name);
    if (variable->kind == VARIABLE_STRING)
        way_out = str_format(arena, "Add one, as |%s| <= 100.", name);
    return FAIL_AT(error, variable->place, way_out, "%s has no %s bound", name,
                   has_upper ? "lower" : "upper");
}

/* With 0.0 <= x <= 1.5 alone, x would be 0 or 1. */
static bool check_reals_are_declared(struct arena *arena, const struct spec *spec, int index,
                                     struct error *error)
{
    const struct variable *variable = &spec->variables.items[index];
    if (variable->decimals || variable->kind != VARIABLE_NUMBER) return true;
    LIST_EACH (rule, variable->rules) {
        const struct expr *bound = rule_bound_on(*rule, index);
        if (!bound || bound->kind != EXPR_NUMBER || bound->scale == 1) continue;
        const char *way_out = str_format(
            arena, "Add real(%s, 3) for 3 decimals, or give a whole bound.", variable->name);
        return FAIL_AT(error, (*rule)->place, way_out, "%s is an integer, but this has decimals",
                       variable->name);
    }
    return true;
}

bool spec_find_ranges(struct arena *arena, struct spec *spec, struct error *error)
{
    struct values values = values_new(arena, spec);
    for (int i = 0; i < (int)spec->variables.count; i++) {
        if (!check_reals_are_declared(arena, spec, i, error)) return false;
        start_range(&values, &spec->variables.items[i], i);
    }
    if (!narrow_all(spec, &values, error)) return false;
    LIST_EACH (variable, spec->variables) {
        if (variable->is_unwritten && variable->range.high >= WIDE_HUGE)
            variable->range.high = wide_max(variable->range.low, SPEC_DEFAULT_MOST_ROUNDS);
        if (!check_is_bounded(arena, variable, error)) return false;
    }
    return true;
}
