/* Takes each program from the command line, the problem or beside the source, and builds all. */
#include "tasks/stress/programs.h"

#include "base/file.h"
#include "base/path.h"
#include "cases/reference.h"
#include "engine/steps.h"
#include "explain/checked/build.h"
#include "explain/subject.h"
#include "input/generate.h"
#include "package/package.h"
#include "process/pool.h"
#include "tasks/announce.h"
#include "tasks/description.h"
#include "tasks/stress/neighbours.h"
#include "tasks/stress/phrases.h"

enum { BUILD_SOLUTION, BUILD_GENERATOR, BUILD_REFERENCE, BUILD_COUNT };

/* The reference is tried on this many cases, if they are this small. */
enum { TRIED_SAMPLES = 3, MAX_SAMPLE_BYTES = 256 };

struct building {
    struct arena *arena;
    struct stress_programs *programs;
    struct source generator, reference;
    bool is_reference_a_guess; /* it was taken for its name alone */
    struct sources validators;
    struct strings samples;
    struct diagnostics warnings;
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
    if (!own && !request->generator) {
        building->reference.path =
            neighbour_find(building->arena, request->source, "brute", "--ref");
        building->reference.include_folders = request->settings->overrides.include_folders;
        building->is_reference_a_guess = building->reference.path != NULL;
    }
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

/* The first is usually that of the smallest group. --gen-args replace its arguments. */
static void take_seeded_call(struct building *building, const struct seeded_call *call)
{
    struct arena *arena = building->arena;
    struct strings *args = &building->programs->generator_args;
    building->generator = call->generator;
    if (!args->count) *args = call->args;
    notice("taking `%s %s` as the generator; --gen FILE names another",
           path_display(arena, call->generator.path), str_join(arena, *args, " "));
}

/* One of the problem's own is built as it is for the cases. */
static bool take_named_generator(struct building *building, const struct stress_request *request,
                                 const struct problem *problem, struct error *error)
{
    struct source *named = &building->generator;
    if (!take_named(request->settings, request->generator, named, error)) return false;
    LIST_EACH (call, problem->material.seeded_calls) {
        if (!path_is_same(call->generator.path, named->path)) continue;
        struct strings folders = {0};
        strings_extend(building->arena, &folders, named->include_folders);
        strings_extend(building->arena, &folders, call->generator.include_folders);
        *named = call->generator;
        named->include_folders = folders;
        break;
    }
    return true;
}

/* A setter who has both wrote the generator for what the description cannot say. */
static bool prefers_own_generator(const struct material *material, const char *description)
{
    if (!material->generator.path || !material->description || !description) return false;
    return path_is_same(description, material->description);
}

/* The first of: --gen, a description that the user wrote or bounded, the problem's generator, one
 * of its calls, one beside the source, and a guess. Arguments for a generator ask for one. */
static bool choose_inputs(struct building *building, const struct stress_request *request,
                          const struct problem *problem, struct error *error)
{
    struct arena *arena = building->arena;
    if (request->generator) return take_named_generator(building, request, problem, error);

    struct spec_search search = description_search(arena, problem, request->source);
    search.where = request->constraints;
    building->programs->has_constraints = search.where.count > 0;
    const char *description = spec_locate(arena, &search);
    if (prefers_own_generator(&problem->material, description)) description = NULL;
    bool is_described = search.where.count || description;
    if (!is_described || request->generator_args.count) {
        building->generator = problem->material.generator;
        if (!building->generator.path && problem->material.seeded_calls.count)
            take_seeded_call(building, &problem->material.seeded_calls.items[0]);
        if (building->generator.path) return true;
        const char *beside = neighbour_find(arena, request->source, "gen", "--gen");
        if (beside) notice("taking %s as the generator; --gen FILE names another", beside);
        if (beside) return take_named(request->settings, beside, &building->generator, error);
    }
    if (!search.samples.count && !description && !problem->is_package &&
        !package_check_source(request->source, error))
        return false;
    if (request->generator_args.count || !(is_described || search.samples.count))
        return FAIL(error,
                    "there is no generator%s; name one with --gen FILE: a program that prints a "
                    "random input for the seed in its first argument",
                    request->generator_args.count ? " to take --gen-args"
                                                  : ", no " SPEC_FILE_NAME
                                                    " and no sample to guess the input from");
    building->programs->spec = spec_find(arena, &search, error);
    if (!building->programs->spec) return false;
    spec_warn_of_samples(building->programs->spec, &search, &building->warnings);
    building->samples = search.samples;
    return true;
}

static void add_phrases(const struct building *building)
{
    struct arena *arena = building->arena;
    struct stress_programs *programs = building->programs;
    struct strings sources = {0};
    strings_push(arena, &sources, programs->solution.source.path);
    if (building->reference.path) strings_push(arena, &sources, building->reference.path);
    struct strings phrases = phrases_collect(arena, building->samples, sources);
    programs->spec = input_with_phrases(arena, programs->spec, phrases);
}

static bool choose(struct building *building, const struct stress_request *request,
                   const struct problem *problem, struct error *error)
{
    if (!choose_inputs(building, request, problem, error)) return false;
    if (!choose_reference(building, request, problem, error)) return false;
    if (building->programs->spec) add_phrases(building);
    return choose_validators(building, request, problem, error);
}

/* The search goes on without the checked build if that fails. */
static void build_solution(const struct building *building, struct worker *worker)
{
    struct arena *arena = building->arena;
    struct stress_programs *programs = building->programs;
    const struct engine *engine = programs->engine;
    const struct source *source = &programs->solution.source;
    struct build plain = engine_build(engine, worker, arena, source, &engine->options.build);
    programs->solution.build = plain;
    if (!programs->spec || plain.status != BUILD_DONE || plain.program.is_sanitized) return;
    programs->wants_sanitized = checked_build_exists(&plain.program);
    if (!programs->wants_sanitized) return;

    struct build checked = checked_build(engine, worker, arena, source, (struct strings){0});
    programs->has_sanitized = checked.status == BUILD_DONE;
    /* A harmless finding must not end the run before a harmful one. */
    programs->sanitized = program_with_setting(arena, checked.program,
                                               "UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=0");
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
    switch (index) {
    case BUILD_SOLUTION:
        build_solution(building, worker);
        return true;
    case BUILD_GENERATOR:
        if (programs->spec) return true;
        return build_tool(worker, building->arena, &building->generator, "generator",
                          &programs->generator, error);
    default:
        return !programs->has_reference || build_reference(building, worker, error);
    }
}

/* The name of a small case on which the reference is wrong, or NULL. */
static const char *refute_reference(const struct stress_programs *programs, struct test_cases cases)
{
    LOCAL_ARENA(arena);
    for (size_t i = 0; i < cases.count && i < TRIED_SAMPLES; i++) {
        const struct test_case *sample = &cases.items[i];
        if (!sample->input_path || !sample->answer_path || sample->origin) continue;
        struct bytes input = file_read_head(&arena, sample->input_path, MAX_SAMPLE_BYTES);
        if (input.length == MAX_SAMPLE_BYTES) continue;
        struct result result = engine_judge(programs->engine, pool_main_worker(), &arena,
                                            &programs->reference, sample, NULL);
        if (result.verdict == VERDICT_WA) return sample->name;
    }
    return NULL;
}

/* A wrong reference would have a right solution blamed. */
static void try_reference(struct building *building, const struct problem *problem)
{
    struct diagnostics *warnings = &building->warnings;
    struct stress_programs *programs = building->programs;
    if (!programs->has_reference || !(programs->spec || building->is_reference_a_guess)) return;
    const char *path = path_display(building->arena, building->reference.path);
    const char *refuting = refute_reference(programs, problem->cases);
    if (!building->is_reference_a_guess) {
        if (refuting) diagnostics_warn(warnings, path, 0, "the reference gets WA on %s", refuting);
    } else if (refuting) {
        diagnostics_warn(warnings, path, 0,
                         "not taken as the reference, as it gets WA on %s; --ref takes it anyway",
                         refuting);
        programs->has_reference = false;
    } else {
        notice("taking %s as the reference", path);
    }
}

bool stress_programs_build(struct arena *arena, const struct stress_request *request,
                           const struct problem *problem, const struct engine *engine,
                           struct stress_programs *programs, struct report *report,
                           struct error *error)
{
    *programs = (struct stress_programs){engine, .generator_args = request->generator_args};
    struct building building = {.arena = arena, .programs = programs, .warnings.arena = arena};
    struct source solution;
    if (!settings_source(request->settings, request->source, &solution, error)) return false;
    programs->solution.source = material_settings_for(&problem->material, &solution);
    if (!choose(&building, request, problem, error)) return false;
    programs->has_reference = building.reference.path != NULL;

    if (!steps_run("building", BUILD_COUNT, build_one, &building, error)) return false;
    if (!validators_build(arena, building.validators, &programs->validators, error)) return false;
    LIST_EACH (unbuilt, programs->validators.unbuilt)
        diagnostics_warn(&building.warnings, NULL, 0, "leaving out a validator: %s",
                         unbuilt->cause);
    try_reference(&building, problem);
    if (problem->rules.points.is_open_ended)
        diagnostics_warn(&building.warnings, NULL, 0,
                         "scores are not compared: the search is for an invalid output, a crash or "
                         "a broken limit");
    announce(arena, report, problem->name, &building.warnings);
    return true;
}
