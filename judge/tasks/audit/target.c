/* Tries the accepted solutions in turn, until one can be read and built. */
#include "tasks/audit/target.h"

#include "base/file.h"
#include "base/path.h"
#include "base/terminal.h"
#include "lang/source/gather.h"
#include "mutate/find.h"
#include "process/pool.h"
#include "tasks/audit/others.h"

#include <string.h>

#define TARGET_MAX_BYTES MIB

static bool find_syntax(const struct source *source, enum syntax *syntax, struct error *error)
{
    LOCAL_ARENA(arena);
    struct source_set set;
    if (!gather_source_set(&arena, source, false, &set, error)) return false;
    bool is_python = set.language && set.language->is_python3;
    *syntax = is_python ? SYNTAX_PYTHON : SYNTAX_C;
    bool is_known = is_python || (set.language && set.language->is_like_c);
    if (is_known && path_is_file(source->path)) return true;
    return FAIL(error, "%s: only a single file of C, C++ or Python 3 can be mutated", source->path);
}

static bool read_text(struct arena *arena, struct target *target, enum syntax syntax,
                      struct bytes *text, struct error *error)
{
    const struct source *source = &target->source;
    if (!file_read(arena, source->path, TARGET_MAX_BYTES, text, error)) return false;
    if (syntax == SYNTAX_C) {
        struct inlined inlined;
        if (!inline_includes(arena, source->path, source->include_folders, &inlined, error))
            return false;
        *text = bytes_of(text_string(&inlined.text));
        target->lines = inlined.lines;
    }
    *text = bytes_skip_bom(*text);
    return true;
}

static bool take(struct auditing *auditing, const struct source *source, struct error *error)
{
    struct arena *arena = auditing->arena;
    const struct engine *engine = &auditing->engine;
    struct target target = {.source = *source};
    enum syntax syntax;
    struct bytes text;
    if (!find_syntax(source, &syntax, error)) return false;
    if (!read_text(arena, &target, syntax, &text, error)) return false;
    if (!tokens_read(arena, text.data, syntax, &target.tokens, error))
        return FAIL(error, "%s: cannot be mutated, as %s", source->path, error->message);

    terminal_show_status("building %s", source->path);
    struct build build =
        engine_build(engine, pool_main_worker(), arena, source, &engine->options.build);
    if (build.status != BUILD_DONE)
        return FAIL(error, "%s: cannot build it:\n%s", source->path, build.message);
    target.program = target.watched = build.program;

    size_t left_out;
    target.mutants = mutants_find(arena, &target.tokens, &left_out);
    if (left_out)
        audit_note(auditing, "%zu mutants were left out, past the first %d", left_out, MUTANTS_MAX);
    auditing->target = target;
    auditing->audit.solution = path_display(arena, source->path);
    return true;
}

static bool take_named(struct auditing *auditing, struct error *error)
{
    const struct audit_request *request = auditing->request;
    struct source named;
    if (!settings_source(request->settings, request->solution, &named, error)) return false;
    named = material_settings_for(&auditing->problem->material, &named);
    return take(auditing, &named, error);
}

bool target_choose(struct auditing *auditing, struct error *error)
{
    if (auditing->request->solution) return take_named(auditing, error);
    struct sources accepted = others_list_accepted(auditing->arena, auditing->problem);
    struct error cause = {"it has no accepted solution"};
    for (enum syntax wanted = SYNTAX_C; wanted <= SYNTAX_PYTHON; wanted++)
        LIST_EACH (source, accepted) {
            enum syntax syntax;
            if (!find_syntax(source, &syntax, &cause) || syntax != wanted) continue;
            if (take(auditing, source, &cause)) return true;
            audit_note(auditing, "passed over %.*s", (int)strcspn(cause.message, "\n"),
                       cause.message);
        }
    diagnostics_warn(&auditing->warnings, auditing->problem->name, 0,
                     "no mutant was tried, for want of an accepted solution in one file of C, C++ "
                     "or Python 3; --solution FILE names one");
    return true;
}

struct source_line target_trace(const struct target *target, const struct mutant *mutant)
{
    struct source_line line = {target->source.path, (int64_t)mutant->line, false};
    inline_trace_line(target->lines, &line.path, &line.number);
    LIST_EACH (code, target->lines)
        if (code->number_in_bundle && (size_t)code->number_in_bundle <= mutant->line)
            line.is_conditional = code->is_conditional;
    return line;
}
