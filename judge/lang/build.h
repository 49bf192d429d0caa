/* From a source to a program, through the cache. */
#pragma once

#include "lang/build_options.h"
#include "lang/build_result.h"
#include "process/worker.h"

struct build build_source(struct worker *worker, struct arena *arena, const struct source *source,
                          const struct build_options *options);

/* Builds a trusted program, for which every failure is the problem's fault. `role` is "checker",
 * "generator" and so on. */
bool build_tool(struct worker *worker, struct arena *arena, const struct source *source,
                const char *role, struct program *program, struct error *error);

/* Fails, with where to put the header, if a tool's build was rejected for the lack of testlib.h. */
bool build_has_testlib(const struct build *build, const struct source *source, const char *role,
                       struct error *error);
