/* Holds each new case to all accepted solutions, so that saving it breaks none of them. */
#include "tasks/audit/new_cases.h"

#include "base/escape.h"
#include "base/path.h"
#include "cases/described.h"
#include "process/pool.h"
#include "tasks/audit/others.h"
#include "tasks/audit/runs.h"
#include "tasks/stress/reduce.h"

#include <string.h>

enum { SHOWN_LINES = 12, SHOWN_WIDTH = 120 };

/* Shrinking an overrun takes several time limits, which a short input is not worth. */
enum { SHORT_INPUT_BYTES = 200 };

static bool can_shrink(const struct auditing *auditing, const struct witness *witness)
{
    LOCAL_ARENA(arena);
    const struct stress_programs *programs = &witness->source->programs;
    struct bytes input = witness->found.contents.input;
    if (!programs->spec && !programs->validators.programs.count) return false;
    if (witness->found.result.verdict == VERDICT_TLE) {
        int64_t left_us = audit_deadline_us(auditing, 100) - clock_now_us();
        if (input.length < SHORT_INPUT_BYTES) return false;
        if (left_us < 10 * auditing->slots->test_case.limits.cpu_us) return false;
    }
    return !reduce_obstacle(&arena, input);
}

struct witness new_cases_shrink(struct auditing *auditing, const struct witness *witness,
                                const struct program *program, int64_t deadline_us)
{
    if (!can_shrink(auditing, witness)) return *witness;
    struct input_source source = *witness->source;
    source.programs.solution.build.program = *program;
    struct input_slot *slot = audit_slot(auditing, pool_main_worker(), &source);
    struct search_findings findings = {.failure = witness->found,
                                       .reference_us = witness->reference_us};
    struct witness shrunk = *witness;
    shrunk.found = reduce_failure(auditing->arena, slot, &findings, deadline_us);
    audit_slot(auditing, pool_main_worker(), witness->source);
    if (shrunk.found.contents.input.data != witness->found.contents.input.data)
        shrunk.origin = str_format(auditing->arena, "shrunk from %s", witness->origin);
    return shrunk;
}

struct input_slot *new_cases_load(struct auditing *auditing, const struct witness *witness)
{
    struct error ignored;
    struct input_slot *slot = audit_slot(auditing, pool_main_worker(), witness->source);
    return slot_restore(slot, &witness->found.contents, &ignored) ? slot : NULL;
}

static bool do_all_agree(struct auditing *auditing, const struct witness *witness,
                         const struct input_slot *slot)
{
    LOCAL_ARENA(arena);
    struct worker *worker = pool_main_worker();
    struct result own = engine_judge(&auditing->engine, worker, &arena,
                                     &auditing->programs.reference, &slot->test_case, NULL);
    if (verdict_is_failure(own.verdict)) return false;
    LIST_EACH (other, auditing->others) {
        struct result result = others_find_failure(auditing, worker, &arena, &other->program, slot);
        if (!result.verdict) continue;
        if (witness_exists(&other->witness)) return false;
        other->witness = *witness;
        other->witness.found = slot_copy(slot, auditing->arena, 0, &result);
        return false;
    }
    return true;
}

static size_t find_equal(const struct auditing *auditing, struct bytes input)
{
    for (size_t i = 0; i < auditing->new_cases.count; i++) {
        const struct new_case *known = &auditing->new_cases.items[i];
        struct bytes held = known->witness.found.contents.input;
        if (!known->name || held.length != input.length) continue;
        if (memcmp(held.data, input.data, input.length) == 0) return i + 1;
    }
    return 0;
}

size_t new_cases_add(struct auditing *auditing, const struct witness *witness, const char *name)
{
    size_t equal = find_equal(auditing, witness->found.contents.input);
    if (equal) return equal;
    const struct input_slot *slot = new_cases_load(auditing, witness);
    if (!slot || !do_all_agree(auditing, witness, slot)) return 0;
    struct new_case new_case = {*witness, .name = witness->source->is_trusted ? name : NULL};
    if (auditing->target.source.path) {
        struct baseline baseline =
            runs_watch(auditing, pool_main_worker(), auditing->arena, &slot->test_case);
        new_case.result = baseline.result;
        new_case.is_reached = baseline.is_reached;
    }
    LIST_PUSH(auditing->arena, &auditing->new_cases, new_case);
    return auditing->new_cases.count;
}

