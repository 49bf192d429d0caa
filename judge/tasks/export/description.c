/* Makes a validator of the description, with the bounds of each group, or names it as lost. */
#include "tasks/export/description.h"

#include "base/embed.h"
#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"
#include "cases/described.h"
#include "cases/validators.h"
#include "process/pool.h"
#include "tasks/export/quoting.h"
#include "tasks/export/spec_script.h"
#include "tasks/export/target.h"

EMBED(export_spec_validator, EMBEDDED_FILE("tasks/export/embedded/spec_validator.py"));

/* Python could not read a larger input within a validator's time. */
#define MAX_VALIDATED_BYTES (16 * MIB)

struct translation {
    struct text script, groups;
    const char *obstacle;
};

static bool add_function(const struct draft *draft, const struct input_bounds *bounds,
                         const char *name, struct translation *translation)
{
    const struct spec *spec;
    if (!described_read(draft->arena, draft->problem, bounds, &spec, draft->error)) return false;
    const char *obstacle = spec_script_add(&translation->script, spec, name);
    if (obstacle) translation->obstacle = obstacle;
    return true;
}

static bool translate(const struct draft *draft, struct translation *translation)
{
    const struct problem *problem = draft->problem;
    text_add(&translation->script, export_spec_validator);
    if (!add_function(draft, &(struct input_bounds){0}, "read_any", translation)) return false;
    for (size_t i = 0; i < problem->groups.count; i++) {
        const struct group *group = &problem->groups.items[i];
        if (!group->bounds.constraints.count) continue;
        const char *name = str_format(draft->arena, "read_group_%zu", i);
        if (!add_function(draft, &group->bounds, name, translation)) return false;
        quoting_add_c(&translation->groups, bytes_of(group->name));
        text_printf(&translation->groups, ": %s, ", name);
    }
    text_printf(&translation->script, "\n\nmain(read_any, {%s})\n",
                text_string(&translation->groups));
    return true;
}

static bool add_validator(struct draft *draft, const char *script)
{
    const char *folder = scratch_folder(draft->arena, "validator", draft->error);
    if (!folder) return false;
    const char *path = path_join(draft->arena, folder, "input_spec.py");
    if (!file_write(path, bytes_of(script), WRITE_NEW, draft->error)) return false;
    struct sources made = {0};
    struct validators built = {0};
    LIST_PUSH(draft->arena, &made, (struct source){.path = path});
    if (!validators_build(draft->arena, made, &built, draft->error)) return false;
    if (built.unbuilt.count) {
        draft_lose(draft, "input.spec: its validator needs Python 3, which this machine lacks");
        return true;
    }
    draft->validators = made;
    draft->holds_description = true;
    return true;
}

static bool has_huge_input(const struct problem *problem)
{
    LIST_EACH (test_case, problem->cases) {
        struct error ignored;
        LOCAL_FD int fd = file_open(test_case->input_path, &ignored);
        if (fd >= 0 && fd_size(fd) > MAX_VALIDATED_BYTES) return true;
    }
    return false;
}

bool description_choose_validators(struct draft *draft)
{
    const struct material *material = &draft->problem->material;
    LIST_EACH (source, material->validators) LIST_PUSH(draft->arena, &draft->validators, *source);
    if (!material->description) return true;
    bool has_own = material->validators.count || material->lacks_validator;
    if (has_own || !(draft->target->abilities & ABLE_VALIDATOR)) {
        draft_lose(draft, "input.spec, and the bounds that it sets");
        return true;
    }
    struct translation translation = {.script.arena = draft->arena, .groups.arena = draft->arena};
    if (!translate(draft, &translation)) return false;
    if (has_huge_input(draft->problem))
        translation.obstacle =
            str_format(draft->arena, "an input of over %s", show_size(MAX_VALIDATED_BYTES).text);
    if (!translation.obstacle) return add_validator(draft, translation.script.data);
    draft_lose(draft, "input.spec: no validator can be made of it, as it has %s",
               translation.obstacle);
    return true;
}

bool description_alone_refuses(const struct draft *draft, const struct test_case *invalid,
                               bool *is_alone)
{
    const struct problem *problem = draft->problem;
    *is_alone = false;
    if (!problem->material.description || draft->holds_description) return true;
    struct validators validators = {problem->rules.checker_limits,
                                    .need_42 = problem->material.validators_need_42};
    struct refusal refusal;
    if (!validators_build(draft->arena, draft->validators, &validators, draft->error)) return false;
    if (!validators_ask(&validators, pool_main_worker(), draft->arena, invalid, &refusal,
                        draft->error))
        return false;
    *is_alone = !refusal.validator && !validators.unbuilt.count;
    return true;
}
