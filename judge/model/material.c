/* Finds a named source among a package's own solutions, and gives a generator its seed. */
#include "model/material.h"

#include "base/path.h"

#include <inttypes.h>
#include <string.h>

struct source material_settings_for(const struct material *material, const struct source *source)
{
    struct source settled = *source;
    LIST_EACH (solution, material->solutions) {
        const struct source *own = &solution->source;
        bool has_settings = own->constants.count || own->language || own->entry_point;
        if (!has_settings && !own->cpp_standards.count && !own->graders.files.count) continue;
        if (!path_is_same(own->path, source->path)) continue;
        settled.constants = own->constants;
        settled.cpp_standards = own->cpp_standards;
        settled.graders = own->graders;
        if (!settled.include_folders.count) settled.include_folders = own->include_folders;
        if (!settled.language) settled.language = own->language;
        if (!settled.entry_point) settled.entry_point = own->entry_point;
    }
    return settled;
}

bool args_take_seed(struct strings args)
{
    LIST_EACH (arg, args)
        if (strstr(*arg, SEED_FIELD)) return true;
    return false;
}

struct strings args_with_seed(struct arena *arena, struct strings args, int64_t seed)
{
    const char *number = str_format(arena, "%" PRId64, seed);
    struct strings filled = {0};
    if (!args_take_seed(args)) strings_push(arena, &filled, number);
    LIST_EACH (arg, args)
        strings_push(arena, &filled, str_replace(arena, *arg, SEED_FIELD, number));
    return filled;
}
