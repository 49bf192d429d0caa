/* The table of targets. */
#include "tasks/export/targets.h"

#include "base/text.h"

extern const struct target target_icpc, target_icpc_legacy, target_domjudge, target_hydro,
    target_luogu, target_polygon, target_cms;

static const struct target *const targets[] = {
    &target_icpc,  &target_icpc_legacy, &target_domjudge, &target_hydro,
    &target_luogu, &target_polygon,     &target_cms,
};

const struct target *targets_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (str_equal(targets[i]->name, name)) return targets[i];
    return NULL;
}

struct strings targets_names(struct arena *arena)
{
    struct strings names = {0};
    for (size_t i = 0; i < COUNT_OF(targets); i++) strings_push(arena, &names, targets[i]->name);
    return names;
}
