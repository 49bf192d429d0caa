/* The options that the judging commands share. */
#pragma once

#include "cli/option.h"
#include "tasks/settings.h"

extern const struct option_set limit_options;    /* -t, -m, --output-limit, --memory-policy */
extern const struct option_set checking_options; /* --compare, -e, --checker, --file-io, ... */
extern const struct option_set building_options; /* --language, --flags, --sanitize, --no-guards */
extern const struct option_set worker_options;   /* -j */
extern const struct option_set case_options;     /* --case, --fail-fast, --diff */

/* Both are for after the options are read. */
struct settings shared_settings(struct arena *arena);
size_t shared_worker_count(void); /* 0 for one a core */
