/* The checked build of a C or C++ solution: ASan, UBSan, libstdc++'s checks, and line numbers. */
#pragma once

#include "engine/engine.h"

/* Whether the program's language has one. */
bool checked_build_exists(const struct program *program);

/* `flags` come after those that the engine gives every solution. */
struct build checked_build(const struct engine *engine, struct worker *worker, struct arena *arena,
                           const struct source *source, struct strings flags);
