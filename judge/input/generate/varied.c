/* Draws each variable's habits from tables, in which a row that stands twice is twice as likely. */
#include "input/generate/varied.h"

enum purpose { TO_SHAPE = 300, TO_PLACE, TO_SCALE, TO_CENTRE, TO_ROUND };

enum placement { WHOLE_RANGE, SHARED_MAGNITUDE, OWN_MAGNITUDE, NEAR_HIGHEST, NEAR_ANY_VALUE };

enum { ODDS_OF_POWERS = 12, ODDS_OF_SMALLER_SIZE = 3, WIDEST_BAND_BITS = 8 };

enum input_shape varied_shape(const struct generator *generator, int variable)
{
    static const enum input_shape shapes[] = {
        SHAPE_ALL_HIGHEST, SHAPE_ALL_LOWEST, SHAPE_ALL_EQUAL, SHAPE_SORTED,
        SHAPE_REVERSED,    SHAPE_FEW_VALUES, SHAPE_EXTREMES,  SHAPE_PERIODIC,
    };
    enum input_shape shape = generator_shape(generator);
    if (shape != SHAPE_VARIED) return shape;
    size_t pick = generator_habit(generator, variable, TO_SHAPE) % (2 * COUNT_OF(shapes));
    return pick < COUNT_OF(shapes) ? shapes[pick] : SHAPE_RANDOM;
}

static int count_bits(wide value)
{
    int bits = 1;
    while (value >> bits) bits++;
    return bits;
}

static struct range around(wide centre, wide reach, struct range range)
{
    return (struct range){wide_max(range.low, centre - reach),
                          wide_min(range.high, centre + reach)};
}

/* Values that are compared or added matter most when they are of one magnitude. */
static int shared_bits(const struct generator *generator)
{
    int most = 1;
    LIST_EACH (variable, generator->spec->variables) {
        wide span = (variable->range.high - variable->range.low) / variable->scale;
        if (!variable->is_size) most = (int)larger(most, count_bits(span));
    }
    return 1 + (int)(key_with(generator->request.seed, TO_SCALE) % (uint64_t)most);
}

struct range varied_window(const struct generator *generator, int variable, struct range range)
{
    static const enum placement placements[] = {
        WHOLE_RANGE,      WHOLE_RANGE,   WHOLE_RANGE,   SHARED_MAGNITUDE, SHARED_MAGNITUDE,
        SHARED_MAGNITUDE, OWN_MAGNITUDE, OWN_MAGNITUDE, NEAR_HIGHEST,     NEAR_ANY_VALUE,
    };
    const struct plan *plan = &generator->plans[variable];
    wide scale = generator_variable(generator, variable)->scale;
    wide plainest = wide_clamp(0, range);
    uint64_t chance = key_with(plan->seed, TO_SCALE), centre = key_with(plan->seed, TO_CENTRE);
    wide band = wide_multiply(scale, (wide)1 << chance % WIDEST_BAND_BITS);
    switch (placements[generator_habit(generator, variable, TO_PLACE) % COUNT_OF(placements)]) {
    case SHARED_MAGNITUDE:
        return around(plainest, wide_multiply(scale, (wide)1 << shared_bits(generator)), range);
    case OWN_MAGNITUDE: {
        wide span = range.high - range.low;
        return around(plainest, span >> chance % (uint64_t)count_bits(span), range);
    }
    case NEAR_HIGHEST:
        return around(range.high, band, range);
    case NEAR_ANY_VALUE:
        return around(random_within(&centre, range), band, range);
    default:
        return range;
    }
}

wide varied_round(struct generator *generator, int variable, wide value, struct range range)
{
    uint64_t habit = generator_habit(generator, variable, TO_ROUND);
    if (value <= 0 || habit % ODDS_OF_POWERS > 1) return value;
    wide base = habit % ODDS_OF_POWERS ? 10 : 2, power = 1;
    while (power <= value / base) power *= base;
    return wide_clamp(power - 1 + generator_below(generator, 3), range);
}

wide varied_size(struct generator *generator, struct range range)
{
    wide span = range.high - range.low;
    if (span <= 0 || generator_below(generator, ODDS_OF_SMALLER_SIZE)) return range.high;
    range.high = range.low + (span >> generator_below(generator, count_bits(span)));
    return random_within(&generator->random, range);
}
