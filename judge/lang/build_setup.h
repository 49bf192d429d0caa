/* A source set with its toolchains found: all that is needed to spell out its commands. */
#pragma once

#include "lang/build_options.h"
#include "lang/source/source_set.h"
#include "lang/toolchain.h"

struct build_setup {
    struct arena *arena;
    struct source_set set;
    const struct build_options *options;
    const struct toolchain *compiler, *runtime; /* either may be NULL */
    struct strings flags;
    bool is_sanitized;
};

/* Finds the flags and the toolchains. Returns why a toolchain is missing, or NULL. */
const struct toolchain_failure *build_setup_complete(struct worker *worker,
                                                     struct build_setup *setup);

/* Changes with anything that the build depends on, but for headers. */
bool build_setup_key(const struct build_setup *setup, uint64_t *key, struct error *error);

/* The folder that the compiler runs in, when its output goes to `out`. */
const char *build_setup_working_folder(const struct build_setup *setup, const char *out);

struct strings build_setup_command(const struct build_setup *setup, const char *out);

/* The program whose build output lies in `out`. */
struct program build_setup_program(const struct build_setup *setup, const char *out);
