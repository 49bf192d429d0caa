/* Polygon's package, full or standard. polygon.c reads its programs, tests.c its tests. */
#pragma once

#include "model/problem.h"
#include "package/polygon/xml.h"

struct polygon {
    struct arena *arena;
    struct problem *problem;
    struct error *error;
    const struct node *root;
    struct strings include_folders; /* of its resources, such as testlib.h */
};

/* The program in the `source` of that element. */
bool polygon_source(const struct polygon *polygon, const struct node *element,
                    struct source *source);

bool polygon_add_tests(const struct polygon *polygon);

/* The tests that a checker or a validator element has for itself. */
bool polygon_add_self_tests(const struct polygon *polygon, const struct node *element);
