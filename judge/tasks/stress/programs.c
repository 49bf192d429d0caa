/* Takes each program from the command line or else from the problem, and builds them all. */
#include "tasks/stress/programs.h"

#include "base/path.h"
#include "cases/reference.h"
#include "engine/steps.h"
#include "tasks/announce.h"

enum { BUILD_SOLUTION, BUILD_GENERATOR, BUILD_REFERENCE, BUILD_COUNT };

struct building {
    struct arena *arena;
    struct stress_programs *programs;
    struct source generator, reference;
    struct sources validators;
};

/* --language speaks of the solution alone. */
static bool take_named(const struct settings *settings, const char *path, struct source *source,
                       struct error *error)
{
    if (!path) return true;
    bool exists = settings_source(settings, path, source, error);
    source->language = NULL;
    return exists;
}

static bool choose_reference(struct building *building, const struct stress_request *request,
                             const struct problem *problem, struct error *error)
{
    if (request->no_reference) return true;
    if (request->reference) {
        struct source named;
        if (!take_named(request->settings, request->reference, &named, error)) return false;
        building->reference = material_settings_for(&problem->material, &named);
        return true;
    }
    const struct source *own =
        reference_choose(problem, (struct reference_request){.solution = request->source});
    if (!own) return true;
    building->reference = *own;
    if (own != &problem->material.reference)
        notice("taking %s as the reference", path_display(building->arena, own->path));
    return true;
}

static bool choose_validators(struct building *building, const struct stress_request *request,
                              const struct problem *problem, struct error *error)
{
    struct validators *validators = &building->programs->validators;
    validators->limits = problem->rules.checker_limits;
    if (!request->validator) {
        validators->need_42 = problem->material.validators_need_42;
        building->validators = problem->material.validators;
        return true;
    }
    struct source named;
    if (!take_named(request->settings, request->validator, &named, error)) return false;
    LIST_PUSH(building->arena, &building->validators, named);
    return true;
}

static bool choose(struct building *building, const struct stress_request *request,
                   const struct problem *problem, struct error *error)
{
    building->generator = problem->material.generator;
    if (!take_named(request->settings, request->generator, &building->generator, error))
        return false;
    if (!choose_reference(building, request, problem, error)) return false;
    if (!choose_validators(building, request, problem, error)) return false;
    if (building->generator.path) return true;
    return FAIL(error, "there is no generator; name one with --gen FILE: a program that prints a "
                       "random input for the seed in its first argument");
}

/* In the solution's language it shares its flags, which may say where the headers are. */
static bool build_reference(const struct building *building, struct worker *worker,
                            struct error *error)
{
    struct stress_programs *programs = building->programs;
    struct strings flags = {0};
    if (sources_share_toolchain(building->reference.path, programs->solution.source.path))
        flags = programs->engine->options.build.flags;
    return reference_build(programs->engine, worker, building->arena, &building->reference, flags,
                           &programs->reference, error);
}

static bool build_one(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct building *building = context;
    struct stress_programs *programs = building->programs;
    const struct engine *engine = programs->engine;
    switch (index) {
    case BUILD_SOLUTION:
        programs->solution.build = engine_build(engine, worker, building->arena,
                                                &programs->solution.source, &engine->options.build);
        return true;
    case BUILD_GENERATOR:
        return build_tool(worker, building->arena, &building->generator, "generator",
                          &programs->generator, error);
    default:
        return !programs->has_reference || build_reference(building, worker, error);
    }
}

bool stress_programs_build(struct arena *arena, const struct stress_request *request,
                           const struct problem *problem, const struct engine *engine,
                           struct stress_programs *programs, struct report *report,
                           struct error *error)
{
    *programs = (struct stress_programs){engine, .generator_args = request->generator_args};
    struct building building = {.arena = arena, .programs = programs};
    struct source solution;
    if (!settings_source(request->settings, request->source, &solution, error)) return false;
    programs->solution.source = material_settings_for(&problem->material, &solution);
    if (!choose(&building, request, problem, error)) return false;
    programs->has_reference = building.reference.path != NULL;

    if (!steps_run("building", BUILD_COUNT, build_one, &building, error)) return false;
    if (!validators_build(arena, building.validators, &programs->validators, error)) return false;
    struct diagnostics warnings = {.arena = arena};
    LIST_EACH (unbuilt, programs->validators.unbuilt)
        diagnostics_warn(&warnings, NULL, 0, "leaving out a validator: %s", unbuilt->cause);
    announce(arena, report, problem->name, &warnings);
    return true;
}
