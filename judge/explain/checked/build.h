/* The checked build of a C or C++ solution: ASan, UBSan, libstdc++'s checks, and line numbers. */
#pragma once

#include "engine/engine.h"

/* Whether the program's language has one. */
bool checked_build_exists(const struct program *program);

/* `flags` come after all others. */
struct build checked_build(const struct engine *engine, struct worker *worker, struct arena *arena,
                           const struct source *source, struct strings flags);

enum fill { FILL_ZEROS, FILL_PATTERN };

struct strictness {
    enum fill stack;       /* what a variable holds before it is set */
    bool checks_iterators; /* for C++; see checked_iterators_bear */
};

/* The same with further checks, or without them if the compiler or the source rejects them. */
struct build checked_build_strictly(const struct engine *engine, struct worker *worker,
                                    struct arena *arena, const struct source *source,
                                    struct strings flags, struct strictness strictness);

/* Checked iterators make a binary search linear, which only a small input can bear. */
bool checked_iterators_bear(const struct test_case *test_case);
