/* The parts of the loader of our own format; docs/problem-yaml.md describes the format. */
#pragma once

#include "base/syntax/document.h"
#include "package/common/format.h"

#define NATIVE_DESCRIPTION_NAME "input.spec"
#define NATIVE_GENERATORS_FOLDER "generators"

/* Where a problem keeps its files: beside problems/, or within its own folder. */
struct native_folders {
    const char *testdata, *solutions;
};

/* The problem of which `folder` is solutions/NAME, or NULL. */
const char *native_problem_of_solutions(struct arena *arena, const char *folder);

/* The same, for testdata/NAME. */
const char *native_problem_of_testdata(struct arena *arena, const char *folder);

/* Reads the keys of docs/kinds.md. The checker and the interactor must be there already. */
bool native_read_kind(struct arena *arena, const struct node *root, struct problem *problem,
                      struct error *error);

/* The keys `compare`, `ignore_case` and `tolerance`. */
bool native_read_comparison(const struct node *root, struct comparison *comparison,
                            struct error *error);

/* Adds the committed cases, then those that `generated` describes. */
bool native_add_cases(struct arena *arena, struct problem *problem,
                      const struct native_folders *folders, const struct node *generated,
                      struct error *error);

struct origins {
    const struct origin **items;
    size_t count, capacity;
};

/* Adds one for each case of an entry of `generated`. Those in the list count towards the limit. */
bool native_read_origins(struct arena *arena, struct problem *problem, const struct node *entry,
                         struct origins *origins, struct error *error);

/* For the committed cases that have none, if a reference is named. */
void native_leave_answers_to_reference(struct problem *problem);

/* Whether a folder of testdata/ tests the validator or the checker, and so is no group. It takes
 * both the name and the files of such tests, since ordinary cases may have that name too. */
bool native_holds_self_tests(const struct problem *problem, const char *folder);

/* The groups must be there already. */
bool native_add_self_tests(struct arena *arena, struct problem *problem,
                           const struct native_folders *folders, const struct node *groups,
                           struct error *error);

/* Applies `groups` to the cases that are there: their order, points, bounds and feedback. */
bool native_arrange_groups(struct arena *arena, struct problem *problem, const struct node *groups,
                           struct error *error);

/* Has the validator hold the case to the bounds of the group, which `groups` lists. */
void native_tell_validator_group(struct arena *arena, struct test_case *test_case,
                                 const char *group);

/* Applies `cases` to the cases that are there. A later entry overrides an earlier one. */
bool native_read_case_settings(struct arena *arena, struct problem *problem, const struct node *map,
                               struct error *error);

/* Reads `build`: the files that every solution is built with, and a command that builds it. */
bool native_read_build(struct arena *arena, struct problem *problem, const struct node *map,
                       struct error *error);

/* Adds the solutions and the reference. The groups must be there already. */
bool native_add_solutions(struct arena *arena, struct problem *problem,
                          const struct native_folders *folders, const struct node *root,
                          struct error *error);
