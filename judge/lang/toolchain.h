/* Finds compilers and interpreters, behind shims too. */
#pragma once

#include "process/worker.h"

struct toolchain {
    const char *name;
    const char *path;     /* the real program, not its shim */
    struct strings roots; /* the folders that it is installed in */
    uint64_t identity;    /* changes when it is replaced */
};

/* `names` is a program, or several between bars. The answer is remembered, and lasts as long as
 * the process. Returns NULL if none of them is installed. */
const struct toolchain *toolchain_find(struct worker *worker, const char *names,
                                       struct error *error);

/* Why there is no toolchain. */
struct toolchain_failure {
    const char *message;
    const char *cause;     /* its first clause */
    const char *complaint; /* the first clause from a program that does not work, or NULL */
};

struct toolchain_finding {
    const struct toolchain *toolchain;
    const struct toolchain_failure *failure; /* if and only if there is no toolchain */
};

/* As toolchain_find, with a failure in its parts. */
struct toolchain_finding toolchain_search(struct worker *worker, const char *names);

/* The folders that the programs on PATH are installed in. */
struct strings toolchain_path_roots(struct arena *arena);
