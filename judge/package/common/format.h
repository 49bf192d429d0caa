/* One way to lay a problem out. `package/formats.c` holds the table of them. */
#pragma once

#include "model/problem.h"

struct format {
    const char *name;
    bool (*recognises)(const char *folder); /* NULL for loose cases, which any folder may hold */

    /* Fills in a problem that problem_new made, with its name and folder. */
    bool (*load)(struct arena *arena, struct problem *problem, struct error *error);
};

extern const struct format format_tps, format_uoj, format_dmoj, format_sinol;
extern const struct format format_native, format_luogu, format_hydro, format_lemon, format_loose;
extern const struct format format_icpc, format_polygon, format_library_checker, format_cms;
