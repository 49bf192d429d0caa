/* A command is one file in commands/ that defines one of these, and one row in `command.c`. */
#pragma once

#include "cli/option.h"

struct command {
    const char *name;
    const char *operands; /* "SOURCE [PROBLEM]" */
    size_t min_operands, max_operands;
    const char *summary;     /* one line */
    const char *description; /* lines of up to 80 columns */
    const char *examples;    /* a command a line, each with an optional "  # remark" */
    const struct option_set *const *option_sets; /* ends with NULL */
    bool checks_destinations; /* itself, as it has a better error to give first */
    bool shows_saved_results; /* so its reports keep the calls that those came from */
    enum exit_status (*run)(struct arena *arena, struct strings operands);
};

#define OPTION_SETS(...) ((const struct option_set *const[]){__VA_ARGS__, NULL})

extern const char judge_version[];

/* All the commands, in the order of --help. */
size_t command_count(void);
const struct command *command_at(size_t index);
const char *command_users(size_t index); /* "contestants", "setters", ... */
