/* Builds a solution with its language's sanitizers. */
#include "explain/checked/build.h"

#include "base/file.h"
#include "lang/language.h"

#define MAX_ITERATED_BYTES (64 * KIB)

bool checked_build_exists(const struct program *program)
{
    struct languages languages;
    struct error ignored;
    if (!languages_load(&languages, &ignored)) return false;
    const struct language *language = language_named(languages, program->language);
    return language && language->sanitizer_flags;
}

struct build checked_build(const struct engine *engine, struct worker *worker, struct arena *arena,
                           const struct source *source, struct strings flags)
{
    struct build_options options = engine->options.build;
    options.sanitize = true;
    options.last_flags = flags;
    return engine_build(engine, worker, arena, source, &options);
}

struct build checked_build_strictly(const struct engine *engine, struct worker *worker,
                                    struct arena *arena, const struct source *source,
                                    struct strings flags, struct strictness strictness)
{
    struct strings all = {0};
    strings_push(arena, &all,
                 strictness.stack == FILL_ZEROS ? "-ftrivial-auto-var-init=zero"
                                                : "-ftrivial-auto-var-init=pattern");
    /* At -O1, GCC takes several times as long over the checked containers. */
    if (strictness.checks_iterators)
        strings_extend(arena, &all, STRINGS("-D_GLIBCXX_DEBUG", "-Og"));
    strings_extend(arena, &all, flags);
    struct build build = checked_build(engine, worker, arena, source, all);
    return build.status == BUILD_DONE ? build : checked_build(engine, worker, arena, source, flags);
}

bool checked_iterators_bear(const struct test_case *test_case)
{
    struct error ignored;
    LOCAL_FD int input_fd = file_open(test_case->input_path, &ignored);
    return fd_size(input_fd) <= MAX_ITERATED_BYTES;
}
