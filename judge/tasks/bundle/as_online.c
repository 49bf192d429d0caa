/* Chooses the online judge's compile line or flags, and traces a failure back to its source. */
#include "tasks/bundle/as_online.h"

#include "base/path.h"
#include "explain/diagnosis.h"
#include "explain/evidence.h"
#include "lang/bundle/inline.h"
#include "lang/flags.h"
#include "lang/headers.h"
#include "process/pool.h"

#include <string.h>

struct online_judging {
    struct arena *arena;
    const struct settings *settings;
    struct bundle *bundle;
    const char *compile_line; /* or NULL for our own */
    struct engine engine;
};

/* A site's line cannot link the files that a problem adds. */
static const char *compile_line_of(enum site site, const struct bundle *bundle)
{
    const struct source *additions = &bundle->problem.rules.solution_additions;
    if (additions->added_files.count || additions->include_folders.count || additions->overlays)
        return NULL;
    if (additions->graders.files.count) return NULL;
    return site_compile_line(site, bundle->language->name);
}

/* The user's configuration may define LOCAL and leave ONLINE_JUDGE out; no online judge does. The
 * flags that undo this go before those of the command line, which have the last word. */
static struct strings online_flags(const struct online_judging *judging, struct strings given)
{
    struct arena *arena = judging->arena;
    const struct bundle *bundle = judging->bundle;
    if (!bundle->language->is_like_c || judging->compile_line) return given;
    struct strings flags = {0}, configured = headers_configured_flags(arena, bundle->language);
    struct strings definitions = flags_values(arena, configured, "-D");
    bool is_online = false;
    LIST_EACH (definition, definitions) {
        const char *macro = str_copy_bytes(arena, *definition, lines_name_length(*definition));
        if (str_equal(macro, "ONLINE_JUDGE")) {
            is_online = true;
        } else if (strstr(bundle->contents.data, macro)) {
            notice("leaving out -D%s of your configuration, as an online judge would", macro);
            strings_push(arena, &flags, str_format(arena, "-U%s", macro));
        }
    }
    if (!is_online) strings_push(arena, &flags, "-DONLINE_JUDGE");
    strings_extend(arena, &flags, given);
    return flags;
}

static const char *obstacle_in(const struct problem *problem)
{
    if (problem->rules.is_interactive && !problem->rules.interactor.path)
        return "the problem has no interactor";
    return problem->cases.count ? NULL : "found no cases";
}

/* A bundle that is only compiled needs none of the problem's tools. */
static bool open_engine(struct online_judging *judging, struct error *error)
{
    const struct problem *problem = &judging->bundle->problem;
    const struct rules *rules = &problem->rules;
    if (judging->bundle->why_unjudged) {
        struct rules *building_only = NEW(judging->arena, struct rules);
        *building_only = rules_default();
        building_only->solution_additions = rules->solution_additions;
        rules = building_only;
    }
    struct engine_options options = judging->settings->engine;
    options.build.flags = online_flags(judging, options.build.flags);
    return engine_open(judging->arena, problem->name, rules, &options, &judging->engine, error);
}

static struct judged_solution build_bundle(const struct online_judging *judging)
{
    const struct bundle *bundle = judging->bundle;
    struct judged_solution solution = {
        .source = {.path = bundle->path, .language = bundle->source.language},
        .skip = SKIP_REST,
        .was_built = true,
    };
    if (judging->compile_line) {
        solution.build = site_compile(pool_main_worker(), judging->arena, judging->compile_line,
                                      judging->engine.options.build.flags, bundle->path);
        if (solution.build.status != BUILD_DONE) return solution;
        solution.source = (struct source){.path = solution.build.program.name};
    }
    struct build_options alone = judging->engine.options.build;
    alone.is_alone = true;
    solution.build = engine_build(&judging->engine, pool_main_worker(), judging->arena,
                                  &solution.source, &alone);
    return solution;
}

static struct run judge_bundle(const struct online_judging *judging)
{
    const struct bundle *bundle = judging->bundle;
    struct judged_solution solution = build_bundle(judging);
    struct suite suite = {&bundle->problem, &judging->engine, .explain = evidence_add};
    if (bundle->why_unjudged) {
        solution.run = run_of_build(judging->arena, suite.problem, bundle->path, &solution.build);
    } else {
        suite_judge(&suite, judging->arena, &solution, 1);
        if (!judging->settings->no_diagnosis)
            diagnosis_of_runs(&suite, judging->arena, &solution, 1);
    }
    if (solution.build.status == BUILD_UNSUPPORTED) solution.run.verdict = VERDICT_JE;
    return solution.run;
}

/* The compiler's words on the user's own files say more than those on the bundle. */
static const char *explain_rejection(const struct online_judging *judging, const char *errors)
{
    struct arena *arena = judging->arena;
    const struct bundle *bundle = judging->bundle;
    struct source own = material_settings_for(&bundle->problem.material, &bundle->source);
    struct build original = engine_build(&judging->engine, pool_main_worker(), arena, &own,
                                         &judging->engine.options.build);
    if (original.status == BUILD_REJECTED) return original.message;
    const char *with =
        judging->compile_line ? str_format(arena, " with `%s`", judging->compile_line) : "";
    return str_format(arena, "It does not compile alone%s. In the bundle:\n%s", with,
                      str_replace(arena, errors, bundle->path, path_name(bundle->path)));
}

/* The bundle's own path is gone by the time that the user reads the note. */
static void trace_note(struct arena *arena, const struct bundle *bundle, struct note *note)
{
    if (bundle->language->is_like_c)
        note->text = inline_trace_places(arena, bundle->lines, bundle->path, note->text);
    else
        note->text = str_replace(arena, note->text, bundle->path, bundle->source.path);

    if (note->file && path_is_same(note->file, bundle->path))
        inline_trace_line(bundle->lines, &note->file, &note->line);
}

/* A site's compile line makes only an executable, so this builds with our own. */
static void look_for_luck(const struct online_judging *judging)
{
    struct arena *arena = judging->arena;
    struct bundle *bundle = judging->bundle;
    if (!bundle->language->is_like_c || bundle->why_unjudged) return;
    if (judging->settings->no_diagnosis || verdict_is_failure(bundle->run.verdict)) return;
    struct source source = {.path = bundle->path, .language = bundle->source.language};
    struct program program = {.name = bundle->path,
                              .language = bundle->language->name,
                              .toolchain = bundle->run.toolchain,
                              .warnings = bundle->run.warnings ? bundle->run.warnings : ""};
    struct subject subject = {&judging->engine, pool_main_worker(), arena, &source,
                              .program = &program};
    bundle->luck = faults_of_pass(&subject, bundle->problem.cases);
    LIST_EACH (note, bundle->luck.faults) trace_note(arena, bundle, note);
}

void judge_as_online(struct arena *arena, const struct bundle_task *task, struct bundle *bundle)
{
    struct online_judging judging = {arena, task->settings, bundle,
                                     .compile_line = compile_line_of(bundle->site, bundle)};
    struct run *run = &bundle->run;
    struct error *error = NEW(arena, struct error);
    bundle->why_unjudged = obstacle_in(&bundle->problem);
    if (!open_engine(&judging, error)) {
        bundle->fault = error;
        return;
    }
    *run = judge_bundle(&judging);
    look_for_luck(&judging);
    run->solution = bundle->source.path;
    if (run->verdict == VERDICT_CE) run->message = explain_rejection(&judging, run->message);
    LIST_EACH (result, run->results)
        LIST_EACH (note, result->explanation.notes) trace_note(arena, bundle, note);
}
