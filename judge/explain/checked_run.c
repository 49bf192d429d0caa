/* Builds a solution with sanitizers, and runs it once. */
#include "explain/checked_run.h"

#include "base/terminal.h"
#include "engine/passes.h"
#include "explain/sanitizer.h"
#include "lang/language.h"

static bool can_be_sanitized(const struct program *program)
{
    struct languages languages;
    struct error ignored;
    if (program->is_sanitized || !languages_load(&languages, &ignored)) return false;
    const struct language *language = language_named(languages, program->language);
    return language && language->sanitizer_flags;
}

struct notes checked_run_causes(const struct engine *engine, struct worker *worker,
                                struct arena *arena, const struct source *source,
                                const struct program *program, const struct test_case *test_case)
{
    if (!can_be_sanitized(program)) return (struct notes){0};
    terminal_show_status("looking for the cause of the crash on %s", test_case->name);
    struct build_options options = engine->options.build;
    options.sanitize = true;
    struct build build = engine_build(engine, worker, arena, source, &options);
    if (build.status != BUILD_DONE) return (struct notes){0};

    /* Harmless undefined behaviour must not end the run before the crash. */
    strings_push(arena, &build.program.environment,
                 "UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=0");
    struct trial trial = {engine, worker, arena, &build.program, test_case, .purpose = TRIAL_ALONE};
    passes_run(&trial);
    const char *errors = trial.outcome.errors.data;
    return sanitizer_causes(arena, errors ? errors : "");
}
