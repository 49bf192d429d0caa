/* What the files of the loader for sinol, the format of SIO2, share. */
#pragma once

#include "base/syntax/document.h"
#include "model/problem.h"

/* It outlives loading, as the cases may be known only after `ingen` has run. */
struct sinol {
    const char *id;          /* with which every file's name starts */
    const struct node *root; /* of config.yml, or an empty map */
    bool is_pass_fail;
};

/* Adds the groups, with the cases of in/ and, unless it is NULL, of the folder `written`. */
bool sinol_add_cases(struct arena *arena, struct problem *problem, const char *written,
                     struct error *error);

/* Adds `sinol_expected_scores` to the solutions. The cases must be there. */
bool sinol_add_expectations(struct arena *arena, struct problem *problem, const struct sinol *sinol,
                            struct error *error);
