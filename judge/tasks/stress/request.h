/* What a stress test is asked to do. */
#pragma once

#include "tasks/settings.h"

#define SEARCH_DEFAULT_US (10 * SECOND)

struct search_bounds {
    int64_t first_seed;
    int64_t runs, duration_us; /* 0 for no bound; with neither, it takes SEARCH_DEFAULT_US */
    bool keeps_slowest;
};

struct stress_request {
    const struct settings *settings;
    const char *source, *where;

    /* Each is NULL for the problem's own. */
    const char *generator, *reference, *validator, *save_folder;
    struct strings generator_args;
    struct strings constraints; /* on the description of the input */

    struct search_bounds bounds;
    int64_t shrink_time_us;
    bool no_reference, no_shrink, no_save;
};
