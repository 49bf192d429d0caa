/* The scale sets a window in the range, and the shape picks within the window. */
#include "input/generate/numbers.h"

#include "input/generate/varied.h"

enum purpose { TO_WIDEN, TO_SPREAD, TO_REPEAT, TO_PICK, TO_SHORTEN };

enum { MOST_FEW_VALUES = 3, LONGEST_PERIOD = 5, MOST_DOUBLINGS = 100 };

struct range numbers_window(const struct generator *generator, int variable, struct range range,
                            wide least)
{
    const struct input_request *request = &generator->request;
    const struct variable *own = generator_variable(generator, variable);
    wide reach = 0;
    if (request->scale == SCALE_SMALL) {
        const wide reaches[] = {1, 2, request->n, request->n, 2 * request->n + 1, 10 * request->n};
        reach = reaches[generator_habit(generator, variable, TO_WIDEN) % COUNT_OF(reaches)];
        /* An index has the whole of its list to choose from. */
        if (own->varying_rules.count) reach = wide_max(reach, 2 * request->n);
    } else if (request->scale == SCALE_SIZED && !spec_has_sizes(generator->spec)) {
        reach = request->n;
    } else if (request->scale != SCALE_SMALLEST) {
        return range;
    }
    if (generator->retries)
        reach =
            wide_multiply(reach + 1, (wide)1 << smaller(generator->retries / 2, MOST_DOUBLINGS));
    reach = wide_max(wide_multiply(reach, own->scale), least - 1);
    wide plainest = wide_clamp(0, range);
    struct range window = {wide_max(range.low, plainest - reach),
                           wide_min(range.high, plainest + reach)};
    if (window.high - window.low < reach) window.low = wide_max(range.low, window.high - reach);
    if (window.high - window.low < reach) window.high = wide_min(range.high, window.low + reach);
    return window;
}

static wide choose_near_bound(struct generator *generator, struct range range)
{
    const wide values[] = {range.low, range.low + 1, range.high - 1, range.high, range.high, 0, -1,
                           1};
    return wide_clamp(values[generator_below(generator, COUNT_OF(values))], range);
}

/* With any number of digits as likely as any other. */
static wide choose_by_magnitude(struct generator *generator, struct range range)
{
    wide plainest = wide_clamp(0, range);
    wide reach = wide_max(range.high - plainest, plainest - range.low);
    int bits = 1;
    while (reach >> bits) bits++;
    reach >>= generator_below(generator, bits);
    range = (struct range){wide_max(range.low, plainest - reach),
                           wide_min(range.high, plainest + reach)};
    return random_within(&generator->random, range);
}

static wide choose_at_random(struct generator *generator, int variable, struct range range)
{
    if (generator->request.scale == SCALE_BOUNDS && generator->retries < 2)
        return choose_near_bound(generator, range);
    if (!generator_is_large(generator) || generator->retries)
        return random_within(&generator->random, range);
    const struct variable *own = generator_variable(generator, variable);
    uint64_t habit = generator_habit(generator, variable, TO_SPREAD) % 4;
    bool is_single = !variable_is_repeated(generator->spec, own);
    bool is_varied = generator->request.shape == SHAPE_VARIED;
    if (is_single && !spec_has_sizes(generator->spec) && habit && !is_varied)
        range.low = range.high - (range.high - range.low) / 8;
    else if (is_single && habit == 1)
        return range.high;
    else if (habit == 0 && generator->request.scale == SCALE_SIZED && !own->varying_rules.count)
        return choose_by_magnitude(generator, range);
    return random_within(&generator->random, range);
}

/* One of a few values that stay the same throughout the run. */
static wide recall(const struct generator *generator, int variable, struct range range,
                   int64_t which)
{
    uint64_t state = key_with(generator_habit(generator, variable, TO_PICK), which);
    return random_within(&state, range);
}

/* So far through the range as the position is through the run. */
static wide interpolate(struct range range, int64_t position, int64_t count)
{
    wide span = range.high - range.low, steps = larger(count - 1, 1);
    return range.low + span / steps * position + span % steps * position / steps;
}

bool numbers_starts_range(const struct spec *spec, int variable)
{
    const struct variable *own = &spec->variables.items[variable];
    LIST_EACH (item, own->rules) {
        const struct rule *rule = *item;
        if (rule->relation != RELATION_AT_MOST || !expr_is_variable(rule->left, variable)) continue;
        if (rule->right->kind != EXPR_NAME || rule->right->variable < variable) continue;
        if (spec->variables.items[rule->right->variable].scope == own->scope) return true;
    }
    return false;
}

static wide choose_in_shape(struct generator *generator, int variable, struct range range)
{
    struct frame frame = generator_frame(generator);
    enum input_shape shape = varied_shape(generator, variable);
    bool is_repeated =
        variable_is_repeated(generator->spec, generator_variable(generator, variable));
    if (shape == SHAPE_ALL_HIGHEST) return range.high;
    if (shape == SHAPE_ALL_LOWEST) return range.low;
    if (shape == SHAPE_EXTREMES) return generator_below(generator, 2) ? range.high : range.low;
    if (shape == SHAPE_WIDE_RANGES &&
        generator_variable(generator, variable)->varying_rules.count) {
        wide slack =
            random_within(&generator->random, (struct range){0, (range.high - range.low) / 64});
        return numbers_starts_range(generator->spec, variable) ? range.low + slack
                                                               : range.high - slack;
    }
    int64_t habit = (int64_t)(generator_habit(generator, variable, TO_REPEAT) >> 1);
    switch (is_repeated ? shape : SHAPE_RANDOM) {
    case SHAPE_ALL_EQUAL:
        return recall(generator, variable, range, 0);
    case SHAPE_FEW_VALUES:
        return recall(generator, variable, range,
                      generator_below(generator, 2 + habit % (MOST_FEW_VALUES - 1)));
    case SHAPE_PERIODIC:
        return recall(generator, variable, range,
                      frame.position % (2 + habit % (LONGEST_PERIOD - 1)));
    case SHAPE_SORTED:
        return interpolate(range, frame.position, frame.count);
    case SHAPE_REVERSED:
        return interpolate(range, frame.count - 1 - frame.position, frame.count);
    default:
        return choose_at_random(generator, variable, range);
    }
}

/* Reals with all their decimals are never equal, and their points never in line. */
static wide drop_decimals(const struct generator *generator, int variable, wide value,
                          struct range range)
{
    const struct variable *own = generator_variable(generator, variable);
    uint64_t kept = key_with(generator->request.seed, TO_SHORTEN) % 4;
    if (!own->decimals || generator->retries || kept > 1) return value;
    wide unit = kept ? own->scale / 10 : own->scale;
    wide rounded = wide_divide_down(value + unit / 2, unit) * unit;
    return range_holds(range, rounded) ? rounded : value;
}

wide numbers_choose(struct generator *generator, int variable, struct range range)
{
    bool is_varied = generator_shape(generator) == SHAPE_VARIED;
    range = numbers_window(generator, variable, range, 1);
    if (is_varied && generator_is_large(generator))
        range = varied_window(generator, variable, range);
    wide value = choose_in_shape(generator, variable, range);
    if (is_varied && generator_is_large(generator))
        value = varied_round(generator, variable, value, range);
    bool may_shorten = is_varied || generator->request.scale == SCALE_SMALL;
    return may_shorten ? drop_decimals(generator, variable, value, range) : value;
}
