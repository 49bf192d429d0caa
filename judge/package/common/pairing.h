/* Joins loose inputs to their answers, by name. */
#pragma once

#include "model/problem.h"
#include "package/common/listing.h"

/* Paths are relative to the folder that was searched. */
struct pair {
    const char *name, *group, *key;
    const char *input;
    const char *answer; /* or NULL */
    const char *doubt;  /* if the files can be read in two ways, a message that names both */
};

struct pairs {
    struct pair *items;
    size_t count, capacity;
    struct strings orphans; /* numbered answers that have no input */
};

/* The cases among `files`, folder by folder, in natural order. */
struct pairs pairing_find(struct arena *arena, const char *folder, struct strings files);

/* Fails with the pair's doubt, if it has one. */
bool pairing_is_certain(const struct pair *pair, const char *folder, struct error *error);

/* Fails on a pair in doubt. Each group must be new to the problem, and its pairs adjacent. */
bool pairing_add_cases(struct arena *arena, struct problem *problem, const char *folder,
                       struct pairs pairs, struct error *error);

void pairing_warn_of_orphans(struct diagnostics *diagnostics, const char *folder,
                             struct strings orphans);

/* Warns if one of `taken` has no answer, and a file looks like it. `all` are the files' pairs. */
void pairing_warn_of_unpaired(struct diagnostics *diagnostics, const char *folder,
                              struct strings files, struct pairs all, struct pairs taken);

/* The cases in the listing and, at any depth, in its subfolders. It warns of orphans, and
 * refuses a subfolder that is a package. */
bool pairing_find_all(struct arena *arena, const struct listing *listing, struct pairs *pairs,
                      struct diagnostics *diagnostics, struct error *error);
