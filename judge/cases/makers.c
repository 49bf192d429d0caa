/* Builds the generators and the reference side by side. */
#include "cases/makers.h"

#include "base/hash.h"
#include "cases/reference.h"
#include "engine/fingerprint.h"
#include "engine/steps.h"

struct building {
    struct arena *arena;
    struct makers *makers;
    const struct source *reference; /* or NULL */
};

static const struct generator *find_generator(const struct makers *makers,
                                              const struct origin *origin)
{
    LIST_EACH (generator, makers->generators)
        if (str_equal(generator->source->path, origin->generator.path)) return generator;
    return NULL;
}

const struct program *makers_generator(const struct makers *makers, const struct origin *origin)
{
    return &find_generator(makers, origin)->program;
}

uint64_t makers_call_key(const struct makers *makers, const struct origin *origin)
{
    return hash_strings(find_generator(makers, origin)->fingerprint, origin->args);
}

static bool build_reference(const struct building *building, struct worker *worker,
                            struct error *error)
{
    struct makers *makers = building->makers;
    if (!reference_build(&makers->engine, worker, building->arena, building->reference,
                         (struct strings){0}, &makers->reference, error))
        return false;
    if (!fingerprint_program(&makers->answering, &makers->reference, error)) return false;
    return fingerprint_rules(&makers->answering, &makers->engine, error);
}

static bool build_one(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct building *building = context;
    if (index == building->makers->generators.count)
        return build_reference(building, worker, error);
    struct generator *generator = &building->makers->generators.items[index];
    if (!build_tool(worker, building->arena, generator->source, "generator", &generator->program,
                    error))
        return false;
    return fingerprint_program(&generator->fingerprint, &generator->program, error);
}

static bool needs_reference(const struct problem *problem)
{
    LIST_EACH (test_case, problem->cases) {
        bool is_kept = problem->groups.items[test_case->group].generated.path != NULL;
        if (test_case->origin && (is_kept || !test_case->answer_path)) return true;
    }
    return false;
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
                       &building->makers->engine, error);
}

bool makers_build(struct arena *arena, const struct problem *problem, struct makers *makers,
                  struct error *error)
{
    *makers = (struct makers){0};
    LIST_EACH (test_case, problem->cases) {
        if (!case_has_generator(test_case) || find_generator(makers, test_case->origin)) continue;
        LIST_PUSH(arena, &makers->generators,
                  (struct generator){.source = &test_case->origin->generator});
    }
    struct building building = {.arena = arena, .makers = makers};
    if (needs_reference(problem) && !prepare_reference(&building, problem, error)) return false;
    size_t count = makers->generators.count + (building.reference != NULL);
    return steps_run("building", count, build_one, &building, error);
}
