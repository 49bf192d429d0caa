/* Evaluates expressions and rules, and solves a rule for one of its variables. */
#include "input/spec/values.h"

struct values values_new(struct arena *arena, const struct spec *spec)
{
    struct slot *slots = NEW_ARRAY(arena, struct slot, spec->variables.count);
    return (struct values){.arena = arena, .spec = spec, .slots = slots, .position = -1};
}

void values_set(struct values *values, int variable, wide value)
{
    struct slot *slot = &values->slots[variable];
    slot->value = value;
    slot->is_set = true;
    slot->is_closed = false;
    if (!values->spec->variables.items[variable].keeps_run) return;
    /* A row that is made again takes the place of the first try. */
    if (slot->run.count > (size_t)values->position) slot->run.count = (size_t)values->position;
    LIST_PUSH(values->arena, &slot->run, value);
}

void values_start_round(struct values *values, const struct node *repeat)
{
    for (int i = repeat->first_variable; i < repeat->end_variable; i++)
        values->slots[i].is_set = values->slots[i].is_closed = false;
    for (size_t i = 0; !repeat->scope && i < values->spec->sums.count; i++)
        if (values->spec->sums.items[i].is_per_test) values->sums[i] = 0;
}

static const wide *find_value(const struct values *values, int variable)
{
    const struct slot *slot = &values->slots[variable];
    if (values->ignores_values) return NULL;
    if (!slot->is_closed) return slot->is_set ? &slot->value : NULL;
    return (size_t)values->position < slot->run.count ? &slot->run.items[values->position] : NULL;
}

static struct range rescale(struct range range, wide from, wide to)
{
    if (from == to) return range;
    return (struct range){wide_divide_down(wide_multiply(range.low, to), from),
                          wide_divide_down(wide_multiply(range.high, to), from)};
}

static struct range evaluate_name(const struct values *values, int index, wide scale)
{
    const struct variable *variable = &values->spec->variables.items[index];
    const wide *value = find_value(values, index);
    struct range range = variable->range;
    if (value)
        range.low = range.high = *value;
    else if (values->model && variable->is_size && !values->ignores_values)
        range.low = range.high =
            values->models_highest ? range.high : wide_clamp(values->model->value, range);
    return rescale(range, variable->scale, scale);
}

struct range values_evaluate(const struct values *values, const struct expr *expr, wide scale)
{
    if (expr->kind == EXPR_NAME) return evaluate_name(values, expr->variable, scale);
    if (expr->kind == EXPR_NUMBER)
        return rescale((struct range){expr->value, expr->value}, expr->scale, scale);
    if (expr->kind == EXPR_POSITION) {
        struct range position = {values->position + 1, values->position + 1};
        if (values->position < 0) position = (struct range){1, SPEC_MAX_INPUT_BYTES};
        return rescale(position, 1, scale);
    }
    struct range left = values_evaluate(values, expr->left, scale);
    struct range right = expr->right ? values_evaluate(values, expr->right, scale) : left;
    return range_apply(expr->kind, left, right, scale);
}

bool values_know(const struct values *values, const struct expr *expr)
{
    if (!expr || expr->kind == EXPR_NUMBER) return true;
    if (expr->kind == EXPR_NAME) return find_value(values, expr->variable) != NULL;
    return values_know(values, expr->left) && values_know(values, expr->right);
}

bool values_allow(const struct values *values, const struct rule *rule)
{
    struct range left = values_evaluate(values, rule->left, rule->scale);
    struct range right = values_evaluate(values, rule->right, rule->scale);
    if (rule->relation == RELATION_AT_MOST) return left.low + rule->gap <= right.high;
    if (rule->relation == RELATION_EQUAL) return left.low <= right.high && right.low <= left.high;
    return left.low != left.high || right.low != right.high || left.low != right.low;
}

/* That an expression stays within limits, as a question about one variable. */
struct question {
    struct range limits;
    wide scale;
    struct values *values;
    struct slot *slot;
    const struct expr *expr;
};

