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

static const struct generator *find_generator(const struct case_programs *programs,
                                              const struct origin *origin)
{
    LIST_EACH (generator, programs->generators)
        if (str_equal(generator->source->path, origin->generator.path)) return generator;
    return NULL;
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

static bool build_reference(const struct building *building, struct worker *worker,
                            struct error *error)
{
    struct case_programs *programs = building->programs;
    if (!reference_build(&programs->engine, worker, building->arena, building->reference,
                         (struct strings){0}, &programs->reference, error))
        return false;
    if (!fingerprint_program(&programs->answering, &programs->reference, error)) return false;
    return fingerprint_rules(&programs->answering, &programs->engine, error);
}

static bool build_one(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct building *building = context;
    if (index == building->programs->generators.count)
        return build_reference(building, worker, error);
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
        if (origin && (origin->is_kept || !test_case->answer_path)) return true;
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

static bool prepare_reference(struct building *building, const struct problem *problem,
                              struct error *error)
{
    building->reference =
        reference_choose(problem, (struct reference_request){.must_be_named = true});
    if (!building->reference)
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
    if (needs_reference(problem) && !prepare_reference(&building, problem, error)) return false;
    size_t count = programs->generators.count + (building.reference != NULL);
    return steps_run("building", count, build_one, &building, error);
}
