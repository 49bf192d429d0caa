/* Reads the cases by the description, and tries to make an input for each bound that they miss. */
#include "tasks/audit/bounds.h"

#include "base/file.h"
#include "base/path.h"
#include "cases/described.h"
#include "input/find.h"
#include "input/touch.h"
#include "process/pool.h"
#include "tasks/audit/new_cases.h"
#include "tasks/audit/sources.h"

/* Small inputs go first, so that only the sizes need large ones. */
static const struct input_request requests[] = {
    {1, SCALE_SMALLEST, 1, SHAPE_RANDOM},     {2, SCALE_SIZED, 5, SHAPE_EXTREMES},
    {3, SCALE_SIZED, 5, SHAPE_ALL_HIGHEST},   {4, SCALE_SIZED, 5, SHAPE_ALL_LOWEST},
    {5, SCALE_BOUNDS, 3, SHAPE_RANDOM},       {6, SCALE_BOUNDS, 8, SHAPE_RANDOM},
    {7, SCALE_SMALL, 3, SHAPE_RANDOM},        {8, SCALE_LARGEST, 0, SHAPE_RANDOM},
    {9, SCALE_LARGEST, 0, SHAPE_EXTREMES},    {10, SCALE_LARGEST, 0, SHAPE_ALL_HIGHEST},
    {11, SCALE_LARGEST, 0, SHAPE_MOST_TESTS}, {12, SCALE_LARGEST, 0, SHAPE_DENSE_GRAPH},
};

struct survey {
    struct auditing *auditing;
    const struct spec *spec;
    const struct group *group; /* whose own bounds and cases count, or NULL for all */
    struct stated_bounds bounds;
    bool *is_settled; /* it is touched by a case, has its finding, or does not count */
};

static bool is_in_group(const struct problem *problem, const struct test_case *test_case,
                        const struct group *wanted)
{
    const struct group *group = &problem->groups.items[test_case->group];
    while (group != wanted && group->has_parent) group = &problem->groups.items[group->parent];
    return group == wanted;
}

static bool has_unsettled(const struct survey *survey)
{
    for (size_t i = 0; i < survey->bounds.count; i++)
        if (!survey->is_settled[i]) return true;
    return false;
}

/* False if the time ran out. */
static bool read_cases(const struct survey *survey, int64_t deadline_us)
{
    const struct problem *problem = survey->auditing->problem;
    LIST_EACH (test_case, problem->cases) {
        if (!has_unsettled(survey)) break;
        if (survey->group && !is_in_group(problem, test_case, survey->group)) continue;
        if (clock_now_us() >= deadline_us) return false;
        LOCAL_ARENA(arena);
        audit_show_progress(survey->auditing, "reading %s", test_case->name);
        touch_mark(survey->spec,
                   file_read_head(&arena, test_case->input_path, SPEC_MAX_INPUT_BYTES),
                   survey->is_settled);
    }
    return true;
}

static void add_finding(const struct survey *survey, size_t index, size_t new_case)
{
    struct auditing *auditing = survey->auditing;
    struct arena *arena = auditing->arena;
    const struct stated_bound *bound = &survey->bounds.items[index];
    const char *cases =
        survey->group ? str_format(arena, "case of %s", survey->group->name) : "case";
    struct audit_finding finding = {
        .kind = AUDIT_BOUND,
        .is_weakness = new_case > 0,
        .text = str_format(arena, "no %s has %s, which `%s` allows", cases, bound->value,
                           bound->constraint),
        .file = bound->line ? path_display(arena, spec_file(survey->spec)) : NULL,
        .line = bound->line,
        .input = new_case,
    };
    audit_add(auditing, finding);
    survey->is_settled[index] = true;
}

/* An input for one group is only shown, since new cases go into a group of their own. */
static size_t keep_input(const struct survey *survey, const struct input_slot *slot,
                         const char *origin)
{
    struct auditing *auditing = survey->auditing;
    struct witness witness = {.source = sources_described(auditing)};
    if (!sources_answer(auditing, slot, pool_main_worker(), &witness.reference_us)) return 0;
    witness.found = slot_copy(slot, auditing->arena, 0, &(struct result){0});
    witness.origin = str_copy(auditing->arena, origin);
    return survey->group ? new_cases_add_unsaved(auditing, &witness)
                         : new_cases_add(auditing, &witness, "audit-bound");
}

static void try_request(const struct survey *survey, struct input_request request)
{
    LOCAL_ARENA(arena);
    struct auditing *auditing = survey->auditing;
    struct input_source source = *sources_described(auditing);
    source.programs.spec = survey->spec;
    const struct input_slot *slot = audit_slot(auditing, pool_main_worker(), &source);
    const char *origin = sources_make_described(slot, request, &arena);
    audit_slot(auditing, pool_main_worker(), sources_described(auditing));
    if (!origin) return;

    bool *is_touched = NEW_ARRAY(&arena, bool, survey->bounds.count);
    touch_mark(survey->spec, fd_read_at(&arena, slot->input_fd, 0, SIZE_MAX), is_touched);
    size_t new_case = 0;
    for (size_t i = 0; i < survey->bounds.count; i++) {
        if (survey->is_settled[i] || !is_touched[i]) continue;
        if (!new_case) new_case = keep_input(survey, slot, origin);
        if (!new_case) return;
        add_finding(survey, i, new_case);
    }
}

static void audit_spec(struct auditing *auditing, const struct spec *spec,
                       const struct group *group, int64_t deadline_us)
{
    LOCAL_ARENA(arena);
    struct survey survey = {auditing, spec, group, .bounds = touch_list_bounds(&arena, spec)};
    survey.is_settled = NEW_ARRAY(&arena, bool, survey.bounds.count);
    for (size_t i = 0; i < survey.bounds.count; i++) {
        const struct stated_bound *bound = &survey.bounds.items[i];
        survey.is_settled[i] = !bound->value || (group && bound->line);
    }
    if (!read_cases(&survey, deadline_us)) {
        audit_note(auditing, "the time ran out before the bounds%s%s were checked",
                   group ? " of " : "", group ? group->name : "");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(requests) && sources_described(auditing); i++)
        if (has_unsettled(&survey) && clock_now_us() < deadline_us)
            try_request(&survey, requests[i]);
    for (size_t i = 0; i < survey.bounds.count; i++)
        if (!survey.is_settled[i]) add_finding(&survey, i, 0);
}

void bounds_audit(struct auditing *auditing, int64_t deadline_us)
{
    if (!auditing->written_spec) {
        audit_note(auditing, "no bound was checked, for want of an " SPEC_FILE_NAME);
        return;
    }
    audit_spec(auditing, auditing->written_spec, NULL, deadline_us);
    LIST_EACH (group, auditing->problem->groups) {
        if (!group->bounds.constraints.count) continue;
        LOCAL_ARENA(arena);
        struct error error = {"they need the problem's " SPEC_FILE_NAME};
        const struct spec *spec;
        if (described_read(&arena, auditing->problem, &group->bounds, &spec, &error) && spec)
            audit_spec(auditing, spec, group, deadline_us);
        else
            audit_note(auditing, "the bounds of %s were not checked: %s", group->name,
                       error.message);
    }
}
