/* Which validator checks each subtask of a CMS task, and with which arguments. */
#include "package/cms/cms.h"

#include "base/path.h"

static void add_once(const struct cms *cms, const char *path)
{
    struct sources *validators = &cms->problem->material.validators;
    LIST_EACH (validator, *validators)
        if (str_equal(validator->path, path)) return;
    LIST_PUSH(cms->arena, validators, cms_case_tool(cms, path));
}

bool cms_add_validators(struct cms *cms)
{
    struct source usual = {0};
    LIST_EACH (subtask, cms->subtasks)
        if (subtask->validator) add_once(cms, subtask->validator);
    if (cms->problem->material.validators.count) return true;
    if (!cms_find_tool(cms, "gen/validator gen/valida", &usual)) return false;
    if (usual.path) add_once(cms, usual.path);
    return true;
}

void cms_add_validator_args(const struct cms *cms, size_t subtask, struct test_case *test_case)
{
    const struct cms_subtask *own = cms->subtasks.count ? &cms->subtasks.items[subtask] : NULL;
    LIST_EACH (validator, cms->problem->material.validators) {
        struct validator_args row = {.validator = path_name(validator->path)};
        if (own && own->validator) {
            row.args = own->validator_args;
            row.is_left_out = !str_equal(own->validator, validator->path);
        } else {
            strings_extend(cms->arena, &row.args,
                           STRINGS(CMS_VALIDATED_FILE, str_format(cms->arena, "%zu", subtask + 1)));
        }
        LIST_PUSH(cms->arena, &test_case->validator_args, row);
    }
}
