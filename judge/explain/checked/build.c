/* Builds a solution with its language's sanitizers. */
#include "explain/checked/build.h"

#include "lang/language.h"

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
    options.flags = (struct strings){0};
    strings_extend(arena, &options.flags, engine->options.build.flags);
    strings_extend(arena, &options.flags, flags);
    return engine_build(engine, worker, arena, source, &options);
}
