/* Finds indices, edges and parents among the variables. */
#include "input/shrink/fields.h"

#include "input/spec/values.h"

#include <string.h>

enum { LARGEST_TERM = 16 };

static bool is_small_number(const struct expr *expr)
{
    return expr->kind == EXPR_NUMBER && expr->value >= 1 && expr->value <= LARGEST_TERM;
}

struct linear_count linear_count_of(const struct expr *count)
{
    const struct expr *left = count->left, *right = count->right;
    if (count->kind == EXPR_NAME) return (struct linear_count){count->variable, 1, 0};
    if (count->kind == EXPR_MULTIPLY && is_small_number(left) && right->kind == EXPR_NAME)
        return (struct linear_count){right->variable, (int)left->value, 0};
    bool is_offset = count->kind == EXPR_ADD || count->kind == EXPR_SUBTRACT;
    if (!is_offset || left->kind != EXPR_NAME || !is_small_number(right))
        return (struct linear_count){NO_VARIABLE, 1, 0};
    int plus = (int)right->value;
    return (struct linear_count){left->variable, 1, count->kind == EXPR_ADD ? plus : -plus};
}

/* A bound by a later variable, as in l <= r, passes on that one's limit. */
static void note_rule(struct field *fields, const struct spec *spec, int index,
                      const struct rule *rule)
{
    struct field *field = &fields[index];
    const struct expr *bound = rule_bound_on(rule, index);
    if (!bound || rule->relation != RELATION_AT_MOST) return;
    struct values none = {0};
    if (bound == rule->left) {
        field->is_positive |= expr_is_constant(bound) &&
                              values_evaluate(&none, bound, rule->scale).low + rule->gap > 0;
        return;
    }
    struct linear_count count = linear_count_of(bound);
    if (count.variable == NO_VARIABLE || field->limit != NO_VARIABLE) return;
    if (count.variable > index) {
        field->limit = fields[count.variable].limit;
        field->base = fields[count.variable].base;
    } else if (!variable_is_repeated(spec, &spec->variables.items[count.variable])) {
        field->limit = count.variable;
        field->base = rule->gap || count.plus < 0 ? 0 : 1;
    }
}

static void note_graph(struct field *field, const struct variable *variable, int index)
{
    const struct graph *graph = variable->graph;
    field->limit = linear_count_of(graph->vertices).variable;
    field->base = graph->first_vertex;
    field->is_vertex = true;
    field->is_in_tree = graph->is_tree;
    field->is_parent = graph->end == NO_VARIABLE;
    field->is_edge = graph->end == graph->start + 1 && !variable->length;
    field->is_edge_end = field->is_edge && index == graph->end;
}

struct field *fields_of(struct arena *arena, const struct spec *spec)
{
    int count = (int)spec->variables.count;
    struct field *fields = NEW_ARRAY(arena, struct field, (size_t)count + 1);
    for (int i = 0; i <= count; i++) fields[i] = (struct field){.limit = NO_VARIABLE, .base = 1};
    for (int i = count - 1; i >= 0; i--) {
        const struct variable *variable = &spec->variables.items[i];
        struct field *field = &fields[i];
        LIST_EACH (rule, variable->rules) note_rule(fields, spec, i, *rule);
        if (variable->graph) note_graph(field, variable, i);
        if (variable->kind != VARIABLE_NUMBER || variable->decimals) field->limit = NO_VARIABLE;
        field->is_permutation = variable->is_permutation;
        memcpy(field->letters, variable->in_alphabet, sizeof field->letters);
        LIST_EACH (counted, variable->letter_counts)
            field->markers[(unsigned char)counted->letter] = true;
        bool starts_pair = field->limit != NO_VARIABLE && field->limit == field[1].limit;
        if (starts_pair && variable_is_repeated(spec, variable) && !variable->length)
            fields[field->limit].counts_indices = true;
    }
    return fields;
}
