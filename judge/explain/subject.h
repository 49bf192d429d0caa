/* One solution on one case, as a subject of further builds and runs. */
#pragma once

#include "engine/trial.h"

struct subject {
    const struct engine *engine;
    struct worker *worker;
    struct arena *arena;
    const struct source *source;
    const struct program *program; /* the build that was judged */
    const struct test_case *test_case;
};

/* Builds the source as it was judged, with more flags. */
struct build subject_build(const struct subject *subject, struct strings flags);

/* Runs a build on the case under other limits. Its output stays in worker_solution_output. */
struct trial subject_run(const struct subject *subject, const struct program *program,
                         struct limits limits);

/* The stdout of a tool that is found on PATH; "" if it is missing, fails or takes over 5 s. */
const char *subject_ask_tool(const struct subject *subject, struct strings argv);

/* The user's own file that a build knows by that path, ready to be shown; or NULL. */
const char *subject_own_file(const struct subject *subject, const char *path);

/* A copy with one more NAME=VALUE, which overrides an earlier one of that name. */
struct program program_with_setting(struct arena *arena, struct program program,
                                    const char *setting);
