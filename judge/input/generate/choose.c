/* Narrows the range by the rules, takes what the plan or the shape suggests, and then looks round
 * that for a value which also passes the rules that are no bounds, such as u != v. */
#include "input/generate/choose.h"

#include "input/generate/edges.h"
#include "input/generate/numbers.h"
#include "input/generate/plan.h"
#include "input/generate/sizes.h"

enum { NEIGHBOURS = 32 };

static struct range narrow(struct generator *generator, int variable)
{
    const struct variable *own = generator_variable(generator, variable);
    struct range range = own->range;
    LIST_EACH (rule, own->varying_rules)
        range = values_narrow(&generator->values, variable, range, *rule);
    return sizes_fit_sums(generator, variable, range);
}

static struct range keep_order(const struct generator *generator, int variable, struct range range)
{
    const struct variable *own = generator_variable(generator, variable);
    int64_t position = generator->values.position;
    if (!own->order || position == 0) return range;
    wide previous = generator->values.slots[variable].run.items[position - 1];
    if (own->order > 0) range.low = wide_max(range.low, previous + own->is_strictly_ordered);
    if (own->order < 0) range.high = wide_min(range.high, previous - own->is_strictly_ordered);
    return range;
}

/* Sets the value, whether or not it is allowed. */
static bool try_value(struct generator *generator, int variable, wide value)
{
    values_set(&generator->values, variable, value);
    LIST_EACH (rule, generator_variable(generator, variable)->varying_rules)
        if (!values_allow(&generator->values, *rule)) return false;
    return true;
}

/* For x % k = r, the nearest such x. */
static wide round_to_remainder(const struct generator *generator, int variable, wide value,
                               struct range range)
{
    LIST_EACH (item, generator_variable(generator, variable)->varying_rules) {
        const struct rule *rule = *item;
        if (rule->relation != RELATION_EQUAL || rule->left->kind != EXPR_REMAINDER) continue;
        if (!expr_is_variable(rule->left->left, variable)) continue;
        wide divisor = values_evaluate(&generator->values, rule->left->right, rule->scale).low;
        wide rest = values_evaluate(&generator->values, rule->right, rule->scale).low;
        if (divisor <= 0) continue;
        value = wide_divide_down(value - rest, divisor) * divisor + rest;
        if (value < range.low) value += divisor;
    }
    return wide_clamp(value, range);
}

static bool try_around(struct generator *generator, int variable, wide value, struct range range)
{
    if (try_value(generator, variable, value)) return true;
    value = round_to_remainder(generator, variable, value, range);
    for (int distance = 0; distance <= NEIGHBOURS; distance++) {
        generator->effort_left--;
        if (value - distance >= range.low && try_value(generator, variable, value - distance))
            return true;
        if (value + distance <= range.high && try_value(generator, variable, value + distance))
            return true;
    }
    return try_value(generator, variable, range.low) || try_value(generator, variable, range.high);
}

static bool choose_member(struct generator *generator, int variable, struct range range)
{
    const struct variable *own = generator_variable(generator, variable);
    size_t count = own->members.count;
    size_t first = (size_t)numbers_choose(generator, variable, (struct range){0, (wide)count - 1});
    for (size_t i = 0; i < count; i++) {
        const struct expr *member = own->members.items[(first + i) % count];
        wide value = values_evaluate(&generator->values, member, own->scale).low;
        if (range_holds(range, value) && try_value(generator, variable, value)) return true;
    }
    return false;
}

/* Below the diagonal, a symmetric matrix repeats what stands above it. */
static bool mirror(struct generator *generator, int variable, wide *value)
{
    struct slot *slot = &generator->values.slots[variable];
    struct frame row = generator->frames[generator->depth - 2], column = generator_frame(generator);
    size_t index = (size_t)(row.position * column.count + column.position);
    if (row.count != column.count) return false;
    if (column.position < row.position)
        *value = slot->matrix.items[column.position * column.count + row.position];
    slot->matrix.count = index;
    LIST_PUSH(generator->arena, &slot->matrix, *value);
    return true;
}

static wide suggest(struct generator *generator, int variable, struct range range)
{
    const wide *planned = generator->plans[variable].values;
    const struct variable *own = generator_variable(generator, variable);
    wide borrowed = (wide)generator->borrowed.length;
    if (own->kind == VARIABLE_STRING && borrowed && range_holds(range, borrowed)) return borrowed;
    /* Values in order have the rest of their run to leave room for, and so keep to their plan. */
    bool keeps_plan = own->order || own->is_permutation || generator_frame(generator).retries < 2;
    if (planned && keeps_plan) return wide_clamp(planned[generator->values.position], range);
    return (own->is_size ? sizes_choose : numbers_choose)(generator, variable, range);
}

static bool choose_vertex(struct generator *generator, int variable, const struct graph *graph)
{
    struct frame frame = generator_frame(generator);
    bool is_first = graph->end == NO_VARIABLE || variable == smaller(graph->start, graph->end);
    if (frame.position == 0 && is_first && !edges_plan(generator, graph, frame.count)) return false;
    values_set(&generator->values, variable, generator->plans[variable].values[frame.position]);
    return true;
}

static bool choose(struct generator *generator, int variable)
{
    const struct variable *own = generator_variable(generator, variable);
    if (own->graph) return choose_vertex(generator, variable, own->graph);
    struct range range = narrow(generator, variable);
    bool has_full_run = own->length || !own->is_in_choice;
    if (generator->values.position == 0 && has_full_run && !range_is_empty(range))
        plan_run(generator, variable, range);
    range = keep_order(generator, variable, range);
    if (range_is_empty(range)) return false;
    if (own->members.count) return choose_member(generator, variable, range);
    wide value = suggest(generator, variable, range);
    if (own->is_symmetric && own->length && !mirror(generator, variable, &value)) return false;
    return try_around(generator, variable, value, range);
}

bool choose_value(struct generator *generator, int variable)
{
    struct values *values = &generator->values;
    if (!choose(generator, variable)) {
        generator->stuck_variable = variable;
        return false;
    }
    values_add_to_sums(values, variable);
    return true;
}
