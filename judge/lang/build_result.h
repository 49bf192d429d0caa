/* What came of a build: a program, or why there is none. */
#pragma once

#include "model/program.h"

enum build_status {
    BUILD_FAULT,       /* the judge could not do its part */
    BUILD_UNSUPPORTED, /* the language is unknown, or its toolchain is not installed */
    BUILD_REJECTED,    /* it does not compile */
    BUILD_DONE,
};

struct build {
    enum build_status status;
    struct program program;
    const char *message; /* unless done: the compiler's errors, or the cause */
    const char *cause;   /* if unsupported: one clause, with no path or way out; or NULL */
};

/* With a copy of the message. */
struct build build_failure(struct arena *arena, enum build_status status, const char *message);

/* With the message "PATH: CAUSE; WAY_OUT". */
struct build build_unsupported(struct arena *arena, const char *path, const char *cause,
                               const char *way_out);
