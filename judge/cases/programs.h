/* The programs that make a problem's generated cases, built, with the keys of what they make. */
#pragma once

#include "engine/engine.h"
#include "model/problem.h"

struct generator {
    const struct source *source;
    struct program program;
    uint64_t fingerprint;
};

struct case_programs {
    LIST(struct generator) generators;
    LIST(struct generator) answerers; /* that origins name; their fingerprints are as `answering` */
    struct engine engine;             /* runs the reference */
    struct program reference;
    uint64_t description; /* its fingerprint, if any case is made from it */
    uint64_t answering; /* the fingerprint of the reference, and of the rules that it runs under */
};

/* Builds the generators that the cases name, and the reference if any case needs an answer. */
bool case_programs_build(struct arena *arena, const struct problem *problem,
                         struct case_programs *programs, struct error *error);

/* For an origin that has a generator. */
const struct program *case_programs_generator(const struct case_programs *programs,
                                              const struct origin *origin);

/* What writes the answer of a case with that origin, and the key that stands for it. */
const struct program *case_programs_answerer(const struct case_programs *programs,
                                             const struct origin *origin);
uint64_t case_programs_answer_key(const struct case_programs *programs,
                                  const struct origin *origin);

/* Changes with the generator and its arguments. */
uint64_t case_programs_call_key(const struct case_programs *programs, const struct origin *origin);

static inline bool case_has_generator(const struct test_case *test_case)
{
    return test_case->origin && test_case->origin->generator.path;
}
