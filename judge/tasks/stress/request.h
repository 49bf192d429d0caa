/* What a stress test is asked to do. */
#pragma once

#include "tasks/settings.h"

struct search_bounds {
    int64_t first_seed;
    int64_t runs, duration_us; /* 0 for no bound; with neither, the search takes ten seconds */
    bool keeps_slowest;
};

struct stress_request {
    const struct settings *settings;
    const char *source, *where;

    /* Each is NULL for the problem's own. */
    const char *generator, *reference, *validator, *save_folder;
    struct strings generator_args;

    struct search_bounds bounds;
    int64_t shrink_time_us;
    bool no_reference, no_shrink, no_save;
};
