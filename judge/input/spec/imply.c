/* What counts, graphs, distinct values and sums need, and then Fourier-Motzkin elimination. */
#include "input/spec/imply.h"

#include <assert.h>

enum { MAX_IMPLIED_RULES = 1000 };

struct implier {
    struct arena *arena;
    struct spec *spec;
    size_t most_rules;
    struct place place; /* of the constraint that the next rules follow from */
};

static void add(struct implier *implier, struct rule rule)
{
    struct spec *spec = implier->spec;
    assert(rule.left && rule.right);
    if (spec->rules.count >= implier->most_rules) return;
    if (larger(rule.left->depth, rule.right->depth) > SPEC_MAX_EXPRESSION_DEPTH) return;
    if (expr_has_kind(rule.left, EXPR_POSITION) || expr_has_kind(rule.right, EXPR_POSITION)) return;
    LIST_EACH (known, spec->rules) {
        if (known->relation != rule.relation || known->gap != rule.gap) continue;
        if (expr_equal(known->left, rule.left) && expr_equal(known->right, rule.right)) return;
    }
    rule.is_implied = true;
    rule.place = implier->place;
    LIST_PUSH(implier->arena, &spec->rules, rule);
}

static void at_most(struct implier *implier, const struct expr *left, const struct expr *right)
{
    add(implier, (struct rule){.left = left, .right = right, .scale = 1});
}

static const struct expr *number(struct implier *implier, wide value)
{
    return expr_number(implier->arena, value, 1);
}

static const struct expr *apply(struct implier *implier, const struct expr *left,
                                enum expr_kind kind, const struct expr *right)
{
    return expr_new(implier->arena, kind, left, right);
}

static bool is_lower_bound(const struct rule *rule, int variable)
{
    if (rule->relation == RELATION_UNEQUAL || !rule_bound_on(rule, variable)) return false;
    return rule->relation == RELATION_EQUAL || expr_is_variable(rule->right, variable);
}

static bool is_upper_bound(const struct rule *rule, int variable)
{
    if (rule->relation == RELATION_UNEQUAL || !rule_bound_on(rule, variable)) return false;
    return rule->relation == RELATION_EQUAL || expr_is_variable(rule->left, variable);
}

/* The most edges that the graph can have, or NULL. */
static const struct expr *most_edges(struct implier *implier, const struct graph *graph)
{
    const struct expr *n = graph->vertices;
    const struct expr *one_less = apply(implier, n, EXPR_SUBTRACT, number(implier, 1));
    if (graph->is_tree || (graph->is_acyclic && !graph->is_directed)) return one_less;
    if (!graph->is_simple && !graph->is_loopless) return NULL;
    if (!graph->is_simple)
        return apply(implier, one_less, EXPR_MULTIPLY, number(implier, SPEC_MAX_INPUT_BYTES));
    if (graph->is_bipartite)
        return apply(implier, apply(implier, n, EXPR_MULTIPLY, n), EXPR_DIVIDE, number(implier, 4));
    const struct expr *pairs = apply(implier, n, EXPR_MULTIPLY, one_less);
    if (graph->is_directed && !graph->is_acyclic && !graph->direction) return pairs;
    return apply(implier, pairs, EXPR_DIVIDE, number(implier, 2));
}

/* u < v, u != v and p_i <= i change how edges are made. */
static void note_edge_rules(const struct spec *spec, struct graph *graph)
{
    LIST_EACH (rule, spec->rules) {
        const struct expr *bound = rule_bound_on(rule, graph->start);
        if (!bound || rule->relation == RELATION_EQUAL) continue;
        if (expr_has_kind(bound, EXPR_POSITION)) graph->direction = 1;
        if (!expr_is_variable(bound, graph->end)) continue;
        graph->is_loopless |= rule->gap || rule->relation == RELATION_UNEQUAL;
        if (rule->relation == RELATION_AT_MOST) graph->direction = bound == rule->right ? 1 : -1;
    }
}

static void imply_from_graph(struct implier *implier, struct graph *graph, const struct expr *edges)
{
    implier->place = graph->place;
    note_edge_rules(implier->spec, graph);
    const struct expr *one = number(implier, 1);
    at_most(implier, one, graph->vertices);
    if (graph->has_root_mark) {
        const struct expr *parent = expr_name(implier->arena, graph->start);
        at_most(implier, number(implier, -1), parent);
        at_most(implier, parent, graph->vertices);
        return;
    }
    if (graph->is_connected)
        at_most(implier, apply(implier, graph->vertices, EXPR_SUBTRACT, one), edges);
    const struct expr *most = most_edges(implier, graph);
    if (most) at_most(implier, edges, most);
}

