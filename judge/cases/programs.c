/* Builds the generators and the reference side by side. */
#include "cases/programs.h"

#include "base/hash.h"
#include "cases/reference.h"
#include "engine/fingerprint.h"
#include "engine/steps.h"

struct building {
    struct arena *arena;
    struct case_programs *programs;
    const struct source *reference; /* or NULL */
};

static bool is_same_source(const struct source *a, const struct source *b)
{
    if (!str_equal(a->path, b->path)) return false;
    if (hash_strings(0, a->flags) != hash_strings(0, b->flags)) return false;
    return hash_strings(0, a->added_files) == hash_strings(0, b->added_files);
}

static const struct generator *find_generator(const struct case_programs *programs,
                                              const struct origin *origin)
{
    LIST_EACH (generator, programs->generators)
        if (is_same_source(generator->source, &origin->generator)) return generator;
    return NULL;
}

static const struct generator *find_answerer(const struct case_programs *programs,
                                             const struct origin *origin)
{
    LIST_EACH (answerer, programs->answerers)
        if (is_same_source(answerer->source, &origin->answerer)) return answerer;
    return NULL;
}

const struct program *case_programs_answerer(const struct case_programs *programs,
                                             const struct origin *origin)
{
    const struct generator *own = find_answerer(programs, origin);
    return own ? &own->program : &programs->reference;
}

uint64_t case_programs_answer_key(const struct case_programs *programs, const struct origin *origin)
{
    const struct generator *own = find_answerer(programs, origin);
    return own ? own->fingerprint : programs->answering;
}

const struct program *case_programs_generator(const struct case_programs *programs,
                                              const struct origin *origin)
{
    return &find_generator(programs, origin)->program;
}

uint64_t case_programs_call_key(const struct case_programs *programs, const struct origin *origin)
{
    return hash_strings(find_generator(programs, origin)->fingerprint, origin->args);
}

static bool build_answering(const struct building *building, struct worker *worker,
                            const struct source *source, struct program *program, uint64_t *key,
                            struct error *error)
{
    const struct engine *engine = &building->programs->engine;
    if (!reference_build(engine, worker, building->arena, source, (struct strings){0}, program,
                         error))
        return false;
    if (!fingerprint_program(key, program, error)) return false;
    return fingerprint_rules(key, engine, error);
}

/* The answerers, and then the reference. */
static bool build_solution(const struct building *building, struct worker *worker, size_t index,
                           struct error *error)
{
    struct case_programs *programs = building->programs;
    if (index == programs->answerers.count)
        return build_answering(building, worker, building->reference, &programs->reference,
                               &programs->answering, error);
    struct generator *own = &programs->answerers.items[index];
    return build_answering(building, worker, own->source, &own->program, &own->fingerprint, error);
}

static bool build_one(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct building *building = context;
    size_t generator_count = building->programs->generators.count;
    if (index >= generator_count)
        return build_solution(building, worker, index - generator_count, error);
    struct generator *generator = &building->programs->generators.items[index];
    if (!build_tool(worker, building->arena, generator->source, "generator", &generator->program,
                    error))
        return false;
    return fingerprint_program(&generator->fingerprint, &generator->program, error);
}

static bool needs_reference(const struct problem *problem)
{
    LIST_EACH (test_case, problem->cases) {
        const struct origin *origin = test_case->origin;
        if (!origin || origin->answerer.path || origin->printed_answer) continue;
        if (origin->is_kept || !test_case->answer_path) return true;
    }
    return false;
}

static bool fingerprint_description(const struct problem *problem, uint64_t *hash,
                                    struct error *error)
{
    LIST_EACH (test_case, problem->cases)
        if (test_case->origin && test_case->origin->described)
            return hash_path(hash, problem->material.description, error);
    return true;
}

static bool prepare_answering(struct building *building, const struct problem *problem,
                              struct error *error)
{
    struct case_programs *programs = building->programs;
    LIST_EACH (test_case, problem->cases) {
        const struct origin *origin = test_case->origin;
        if (!origin || !origin->answerer.path || find_answerer(programs, origin)) continue;
        LIST_PUSH(building->arena, &programs->answerers,
                  (struct generator){.source = &origin->answerer});
    }
    bool is_needed = needs_reference(problem);
    if (!is_needed && !programs->answerers.count) return true;
    if (is_needed)
        building->reference =
            reference_choose(problem, (struct reference_request){.must_be_named = true});
    if (is_needed && !building->reference)
        return FAIL(error,
                    "%s: has no reference solution to write the answers of generated cases; "
                    "name one",
                    problem->folder);
    struct engine_options options = {.only_answers = true};
    return engine_open(building->arena, problem->name, &problem->rules, &options,
                       &building->programs->engine, error);
}

bool case_programs_build(struct arena *arena, const struct problem *problem,
                         struct case_programs *programs, struct error *error)
{
    *programs = (struct case_programs){0};
    LIST_EACH (test_case, problem->cases) {
        if (!case_has_generator(test_case) || find_generator(programs, test_case->origin)) continue;
        LIST_PUSH(arena, &programs->generators,
                  (struct generator){.source = &test_case->origin->generator});
    }
    if (!fingerprint_description(problem, &programs->description, error)) return false;
    struct building building = {.arena = arena, .programs = programs};
    if (!prepare_answering(&building, problem, error)) return false;
    size_t count =
        programs->generators.count + programs->answerers.count + (building.reference != NULL);
    return steps_run("building", count, build_one, &building, error);
}