static bool is_allowed(const struct question *question, wide value)
{
    question->slot->value = value;
    struct range range = values_evaluate(question->values, question->expr, question->scale);
    return range.low <= question->limits.high && range.high >= question->limits.low;
}

/* The allowed value that is nearest to `refused`. */
static wide bisect(const struct question *question, wide allowed, wide refused)
{
    for (;;) {
        wide middle = allowed + (refused - allowed) / 2;
        if (middle == allowed) return allowed;
        if (is_allowed(question, middle))
            allowed = middle;
        else
            refused = middle;
    }
}

/* It takes the allowed values to lie side by side, round one end or round zero. */
static struct range answer(const struct question *question, struct range range)
{
    bool allows_low = is_allowed(question, range.low);
    bool allows_high = is_allowed(question, range.high);
    wide allowed = allows_low ? range.low : range.high;
    if (!allows_low && !allows_high) allowed = wide_clamp(0, range);
    if (!allows_low && !allows_high && !is_allowed(question, allowed)) return range;
    if (!allows_low) range.low = bisect(question, allowed, range.low);
    if (!allows_high) range.high = bisect(question, allowed, range.high);
    return range;
}

static struct range intersect(struct range range, struct range limits, wide scale, wide own_scale)
{
    wide unit = scale == own_scale ? 1 : scale / own_scale;
    return (struct range){wide_max(range.low, wide_divide_up(limits.low, unit)),
                          wide_min(range.high, wide_divide_down(limits.high, unit))};
}

struct range values_narrow_within(struct values *values, int variable, struct range range,
                                  const struct expr *expr, struct range limits, wide scale)
{
    if (expr_is_variable(expr, variable))
        return intersect(range, limits, scale, values->spec->variables.items[variable].scale);
    if (range_is_empty(range) || expr_has_kind(expr, EXPR_REMAINDER)) return range;

    struct slot *slot = &values->slots[variable], saved = *slot;
    slot->is_set = true;
    slot->is_closed = false;
    struct question at_most = {{-WIDE_HUGE, limits.high}, scale, values, slot, expr};
    struct question at_least = {{limits.low, WIDE_HUGE}, scale, values, slot, expr};
    if (limits.high < WIDE_HUGE) range = answer(&at_most, range);
    if (limits.low > -WIDE_HUGE) range = answer(&at_least, range);
    *slot = saved;
    return range;
}

struct range values_narrow(struct values *values, int variable, struct range range,
                           const struct rule *rule)
{
    if (rule->relation == RELATION_UNEQUAL) return range;
    bool is_left = expr_has_variable(rule->left, variable);
    bool is_right = expr_has_variable(rule->right, variable);
    struct expr difference = {.kind = EXPR_SUBTRACT, .left = rule->left, .right = rule->right};
    const struct expr *own = is_left ? rule->left : rule->right;
    struct range limits = {0, 0};
    if (is_left && is_right)
        own = &difference;
    else
        limits = values_evaluate(values, is_left ? rule->right : rule->left, rule->scale);

    if (rule->relation == RELATION_AT_MOST && is_left) {
        limits.low = -WIDE_HUGE;
        if (limits.high < WIDE_HUGE) limits.high -= rule->gap;
    } else if (rule->relation == RELATION_AT_MOST) {
        limits.high = WIDE_HUGE;
        if (limits.low > -WIDE_HUGE) limits.low += rule->gap;
    }
    return values_narrow_within(values, variable, range, own, limits, rule->scale);
}

void values_start_run(struct values *values, int variable)
{
    values->slots[variable].run.count = 0;
}

void values_end_run(struct values *values, int variable)
{
    values->slots[variable].is_closed = true;
}

void values_add_to_sums(struct values *values, int variable)
{
    for (size_t i = 0; i < values->spec->sums.count; i++) {
        const struct sum *sum = &values->spec->sums.items[i];
        if (sum->variable != variable || !values_know(values, sum->term)) continue;
        struct range total = {values->sums[i], values->sums[i]};
        struct range term = values_evaluate(values, sum->term, sum->scale);
        values->sums[i] = range_apply(EXPR_ADD, total, term, 1).low;
    }
}
