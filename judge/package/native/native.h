/* The parts of the loader of our own format; docs/problem-yaml.md describes the format. */
#pragma once

#include "base/document.h"
#include "package/common/format.h"

/* Where a problem keeps its files: beside problems/, or within its own folder. */
struct native_folders {
    const char *testdata, *solutions;
};

/* The problem of which `folder` is solutions/NAME, or NULL. */
const char *native_problem_of_solutions(struct arena *arena, const char *folder);

/* The same, for testdata/NAME. */
const char *native_problem_of_testdata(struct arena *arena, const char *folder);

/* Adds the committed cases, then those that `generated` describes. */
bool native_add_cases(struct arena *arena, struct problem *problem,
                      const struct native_folders *folders, const struct node *generated,
                      struct error *error);

/* Adds the solutions and the reference. The groups must be there already. */
bool native_add_solutions(struct arena *arena, struct problem *problem,
                          const struct native_folders *folders, const struct node *root,
                          struct error *error);
