/* A problem of yosupo06/library-checker-problems.
 *
 *   library_checker.c   info.toml, the limits, the tools and the solutions
 *   headers.c           common/, and the params.h that [params] stands for
 *   tests.c             [[tests]], and their hashes in hash.json */
#pragma once

#include "base/syntax/document.h"
#include "model/problem.h"

struct library_checker {
    struct arena *arena;
    struct problem *problem;
    struct error *error;
    const struct node *root;        /* of info.toml */
    const char *common;             /* the folder of shared headers, or NULL */
    struct strings include_folders; /* for all of the problem's own programs */
};

/* Sets `common` and `include_folders`. */
bool library_checker_find_headers(struct library_checker *loader);

struct source library_checker_source(const struct library_checker *loader, const char *path);

/* The `name` of one table of [[tests]] or [[solutions]]. NULL on failure. */
const struct node *library_checker_name(const struct library_checker *loader,
                                        const struct node *table);

bool library_checker_add_tests(const struct library_checker *loader);
