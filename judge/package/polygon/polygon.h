/* Polygon's package, full or standard. polygon.c reads its programs, resources.c the files that go
 * with them, and tests.c its tests. */
#pragma once

#include "model/problem.h"
#include "package/polygon/xml.h"

struct polygon {
    struct arena *arena;
    struct problem *problem;
    struct error *error;
    const struct node *root;
    struct strings include_folders; /* of its resources, such as testlib.h */
    bool has_testlib;
    struct strings checker_files, interactor_files, validator_files; /* compiled with them */
    bool checker_takes_group; /* it asks testlib for the test's group or test set */
};

/* The program in the `source` of that element. */
bool polygon_source(const struct polygon *polygon, const struct node *element,
                    struct source *source);

bool polygon_add_resources(struct polygon *polygon);
bool polygon_add_tests(const struct polygon *polygon);

/* The tests that a checker or a validator element has for itself. */
bool polygon_add_self_tests(const struct polygon *polygon, const struct node *element);
