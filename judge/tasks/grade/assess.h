/* Grades solutions against a reference that is measured beside them. */
#pragma once

#include "engine/suite.h"
#include "model/rubric.h"

struct assess_request {
    struct problem *problem; /* where a case has no answer, it gets the reference's */
    const struct rubric *rubric;
    const struct source *reference; /* with no path, time and memory are not marked */
    struct engine_options engine;
    bool takes_fingerprints, diagnoses;
    bool is_class;
    bool is_for_students; /* then only the open failure that cost each most is diagnosed */
};

/* It points into itself, so it stays where it was opened. */
struct assessment {
    struct arena *arena;
    struct assess_request request;
    struct engine engine;
    struct suite suite;
    struct judged_solution reference;
    double full_score;   /* 0 unless points weigh the cases */
    const char *answers; /* a folder for those that the reference writes */
};

/* Fills in all after `request`. Fails unless the reference passes every case. */
bool assessment_open(struct assessment *assessment, struct error *error);

/* Builds those that are not yet built. */
void assessment_build(const struct assessment *assessment, struct judged_solution *solutions,
                      size_t count);

/* Judges the solutions, and gives their runs sections and grades. One that this machine cannot
 * build is JE, with no grade. */
bool assessment_mark(struct assessment *assessment, struct judged_solution *solutions, size_t count,
                     struct error *error);
