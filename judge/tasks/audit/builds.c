/* Writes changed sources under the original's name, and reads the compiler's objections. */
#include "tasks/audit/builds.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "explain/subject.h"
#include "mutate/combined.h"
#include "process/pool.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ATTEMPTS = 8, ATTEMPTS_PERCENT = 30 };

/* A script finds its own modules beside it. */
static bool copy_modules(const struct program *original, const char *folder, struct error *error)
{
    LOCAL_ARENA(arena);
    if (!original->modules_folder) return true;
    const char *home = path_absolute(&arena, original->modules_folder);
    LIST_EACH (module, original->modules) {
        const char *name = path_below(path_absolute(&arena, *module), home);
        const char *copy = path_join(&arena, folder, name ? name : path_name(*module));
        if (!folder_make(path_folder(&arena, copy), error)) return false;
        if (!file_copy(*module, copy, WRITE_REPLACE, error)) return false;
    }
    return true;
}

static struct build build_text(const struct auditing *auditing, struct worker *worker,
                               const char *text)
{
    struct arena *arena = auditing->arena;
    struct error error;
    const char *folder = scratch_folder(arena, "mutant", &error);
    if (!folder || !copy_modules(&auditing->target.program, folder, &error))
        return build_failure(arena, BUILD_FAULT, error.message);
    struct source source = auditing->target.source;
    source.path = path_join(arena, folder, path_name(source.path));
    if (!file_write(source.path, bytes_of(text), WRITE_REPLACE, &error))
        return build_failure(arena, BUILD_FAULT, error.message);
    struct build_options options = auditing->engine.options.build;
    options.is_transient = true;
    return engine_build(&auditing->engine, worker, arena, &source, &options);
}

/* The line that a message of gcc, clang or Python names in the file; else 0. */
static size_t line_named(const char *message, const char *file)
{
    const char *in_python = strstr(message, "\", line ");
    if (in_python) return strtoul(in_python + strlen("\", line "), NULL, 10);
    const char *in_c = strstr(message, file);
    return in_c && in_c[strlen(file)] == ':' ? strtoul(in_c + strlen(file) + 1, NULL, 10) : 0;
}

/* A mutant that is not at fault itself can still have a build of its own. */
static bool leave_out(struct auditing *auditing, bool *is_held, struct line_origin origin)
{
    bool has_left_out = false;
    LIST_EACH (tried, auditing->mutants) {
        bool is_named =
            origin.is_changed ? tried->index == origin.mutant : tried->mutant->line == origin.line;
        if (!is_named || !is_held[tried->index]) continue;
        is_held[tried->index] = false;
        if (origin.is_changed) tried->fate = FATE_UNBUILT;
        has_left_out = true;
    }
    return has_left_out;
}

/* An error within a macro or a template stands elsewhere, and only a note names its cause. */
static bool leave_out_rejected(struct auditing *auditing, bool *is_held,
                               const struct combined *combined, const char *messages)
{
    LOCAL_ARENA(arena);
    struct strings lines = str_split(&arena, messages, "\n");
    bool has_left_out = false;
    for (int takes_notes = 0; takes_notes <= 1 && !has_left_out; takes_notes++)
        LIST_EACH (message, lines) {
            size_t line = line_named(*message, path_name(auditing->target.source.path));
            if (!line || line > combined->lines.count) continue;
            struct line_origin origin = combined->lines.items[line - 1];
            if (origin.is_changed || takes_notes || strstr(*message, " error: "))
                has_left_out |= leave_out(auditing, is_held, origin);
        }
    return has_left_out;
}

static void take_combined(struct auditing *auditing, const bool *is_held, struct program program)
{
    struct arena *arena = auditing->arena;
    auditing->target.watched = program;
    auditing->target.is_combined = true;
    LIST_EACH (tried, auditing->mutants) {
        if (is_held[tried->index]) {
            tried->fate = FATE_ALIVE;
            tried->program =
                program_with_setting(arena, program, combined_setting(arena, tried->index));
        } else if (mutant_is_trap(tried)) {
            tried->fate = FATE_UNBUILT;
        }
    }
}

void builds_combine(struct auditing *auditing)
{
    LOCAL_ARENA(arena);
    const struct target *target = &auditing->target;
    bool *is_held = NEW_ARRAY(&arena, bool, target->mutants.count);
    for (size_t i = 0; i < target->mutants.count; i++) {
        const struct mutant *mutant = &target->mutants.items[i];
        LIST_PUSH(auditing->arena, &auditing->mutants, (struct tried_mutant){mutant, .index = i});
        is_held[i] = mutant->form != SWITCH_NONE;
    }
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        audit_show_progress(auditing, "building %zu mutants as one", target->mutants.count);
        struct combined combined =
            combined_write(&arena, &target->tokens, target->mutants, is_held);
        int64_t start_us = clock_now_us();
        struct build build = build_text(auditing, pool_main_worker(), combined.text);
        auditing->build_us = clock_now_us() - start_us;
        if (build.status == BUILD_DONE) {
            take_combined(auditing, is_held, build.program);
            return;
        }
        if (!leave_out_rejected(auditing, is_held, &combined, build.message)) break;
        if (!audit_has_time(auditing, ATTEMPTS_PERCENT)) break;
    }
    builds_separate(auditing, "does not compile");
}

void builds_separate(struct auditing *auditing, const char *cause)
{
    struct target *target = &auditing->target;
    /* If even an unchanged copy fails, the failures of mutants mean nothing. */
    struct build copy = build_text(auditing, pool_main_worker(), target->tokens.source);
    target->is_combined = false;
    target->watched = copy.status == BUILD_DONE ? copy.program : target->program;
    if (copy.status != BUILD_DONE) {
        diagnostics_warn(&auditing->warnings, auditing->audit.solution, 0,
                         "no mutant was tried, as a copy of it in another folder cannot be built");
        auditing->mutants.count = 0;
        return;
    }
    LIST_EACH (tried, auditing->mutants)
        if (tried->fate != FATE_UNBUILT)
            tried->fate = mutant_is_trap(tried) ? FATE_UNBUILT : FATE_WAITING;
    audit_note(auditing,
               "the program that holds all the mutants %s, so each was built alone, and "
               "unreached lines are not known",
               cause);
}

void builds_make_alone(struct auditing *auditing, struct worker *worker, struct tried_mutant *tried)
{
    LOCAL_ARENA(arena);
    const char *source = auditing->target.tokens.source;
    const char *text =
        mutant_apply(&arena, source, tried->mutant, (struct span){0, strlen(source)});
    struct build build = build_text(auditing, worker, text);
    tried->fate = build.status == BUILD_DONE ? FATE_ALIVE : FATE_UNBUILT;
    tried->program = build.program;
    tried->is_alone = true;
    tried->cases_passed = 0;
}
