/* Loads the package as any user would, and holds it to the problem that it was made from. */
#pragma once

#include "tasks/export/draft.h"
#include "tasks/settings.h"

struct recheck_result {
    size_t compared_count; /* of solutions that were judged on both */
    struct strings differences;
};

/* Sets the draft's `runs`. */
bool recheck_judge_original(struct draft *draft, const struct settings *settings);

/* `folder` holds the draft's files. Fills in the result, and adds to the draft's losses.
 * Fails if the package cannot be judged at all. */
bool recheck_package(struct draft *draft, const struct settings *settings, const char *folder,
                     struct recheck_result *result);
