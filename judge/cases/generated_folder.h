/* Generated groups that are kept beside the committed cases, and pinned by hash. A stale one is
 * made in a scratch folder first, so that one which fails leaves nothing behind. */
#pragma once

#include "cases/programs.h"

struct staged_group {
    size_t group;
    uint64_t key; /* of all that makes its cases */
    const char *folder;
    struct test_cases cases; /* with their paths in that folder */
};

struct staged_groups {
    struct staged_group *items;
    size_t count, capacity;
};

/* Finds the groups that are missing or stale, or with `afresh` all. */
bool generated_folders_stage(struct arena *arena, const struct problem *problem,
                             const struct case_programs *programs, bool afresh,
                             struct staged_groups *staged, struct error *error);

/* Once the staged cases are made: holds every group to its pinned hash, and then moves them in. */
bool generated_folders_install(const struct problem *problem, struct staged_groups staged,
                               struct error *error);

/* The hash to pin for those of the cases that are in the group. */
bool generated_folder_hash(const struct rules *rules, struct test_cases cases, size_t group,
                           uint64_t *hash, struct error *error);

/* Both are for the folders of groups that were renamed or removed. The user's files stay. */
void generated_folders_warn_of_abandoned(const struct problem *problem,
                                         struct diagnostics *diagnostics);
void generated_folders_remove_abandoned(const struct problem *problem,
                                        struct diagnostics *diagnostics);
