/* Builds the accepted solutions, and keeps those that work on this machine. */
#include "tasks/audit/others.h"

#include "base/path.h"
#include "model/expectation.h"
#include "process/pool.h"
#include "tasks/audit/runs.h"

struct sources others_list_accepted(struct arena *arena, const struct problem *problem)
{
    struct sources accepted = {0};
    const struct source *reference = &problem->material.reference;
    if (reference->path) LIST_PUSH(arena, &accepted, *reference);
    LIST_EACH (solution, problem->material.solutions) {
        if (!expectation_forbids_failure(problem, solution)) continue;
        if (expectation_is_partial(solution)) continue;
        if (reference->path && path_is_same(reference->path, solution->source.path)) continue;
        LIST_PUSH(arena, &accepted, solution->source);
    }
    return accepted;
}

struct building {
    struct auditing *auditing;
    struct sources sources;
    struct program *programs;
    const char **obstacles; /* NULL for one that can be compared */
    int64_t deadline_us;
};

static const char *build_and_try(const struct building *building, struct worker *worker,
                                 size_t index)
{
    struct auditing *auditing = building->auditing;
    const struct engine *engine = &auditing->engine;
    const struct source *source = &building->sources.items[index];
    if (clock_now_us() >= building->deadline_us) return "the time ran out";
    audit_show_progress(auditing, "building %s", path_name(source->path));
    struct build build =
        engine_build(engine, worker, auditing->arena, source, &engine->options.build);
    if (build.status != BUILD_DONE) return "it cannot be built here";
    building->programs[index] = build.program;

    LOCAL_ARENA(arena);
    const struct test_case *first = auditing->problem->cases.items;
    struct result result = engine_judge(engine, worker, &arena, &build.program, first, NULL);
    if (!verdict_is_failure(result.verdict)) return NULL;
    return str_format(auditing->arena, "it gets %s on %s", verdict_name(result.verdict),
                      first->name);
}

static bool build_one(struct worker *worker, size_t index, void *context)
{
    const struct building *building = context;
    building->obstacles[index] = build_and_try(building, worker, index);
    return true;
}

void others_build(struct auditing *auditing, int64_t deadline_us)
{
    LOCAL_ARENA(arena);
    struct building building = {auditing, .deadline_us = deadline_us};
    struct sources accepted = others_list_accepted(&arena, auditing->problem);
    if (auditing->request->solution) LIST_PUSH(&arena, &accepted, auditing->target.source);
    LIST_EACH (source, accepted) {
        bool is_listed = path_is_same(source->path, auditing->programs.reference.name);
        LIST_EACH (listed, building.sources) is_listed |= path_is_same(source->path, listed->path);
        if (!is_listed) LIST_PUSH(&arena, &building.sources, *source);
    }
    size_t count = building.sources.count;
    building.programs = NEW_ARRAY(&arena, struct program, count);
    building.obstacles = NEW_ARRAY(&arena, const char *, count);
    pool_run(count, build_one, &building);
    for (size_t i = 0; i < count; i++) {
        if (building.obstacles[i])
            audit_note(auditing, "%s was not compared with the reference, as %s",
                       path_display(&arena, building.sources.items[i].path), building.obstacles[i]);
        else
            LIST_PUSH(auditing->arena, &auditing->others,
                      (struct other_solution){.program = building.programs[i]});
    }
}

struct result others_find_failure(const struct auditing *auditing, struct worker *worker,
                                  struct arena *arena, const struct program *program,
                                  const struct input_slot *slot)
{
    struct result result =
        engine_judge(&auditing->engine, worker, arena, program, &slot->test_case, NULL);
    return result_blames_solution(&result) ? result : (struct result){0};
}
