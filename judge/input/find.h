/* Finds the description of a problem's input, or else guesses one. */
#pragma once

#include "base/diagnostics.h"
#include "input/spec.h"

#define SPEC_FILE_NAME "input.spec"

/* Any of these may be left empty. */
struct spec_search {
    const char *source;     /* a.cpp, which a.spec beside it describes */
    const char *folder;     /* the top of the problem */
    struct strings samples; /* paths of inputs; input.spec may lie beside them */
    struct strings where;   /* more constraints */
};

/* The path of the description, or NULL if there is none. */
const char *spec_locate(struct arena *arena, const struct spec_search *search);

/* Reads that description, or else infers one from the samples. */
const struct spec *spec_find(struct arena *arena, const struct spec_search *search,
                             struct error *error);

/* Names the first sample that a written description does not allow, since one of the two is
 * wrong. `spec` is what spec_find gave for the search. */
void spec_warn_of_samples(const struct spec *spec, const struct spec_search *search,
                          struct diagnostics *warnings);
