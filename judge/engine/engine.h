/* A problem's rules made ready for judging: its checkers and interactor built, its guards known. */
#pragma once

#include "lang/build.h"
#include "model/rules.h"
#include "model/test_case.h"

/* Zeroed, these are the defaults. */
struct engine_options {
    struct build_options build; /* for solutions */
    struct strings hidden;      /* folders that solutions must not read, besides the problem's */
    bool no_guards;
    bool shows_diff;      /* the evidence of a WA includes `diff -u` */
    bool echoes_errors;   /* a solution's stderr goes to ours as it comes */
    bool echoes_output;   /* so does its transcript to our stdout, or its output after each pass */
    bool keeps_copies;    /* of those, whole, in the trial; it takes the place of echoing */
    bool explains_passes; /* an explain_function gets the trials that did not fail too */
    bool keeps_streams;   /* where the rules name files, stdin and stdout are used as well */
    bool only_answers;    /* it is for engine_answer alone, so no checker is built */
    bool guards_answers;  /* engine_answer does not trust the reference either */
};

struct engine {
    const struct rules *rules;
    struct engine_options options;
    LIST(struct program) checkers;
    struct program interactor;
    struct strings hidden;
    const char *empty_path; /* for a checker, in place of a missing answer */
};

/* `name` is the problem's, for errors. The engine lives in the arena, and points to the rules. */
bool engine_open(struct arena *arena, const char *name, const struct rules *rules,
                 const struct engine_options *options, struct engine *engine, struct error *error);

/* Builds a solution with what the rules add to every one. Usually the options are the engine's. */
struct build engine_build(const struct engine *engine, struct worker *worker, struct arena *arena,
                          const struct source *source, const struct build_options *options);

/* The guarded launch of a solution on a case, with no streams yet. */
struct launch engine_launch(const struct engine *engine, struct arena *arena,
                            const struct program *program, const struct test_case *test_case);