/* How many values the variable can take, by its bounds over earlier names; or NULL. */
static const struct expr *count_choices(struct implier *implier, int index, int first)
{
    const struct variable *variable = &implier->spec->variables.items[index];
    size_t listed = variable->members.count + variable->words.count;
    if (listed) return number(implier, (wide)listed);
    if (variable->kind != VARIABLE_NUMBER || variable->decimals) return NULL;
    const struct expr *least = NULL, *most = NULL;
    LIST_EACH (rule, implier->spec->rules) {
        const struct expr *bound = rule_bound_on(rule, index);
        if (!bound || rule->scale != 1 || expr_last_variable(bound) >= first) continue;
        const struct expr *gap = number(implier, rule->gap);
        const struct expr *above = apply(implier, bound, EXPR_ADD, gap);
        const struct expr *below = apply(implier, bound, EXPR_SUBTRACT, gap);
        if (is_lower_bound(rule, index))
            least = least ? apply(implier, least, EXPR_MAX, above) : above;
        if (is_upper_bound(rule, index))
            most = most ? apply(implier, most, EXPR_MIN, below) : below;
    }
    if (!least || !most) return NULL;
    return apply(implier, apply(implier, most, EXPR_SUBTRACT, least), EXPR_ADD, number(implier, 1));
}

/* There can be no more distinct rows than there are rows to choose from. */
static void imply_from_distinct(struct implier *implier, const int *variables, size_t count)
{
    const struct variable *first = &implier->spec->variables.items[variables[0]];
    if (first->is_permutation || first->is_in_choice) return;
    int first_inside = first->length ? variables[0] : first->scope->first_variable;
    const struct expr *rows = number(implier, 1);
    for (size_t i = 0; i < count; i++) {
        const struct expr *choices = count_choices(implier, variables[i], first_inside);
        if (!choices) return;
        rows = apply(implier, rows, EXPR_MULTIPLY, choices);
    }
    at_most(implier, variable_run_length(first), rows);
}

static void imply_from_variable(struct implier *implier, int index)
{
    struct variable *variable = &implier->spec->variables.items[index];
    const struct expr *length = variable_run_length(variable);
    implier->place = variable->place;
    if (length) at_most(implier, number(implier, 0), length);
    if (variable->is_strictly_ordered) imply_from_distinct(implier, &index, 1);
    if (variable->distinct) {
        implier->place = variable->distinct->place;
        imply_from_distinct(implier, variable->distinct->variables.items,
                            variable->distinct->variables.count);
    }
    if (variable->graph && variable->graph->start == index)
        imply_from_graph(implier, variable->graph, length);
}

/* Each of the terms takes at least its least, and gives at most its most. */
static void imply_from_sum(struct implier *implier, const struct sum *sum)
{
    implier->place = sum->place;
    const struct variable *variable = &implier->spec->variables.items[sum->variable];
    if (variable->is_in_choice) return;
    const struct expr *total = sum->term;
    if (variable->length) total = apply(implier, total, EXPR_MULTIPLY, variable->length);
    for (const struct node *scope = variable->scope; scope; scope = scope->scope)
        if (scope->scope || !sum->is_per_test)
            total = apply(implier, total, EXPR_MULTIPLY, scope->count);
    struct rule upper = {.left = total, .right = sum->most, .scale = sum->scale};
    struct rule lower = {.left = sum->least, .right = total, .scale = sum->scale};
    upper.is_for_counts = lower.is_for_counts = true;
    if (sum->most) add(implier, upper);
    if (sum->least) add(implier, lower);
}

static bool is_over_earlier_names(const struct rule *rule, int variable)
{
    return !rule->is_for_counts && expr_last_variable(rule_bound_on(rule, variable)) < variable;
}

/* Each lower bound of the variable is at most each upper bound. */
static void eliminate(struct implier *implier, int variable)
{
    size_t count = implier->spec->rules.count;
    for (size_t i = 0; i < count; i++) {
        struct rule lower = implier->spec->rules.items[i];
        if (!is_lower_bound(&lower, variable) || !is_over_earlier_names(&lower, variable)) continue;
        for (size_t j = 0; j < count && implier->spec->rules.count < implier->most_rules; j++) {
            struct rule upper = implier->spec->rules.items[j];
            if (i == j || !is_upper_bound(&upper, variable)) continue;
            if (!is_over_earlier_names(&upper, variable) || lower.scale != upper.scale) continue;
            struct rule rule = {.gap = lower.gap + upper.gap, .scale = lower.scale};
            rule.left = rule_bound_on(&lower, variable);
            rule.right = rule_bound_on(&upper, variable);
            if (expr_is_constant(rule.left) && expr_is_constant(rule.right)) continue;
            implier->place = expr_is_constant(rule.right) ? lower.place : upper.place;
            add(implier, rule);
        }
    }
}

void spec_add_implied_rules(struct arena *arena, struct spec *spec)
{
    struct implier implier = {arena, spec, .most_rules = spec->rules.count + MAX_IMPLIED_RULES};
    for (int i = 0; i < (int)spec->variables.count; i++) imply_from_variable(&implier, i);
    LIST_EACH (sum, spec->sums) imply_from_sum(&implier, sum);
    for (int i = (int)spec->variables.count - 1; i >= 0; i--) eliminate(&implier, i);
}
