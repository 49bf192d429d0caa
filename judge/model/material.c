/* Finds a named source among a package's own solutions. */
#include "model/material.h"

#include "base/path.h"

struct source material_settings_for(const struct material *material, const struct source *source)
{
    struct source settled = *source;
    LIST_EACH (solution, material->solutions) {
        const struct source *own = &solution->source;
        bool has_settings = own->constants.count || own->language || own->entry_point;
        if (!has_settings && !own->cpp_standards.count) continue;
        if (!path_is_same(own->path, source->path)) continue;
        settled.constants = own->constants;
        settled.cpp_standards = own->cpp_standards;
        if (!settled.language) settled.language = own->language;
        if (!settled.entry_point) settled.entry_point = own->entry_point;
    }
    return settled;
}
