/* Input validators: programs that say whether an input keeps to the statement. */
#pragma once

#include "model/test_case.h"
#include "process/worker.h"

/* One that this machine has no toolchain for. */
struct unbuilt_validator {
    const char *path, *cause;
};

struct validators {
    struct limits limits;
    bool need_42; /* else exit status 0 accepts too */

    /* Filled in. */
    LIST(struct program) programs;
    LIST(struct unbuilt_validator) unbuilt;
};

/* Fails if one does not compile. */
bool validators_build(struct arena *arena, struct sources sources, struct validators *validators,
                      struct error *error);

struct refusal {
    const char *validator; /* the name of the first that refuses, or NULL if all accept */
    const char *reason;    /* escaped */
};

/* Fails only if a validator cannot be started. */
bool validators_ask(const struct validators *validators, struct worker *worker, struct arena *arena,
                    const struct test_case *test_case, struct refusal *refusal,
                    struct error *error);

/* What the case gives the validator at that path as its arguments. */
struct strings validators_args_for(struct arena *arena, const struct test_case *test_case,
                                   const char *validator);

/* Whether the validator at that path is not meant for the case. */
bool validators_leave_out(const struct test_case *test_case, const char *validator);
