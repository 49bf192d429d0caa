/* Reads an input, and notes each rule or sum that holds with nothing to spare. There is an entry
 * for each rule, and then two for each sum: its least and its most. */
#include "input/touch.h"

#include "input/check/read.h"

#include <string.h>

static int decimals_of(struct arena *arena, wide scale)
{
    return (int)strlen(wide_text(arena, scale, 0)) - 1;
}

static const char *name_of(struct arena *arena, const struct spec *spec, const struct expr *expr)
{
    if (expr->kind == EXPR_ABSOLUTE) {
        const char *inner = name_of(arena, spec, expr->left);
        return inner && *inner != '|' ? str_format(arena, "|%s|", inner) : inner;
    }
    if (expr->kind != EXPR_NAME) return NULL;
    const struct variable *variable = &spec->variables.items[expr->variable];
    if (!*variable->name) return NULL;
    return variable->kind == VARIABLE_NUMBER ? variable->name
                                             : str_format(arena, "|%s|", variable->name);
}

static const char *constant_text(const struct values *values, const struct expr *expr, wide scale,
                                 wide offset)
{
    wide value = values_evaluate(values, expr, scale).low + offset;
    return wide_text(values->arena, value, decimals_of(values->arena, scale));
}

static const char *value_of_rule(const struct values *values, const struct rule *rule)
{
    struct arena *arena = values->arena;
    const char *left = name_of(arena, values->spec, rule->left);
    const char *right = name_of(arena, values->spec, rule->right);
    if (left && expr_is_constant(rule->right))
        return str_format(arena, "%s = %s", left,
                          constant_text(values, rule->right, rule->scale, -rule->gap));
    if (right && expr_is_constant(rule->left))
        return str_format(arena, "%s = %s", right,
                          constant_text(values, rule->left, rule->scale, rule->gap));
    if (left && right)
        return str_format(arena, rule->gap ? "%s just below %s" : "%s = %s", left, right);
    if (left) return str_format(arena, "%s at its upper bound", left);
    return right ? str_format(arena, "%s at its lower bound", right) : "a value at its bound";
}

static void add_bound(struct arena *arena, struct stated_bounds *bounds, const char *value,
                      struct place place)
{
    struct stated_bound bound = {0};
    if (value && place.line)
        bound = (struct stated_bound){value, place_text(arena, place), place.line_number};
    LIST_PUSH(arena, bounds, bound);
}

struct stated_bounds touch_list_bounds(struct arena *arena, const struct spec *spec)
{
    struct stated_bounds bounds = {0};
    struct values values = values_new(arena, spec);
    LIST_EACH (rule, spec->rules) {
        bool is_bound = rule->relation == RELATION_AT_MOST && rule->is_stated && !rule->is_implied;
        add_bound(arena, &bounds, is_bound ? value_of_rule(&values, rule) : NULL, rule->place);
    }
    LIST_EACH (sum, spec->sums) {
        add_bound(arena, &bounds, sum->least ? "the least sum" : NULL, sum->place);
        add_bound(arena, &bounds, sum->most ? "the greatest sum" : NULL, sum->place);
    }
    return bounds;
}

static bool is_tight(const struct values *values, const struct rule *rule)
{
    if (!values_know(values, rule->left) || !values_know(values, rule->right)) return false;
    wide left = values_evaluate(values, rule->left, rule->scale).low;
    return left + rule->gap == values_evaluate(values, rule->right, rule->scale).high;
}

static bool mark_rules(struct reader *reader, int variable)
{
    const struct spec *spec = reader->values.spec;
    bool *is_touched = reader->context;
    for (size_t i = 0; i < spec->rules.count; i++) {
        const struct rule *rule = &spec->rules.items[i];
        if (is_touched[i] || rule->is_implied || !rule_has_variable(rule, variable)) continue;
        is_touched[i] = is_tight(&reader->values, rule);
    }
    values_add_to_sums(&reader->values, variable);
    return true;
}

static bool mark_token(struct reader *reader, const struct read_token *token)
{
    return !token->has_value || token->variable == NO_VARIABLE ||
           mark_rules(reader, token->variable);
}

static void mark_sums(const struct reader *reader, bool per_test)
{
    const struct values *values = &reader->values;
    bool *is_touched = (bool *)reader->context + values->spec->rules.count;
    for (size_t i = 0; i < 2 * values->spec->sums.count; i++) {
        const struct sum *sum = &values->spec->sums.items[i / 2];
        const struct expr *bound = i % 2 ? sum->most : sum->least;
        if (!bound || sum->is_per_test != per_test || !values_know(values, bound)) continue;
        is_touched[i] |= values_evaluate(values, bound, sum->scale).low == values->sums[i / 2];
    }
}

static bool mark_round(struct reader *reader, const struct node *repeat)
{
    if (!repeat->scope) mark_sums(reader, true);
    return true;
}

void touch_mark(const struct spec *spec, struct bytes input, bool *is_touched)
{
    LOCAL_ARENA(arena);
    struct error ignored;
    struct reader reader = {
        .values = values_new(&arena, spec),
        .on_token = mark_token,
        .on_count = mark_rules,
        .on_round_end = mark_round,
        .error = &ignored,
    };
    reader.context = is_touched;
    if (read_input(&reader, input)) mark_sums(&reader, false);
}
