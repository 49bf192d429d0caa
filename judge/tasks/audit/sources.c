/* Lists the ways to make inputs, and makes one. */
#include "tasks/audit/sources.h"

#include "base/file.h"
#include "base/path.h"
#include "process/pool.h"
#include "tasks/description.h"
#include "tasks/stress/attempt.h"

/* Far from the seeds of a problem's own cases. */
enum { FIRST_SEED = 10001 };

enum { MAX_CALLS = 32, MOST_SMALL_N = 100, REFERENCE_SHARE = 20 };

/* The small steps are taken out of order, since a slow solution gets through only a few. */
enum { SMALL_STRIDE = 37 };

static bool has_validator(const struct auditing *auditing)
{
    return auditing->programs.validators.programs.count > 0;
}

static bool add_call(struct auditing *auditing, const struct source *generator, struct strings args,
                     struct error *error)
{
    if (auditing->sources.count >= MAX_CALLS) return true;
    struct input_source source = {SUPPLY_GENERATOR, auditing->programs, .is_trusted = true};
    source.programs.spec = auditing->written_spec;
    source.programs.generator_args = args;
    if (!build_tool(pool_main_worker(), auditing->arena, generator, "generator",
                    &source.programs.generator, error))
        return false;
    LIST_PUSH(auditing->arena, &auditing->sources, source);
    return true;
}

static bool add_calls(struct auditing *auditing, struct error *error)
{
    const struct material *material = &auditing->problem->material;
    LIST_EACH (call, material->seeded_calls)
        if (!add_call(auditing, &call->generator, call->args, error)) return false;
    if (material->seeded_calls.count || !material->generator.path) return true;
    return add_call(auditing, &material->generator, (struct strings){0}, error);
}

static void add_description(struct auditing *auditing, const struct spec *spec)
{
    struct input_source source = {SUPPLY_SMALL, auditing->programs,
                                  .is_trusted = !spec_is_guess(spec) || has_validator(auditing)};
    source.programs.spec = spec;
    LIST_PUSH(auditing->arena, &auditing->sources, source);
    source.supply = SUPPLY_LARGE;
    LIST_PUSH(auditing->arena, &auditing->sources, source);
}

/* Beside a generator, a guess is of use only where a validator can vouch for its inputs. */
static void add_guess(struct auditing *auditing, const struct spec_search *search)
{
    struct error error;
    bool has_generator = auditing->sources.count > 0;
    if (has_generator && !has_validator(auditing)) return;
    const struct spec *guess =
        search->samples.count ? spec_find(auditing->arena, search, &error) : NULL;
    if (guess) add_description(auditing, guess);
    if (has_generator) return;
    const char *way_out =
        "`judge input --save` writes the guess to " SPEC_FILE_NAME ", for you to correct";
    if (!guess)
        audit_note(auditing, "no input was made, for want of a generator or an " SPEC_FILE_NAME);
    else if (has_validator(auditing))
        audit_note(auditing, "inputs came from a guess by the cases, and passed the validator; %s",
                   way_out);
    else
        audit_note(auditing,
                   "inputs came from a guess by the cases, and no validator vouches for them, so "
                   "they prove nothing and are not saved; %s",
                   way_out);
}

bool sources_gather(struct auditing *auditing, struct error *error)
{
    struct spec_search search = description_search(auditing->arena, auditing->problem, NULL);
    search.where = auditing->request->constraints;
    if (spec_locate(auditing->arena, &search)) {
        auditing->written_spec = spec_find(auditing->arena, &search, error);
        if (!auditing->written_spec) return false;
        spec_warn_of_samples(auditing->written_spec, &search, &auditing->warnings);
    }
    if (!auditing->programs.has_reference) return true;
    if (!add_calls(auditing, error)) return false;
    if (auditing->written_spec)
        add_description(auditing, auditing->written_spec);
    else
        add_guess(auditing, &search);
    return true;
}

const struct input_source *sources_described(const struct auditing *auditing)
{
    LIST_EACH (source, auditing->sources)
        if (source->supply == SUPPLY_SMALL) return source;
    return NULL;
}

struct schedule sources_schedule(const struct auditing *auditing)
{
    LOCAL_ARENA(arena);
    const struct input_source *source = sources_described(auditing);
    struct spec_size largest;
    return source ? schedule_for_spec(&arena, source->programs.spec, FIRST_SEED, &largest)
                  : (struct schedule){0};
}

/* The fixed steps of its size come first, and then the mixed ones of that size. */
static struct input_request request_of(const struct schedule *schedule, enum input_supply supply,
                                       int64_t number)
{
    bool is_small = supply == SUPPLY_SMALL;
    int64_t mixed = schedule_start(schedule, STAGE_MIXED);
    int64_t first = is_small ? 0 : schedule_start(schedule, STAGE_LARGEST);
    int64_t fixed = (is_small ? schedule_start(schedule, STAGE_GROWING) : mixed) - first;
    if (number < fixed)
        return schedule_step(schedule, first + number * (is_small ? SMALL_STRIDE : 1) % fixed)
            .request;

    /* Each number has a dozen steps to itself, among which are both sizes. */
    enum { STEPS = 12 };
    struct input_request request = {0};
    for (int64_t i = 0; i < STEPS; i++) {
        request = schedule_step(schedule, mixed + (number - fixed) * STEPS + i).request;
        bool is_large = request.scale == SCALE_LARGEST || request.n > MOST_SMALL_N;
        if (is_large != is_small) break;
    }
    return request;
}

const char *sources_make_described(const struct input_slot *slot, struct input_request request,
                                   struct arena *arena)
{
    struct attempt attempt = {.step.request = request};
    return attempt_make(&attempt, slot, arena) ? attempt_describe(arena, &attempt) : NULL;
}

const char *sources_make(const struct input_source *source, const struct schedule *schedule,
                         int64_t number, const struct input_slot *slot, struct worker *worker,
                         struct arena *arena)
{
    if (source->supply != SUPPLY_GENERATOR)
        return sources_make_described(slot, request_of(schedule, source->supply, number), arena);
    struct error ignored;
    if (!slot_generate(slot, worker, FIRST_SEED + number, &ignored)) return NULL;
    struct strings args =
        args_with_seed(arena, source->programs.generator_args, FIRST_SEED + number);
    return str_format(arena, "%s %s", path_name(source->programs.generator.name),
                      str_join(arena, args, " "));
}

bool sources_answer(const struct auditing *auditing, const struct input_slot *slot,
                    struct worker *worker, int64_t *reference_us)
{
    LOCAL_ARENA(arena);
    struct error ignored;
    const struct spec *spec = auditing->written_spec;
    if (spec && !spec_check(spec, fd_read_at(&arena, slot->input_fd, 0, SIZE_MAX), &ignored))
        return false;
    if (!slot_validate(slot, worker, &ignored)) return false;
    int64_t share_us = auditing->request->duration_us / REFERENCE_SHARE / auditing->slowness;
    *reference_us = smaller(slot->test_case.limits.cpu_us, larger(share_us, SECOND));
    return slot_answer(slot, worker, reference_us, &ignored);
}
