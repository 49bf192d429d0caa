/* Lays the stages end to end, and gives each step its size and shape. */
#include "tasks/stress/schedule.h"

#include "base/random.h"

enum { SMALL_STEPS = 120, BOUNDS_STEPS = 40, SMALLEST_STEPS = 3 };

/* Sanitizers take ten times as long to start, so they see only some of the inputs. The numbers
 * share no factor with the cycles of sizes and shapes. */
enum { SANITIZED_EVERY = 7, SANITIZED_BOUNDS_EVERY = 4, SANITIZED_SHAPES = 6 };

enum { MIDDLING_N = 64 };

struct schedule schedule_new(int64_t first_seed, int64_t largest_n, const bool *applies)
{
    struct schedule schedule = {.first_seed = first_seed, .largest_n = larger(largest_n, 1)};
    for (int rank = 0; rank < SHAPE_COUNT; rank++) {
        enum input_shape shape = input_shape_of_rank(rank);
        if (shape == SHAPE_RANDOM || applies[shape])
            schedule.shapes[schedule.shape_count++] = shape;
    }
    return schedule;
}

struct schedule schedule_for_spec(struct arena *arena, const struct spec *spec, int64_t first_seed,
                                  struct spec_size *largest)
{
    LOCAL_ARENA(scratch);
    struct input_request request = {(uint64_t)first_seed, .scale = SCALE_LARGEST};
    struct bytes input;
    struct error ignored;
    struct spec_size size = {.n = SPEC_MAX_INPUT_BYTES};
    *largest = (struct spec_size){0};
    if (input_generate(&scratch, spec, &request, &input, &ignored) &&
        spec_measure(&scratch, spec, input, &size))
        *largest = (struct spec_size){size.n, str_copy(arena, size.name), size.tests,
                                      str_copy(arena, size.text)};
    bool applies[SHAPE_COUNT];
    for (enum input_shape shape = 0; shape < SHAPE_COUNT; shape++)
        applies[shape] = input_shape_applies(spec, shape);
    return schedule_new(first_seed, size.n, applies);
}

int64_t schedule_start(const struct schedule *schedule, enum stage stage)
{
    int64_t end = INT64_MAX - schedule->first_seed;
    if (stage == STAGE_COUNT) return end;
    const int64_t lengths[STAGE_COUNT] = {SMALL_STEPS, BOUNDS_STEPS, SCHEDULE_GROWING_STEPS,
                                          (int64_t)schedule->shape_count};
    int64_t start = 0;
    for (enum stage earlier = 0; earlier < stage; earlier++) start += lengths[earlier];
    return smaller(start, end);
}

static enum input_shape nth_shape(const struct schedule *schedule, int64_t position)
{
    return schedule->shapes[(size_t)position % schedule->shape_count];
}

/* The random and the varied shape find the most, and so take two turns of three. */
static enum input_shape alternating_shape(const struct schedule *schedule, int64_t position)
{
    if (position % 3 == 2) return nth_shape(schedule, position / 3 + 1);
    return position % 3 ? SHAPE_VARIED : SHAPE_RANDOM;
}

/* The sizes go round, as a slow program has time for only the first few steps. */
static void plan_small(const struct schedule *schedule, int64_t position, struct step *step)
{
    step->request.scale = position < SMALLEST_STEPS ? SCALE_SMALLEST : SCALE_SMALL;
    step->request.n = 1 + position % (SCHEDULE_SMALL_N - 1);
    step->request.shape = alternating_shape(schedule, position);
    step->is_sanitized = position % SANITIZED_EVERY == 0;
}

static void plan_bounds(const struct schedule *schedule, int64_t position, struct step *step)
{
    step->request.scale = SCALE_BOUNDS;
    step->request.n = 1 + position * SCHEDULE_SMALL_N / BOUNDS_STEPS;
    step->request.shape = alternating_shape(schedule, position);
    step->is_sanitized = position % SANITIZED_BOUNDS_EVERY == 0;
}

static void plan_growing(const struct schedule *schedule, int64_t position, struct step *step)
{
    step->request.scale = SCALE_SIZED;
    step->request.n = schedule->largest_n >> (SCHEDULE_GROWING_STEPS - position);
    step->is_void = step->request.n <= SCHEDULE_SMALL_N;
}

static void plan_largest(const struct schedule *schedule, int64_t position, struct step *step)
{
    step->request.scale = SCALE_LARGEST;
    step->request.n = schedule->largest_n;
    step->request.shape = nth_shape(schedule, position);
    step->is_sanitized = position < SANITIZED_SHAPES;
}

/* From 1 to `most`, with each number of binary digits as likely as another. */
static int64_t any_magnitude(uint64_t *chance, int64_t most)
{
    int digits = 1;
    while (most >> digits) digits++;
    int64_t ceiling = most >> random_below(chance, (uint64_t)digits);
    return ceiling - (int64_t)random_below(chance, ((uint64_t)ceiling + 1) / 2);
}

static void plan_mixed(const struct schedule *schedule, int64_t position, struct step *step)
{
    static const struct {
        enum input_scale scale;
        int64_t most_n; /* or 0 for the largest */
    } cycle[] = {
        {SCALE_SMALL, SCHEDULE_SMALL_N},
        {SCALE_SIZED, SCHEDULE_SMALL_N},
        {SCALE_SMALL, MIDDLING_N},
        {SCALE_SIZED, 0},
        {SCALE_SIZED, SCHEDULE_SMALL_N},
        {SCALE_SIZED, MIDDLING_N},
        {SCALE_BOUNDS, SCHEDULE_SMALL_N},
        {SCALE_SMALL, MIDDLING_N},
        {SCALE_SMALL, SCHEDULE_SMALL_N},
        {SCALE_SMALL, 0},
        {SCALE_LARGEST, 0},
    };
    uint64_t chance = step->request.seed;
    size_t turn = (size_t)position % COUNT_OF(cycle);
    int64_t most_n = cycle[turn].most_n ? cycle[turn].most_n : schedule->largest_n;
    step->request.scale = cycle[turn].scale;
    if (cycle[turn].scale == SCALE_LARGEST)
        step->request.n = most_n;
    else if (most_n == SCHEDULE_SMALL_N)
        step->request.n = 1 + (int64_t)random_below(&chance, SCHEDULE_SMALL_N);
    else
        step->request.n = any_magnitude(&chance, most_n);
    int64_t shape_position = (int64_t)random_below(&chance, 3 * schedule->shape_count);
    step->request.shape = alternating_shape(schedule, shape_position);
    /* The largest stage has tried the random shape, and only the varied one differs each time. */
    if (step->request.shape == SHAPE_RANDOM && most_n > SCHEDULE_SMALL_N &&
        random_below(&chance, 2))
        step->request.shape = SHAPE_VARIED;
    step->is_sanitized = position % SANITIZED_EVERY == 0;
}

struct step schedule_step(const struct schedule *schedule, int64_t index)
{
    static void (*const plans[STAGE_COUNT])(const struct schedule *, int64_t, struct step *) = {
        plan_small, plan_bounds, plan_growing, plan_largest, plan_mixed};
    struct step step = {STAGE_MIXED, .request.seed = (uint64_t)(schedule->first_seed + index)};
    while (index < schedule_start(schedule, step.stage)) step.stage--;
    plans[step.stage](schedule, index - schedule_start(schedule, step.stage), &step);
    return step;
}

int64_t schedule_deadline_us(enum stage stage, int64_t duration_us)
{
    static const int64_t percent[STAGE_COUNT] = {25, 35, 55, 90, 100};
    return duration_us / 100 * percent[stage];
}
