/* Ordered and distinct values, and keys that make hash tables slow. */
#include "input/generate/plan.h"

#include "input/generate/numbers.h"
#include "input/generate/varied.h"

enum { LONGEST_SORTED_SAMPLE = 1000, SMALLEST_PYTHON_TABLE = 8 };

wide *plan_make_room(struct generator *generator, int variable, int64_t count)
{
    struct plan *plan = &generator->plans[variable];
    if (plan->capacity < (size_t)count) {
        plan->capacity = (size_t)larger(count, 2 * (int64_t)plan->capacity);
        plan->buffer = NEW_ARRAY(generator->arena, wide, plan->capacity);
    }
    plan->values = plan->buffer;
    return plan->values;
}

static void swap(wide *a, wide *b)
{
    wide first = *a;
    *a = *b;
    *b = first;
}

void plan_shuffle(struct generator *generator, wide *values, int64_t count)
{
    for (int64_t i = 1; i < count; i++)
        swap(&values[i], &values[generator_below(generator, i + 1)]);
}

static void reverse(wide *values, int64_t count)
{
    for (int64_t i = 0; i < count / 2; i++) swap(&values[i], &values[count - 1 - i]);
}

static int compare(const void *a, const void *b)
{
    wide x = *(const wide *)a, y = *(const wide *)b;
    return (x > y) - (x < y);
}

/* A long run of random values takes one from each of as many equal parts, which needs no sort. */
static void fill_ascending(struct generator *generator, int variable, struct range range,
                           wide *values, int64_t count)
{
    if (count > LONGEST_SORTED_SAMPLE && generator_shape(generator) == SHAPE_RANDOM) {
        wide span = range.high - range.low + 1, step = span / count, rest = span % count;
        for (int64_t i = 0; i < count; i++) {
            wide start = range.low + step * i + rest * i / count;
            values[i] = random_within(&generator->random,
                                      (struct range){start, start + wide_max(step - 1, 0)});
        }
        return;
    }
    struct frame *frame = &generator->frames[generator->depth - 1];
    for (frame->position = 0; frame->position < count; frame->position++)
        values[frame->position] = numbers_choose(generator, variable, range);
    frame->position = 0;
    list_sort(values, (size_t)count, sizeof *values, compare);
}

static void plan_ordered(struct generator *generator, int variable, struct range range,
                         int64_t count)
{
    const struct variable *own = generator_variable(generator, variable);
    bool is_strict =
        own->is_strictly_ordered || (own->distinct && own->distinct->variables.count == 1);
    if (is_strict) range.high -= count - 1;
    if (range_is_empty(range)) return;
    wide *values = plan_make_room(generator, variable, count);
    fill_ascending(generator, variable, numbers_window(generator, variable, range, 1), values,
                   count);
    for (int64_t i = 0; is_strict && i < count; i++) values[i] += i;

    enum input_shape shape = varied_shape(generator, variable);
    if (own->order < 0 || (!own->order && shape == SHAPE_REVERSED))
        reverse(values, count);
    else if (!own->order && shape != SHAPE_SORTED)
        plan_shuffle(generator, values, count);
}

/* The bucket count that the shape aims at, or 0. */
static int64_t plan_bucket_count(enum input_shape shape)
{
    static const int64_t counts[SHAPE_COUNT] = {
        [SHAPE_BUCKETS_107897] = 107897,
        [SHAPE_BUCKETS_126271] = 126271,
        [SHAPE_BUCKETS_85229] = 85229,
        [SHAPE_BUCKETS_172933] = 172933,
    };
    return counts[shape];
}

/* When the multiples run out, those plus 1 follow, and so on. The table must grow to that many
 * buckets and no further, so the keys repeat before they would fill it. */
static void plan_bucket_collisions(struct generator *generator, int variable, struct range range,
                                   int64_t count)
{
    int64_t buckets = plan_bucket_count(generator->request.shape);
    wide first = wide_divide_up(wide_max(range.low, 1), buckets);
    wide multiples = range.high / buckets - first;
    if (multiples < 1) return;
    bool may_repeat = !generator_variable(generator, variable)->distinct;
    wide *values = plan_make_room(generator, variable, count);
    for (int64_t i = 0; i < count; i++) {
        int64_t key = may_repeat ? i % (buckets - 1) : i;
        values[i] = (first + key % multiples) * buckets + key / multiples;
    }
}

/* CPython looks for a small key in slots i, 5i + 1, ... Half of the values take those slots from
 * the key 1, and the other half are that key, which then walks past them all each time. */
static void plan_python_collisions(struct generator *generator, int variable, struct range range,
                                   int64_t count)
{
    int64_t slots = SMALLEST_PYTHON_TABLE;
    while (2 * slots / 3 + 2 < count / 2 && 2 * slots < range.high) slots *= 2;
    int64_t keys = smaller(count / 2, 2 * slots / 3 - 2), slot = 1;
    wide *values = plan_make_room(generator, variable, count);
    for (int64_t i = 0; i < count; i++) {
        values[i] = i < keys ? slot : 1;
        slot = (5 * slot + 1) % slots;
    }
    values[0] = slots + 1;
}

void plan_run(struct generator *generator, int variable, struct range range)
{
    const struct variable *own = generator_variable(generator, variable);
    enum input_shape shape = generator_shape(generator);
    int64_t count = generator_frame(generator).count;
    generator->plans[variable].values = NULL;
    if (own->kind != VARIABLE_NUMBER || own->members.count || own->is_size) return;
    bool takes_keys =
        !own->order && !own->is_permutation && variable_is_repeated(generator->spec, own);
    if (takes_keys && plan_bucket_count(shape))
        plan_bucket_collisions(generator, variable, range, count);
    else if (takes_keys && shape == SHAPE_PYTHON_DICT && !own->distinct)
        plan_python_collisions(generator, variable, range, count);
    else if (own->order || (own->distinct && own->distinct->variables.count == 1))
        plan_ordered(generator, variable, range, count);
}