size_t new_cases_add_unsaved(struct auditing *auditing, const struct witness *witness)
{
    LIST_PUSH(auditing->arena, &auditing->new_cases, (struct new_case){.witness = *witness});
    return auditing->new_cases.count;
}

bool new_cases_is_trusted(const struct auditing *auditing, size_t number)
{
    return number && auditing->new_cases.items[number - 1].witness.source->is_trusted;
}

static struct audit_input shown_input(struct arena *arena, const struct witness *witness)
{
    const struct case_contents *contents = &witness->found.contents;
    return (struct audit_input){
        .text = escape_excerpt(arena, contents->input, SHOWN_LINES, SHOWN_WIDTH),
        .answer = escape_excerpt(arena, contents->answer, SHOWN_LINES, SHOWN_WIDTH),
        .bytes = (int64_t)contents->input.length,
        .origin = witness->origin,
    };
}

static bool is_within_bounds(const struct problem *problem, const struct group *group,
                             struct bytes input)
{
    LOCAL_ARENA(arena);
    if (!group->bounds.constraints.count) return true;
    const struct spec *spec;
    struct error ignored;
    if (!described_read(&arena, problem, &group->bounds, &spec, &ignored)) return false;
    return !spec || spec_check(spec, input, &ignored);
}

/* As the validators are called for `neighbour`, which may tell them its group. */
static bool is_valid_beside(struct auditing *auditing, const struct witness *witness,
                            const struct test_case *neighbour)
{
    if (!auditing->problem->material.validators_take_group) return true;
    const struct input_slot *slot = new_cases_load(auditing, witness);
    if (!slot) return false;
    LOCAL_ARENA(arena);
    struct test_case test_case = slot->test_case;
    test_case.validator_args = neighbour->validator_args;
    struct refusal refusal;
    struct error ignored;
    bool has_asked = validators_ask(&auditing->programs.validators, pool_main_worker(), &arena,
                                    &test_case, &refusal, &ignored);
    return has_asked && !refusal.validator;
}

/* The folder's group, and those that include it, may have tighter bounds than the problem. */
static const struct group *find_refusing_group(struct auditing *auditing, const char *folder,
                                               const struct witness *witness)
{
    const struct problem *problem = auditing->problem;
    struct bytes input = witness->found.contents.input;
    const struct group *own = problem_find_group(problem, path_name(folder)), *asked = NULL;
    if (own && !is_within_bounds(problem, own, input)) return own;
    LIST_EACH (test_case, problem->cases) {
        LOCAL_ARENA(arena);
        const struct group *group = &problem->groups.items[test_case->group];
        if (group == asked || !path_is_same(path_folder(&arena, test_case->input_path), folder))
            continue;
        asked = group;
        if (!is_within_bounds(problem, group, input)) return group;
        if (!is_valid_beside(auditing, witness, test_case)) return group;
    }
    return NULL;
}

bool new_cases_finish(struct auditing *auditing, struct error *error)
{
    struct arena *arena = auditing->arena;
    if (!auditing->new_cases.count) return true;
    struct save_location location =
        save_location_for(arena, auditing->problem, auditing->problem->folder,
                          auditing->programs.reference.name, true);
    bool has_saved = false, has_unsaved = false;
    LIST_EACH (new_case, auditing->new_cases) {
        struct audit_input input = shown_input(arena, &new_case->witness);
        const struct group *refusing =
            new_case->name ? find_refusing_group(auditing, location.folder, &new_case->witness)
                           : NULL;
        if (refusing) {
            audit_note(auditing,
                       "%s is not for saving: in %s it would be outside the bounds of `%s`",
                       new_case->name, location.folder, refusing->name);
            new_case->name = NULL;
        }
        if (new_case->name && auditing->request->saves) {
            input.saved = save_case(arena, &location, new_case->name,
                                    &new_case->witness.found.contents, error);
            if (!input.saved) return false;
        }
        has_saved |= input.saved != NULL;
        has_unsaved |= new_case->name && !input.saved;
        LIST_PUSH(arena, &auditing->audit.inputs, input);
    }
    if (has_unsaved) audit_note(auditing, "--save adds the inputs to %s", location.folder);
    if (has_saved && location.is_apart)
        audit_note(auditing, "the package has no place for new cases, so move them in from %s",
                   location.folder);
    return true;
}
