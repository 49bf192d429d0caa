/* Takes a problem through the steps of opening, as far as its purpose needs them. */
#include "tasks/open.h"

#include "base/config.h"
#include "base/terminal.h"
#include "cases/duplicates.h"
#include "cases/generate.h"
#include "cases/generated_folder.h"
#include "cases/input_writer.h"
#include "model/open_score.h"
#include "package/package.h"
#include "process/ceilings.h"
#include "process/pool.h"
#include "tasks/announce.h"
#include "tasks/constants.h"
#include "tasks/overrides.h"
#include "tasks/review_rules.h"
#include "tasks/time_limit/derive.h"

/* A source that is only run needs no problem, so nothing that is wrong with one matters. */
static struct problem with_limits_only(struct arena *arena, const char *source)
{
    struct problem found, problem = problem_new(arena, "stdin", ".");
    struct error ignored;
    bool is_loaded = package_load(arena, NULL, source, PACKAGE_EVEN_EMPTY, &found, &ignored);
    if (is_loaded && !found.rules.is_interactive)
        problem.rules.solution_additions.graders = found.rules.solution_additions.graders;
    if (!is_loaded || !found.is_package) return problem;
    problem.limits = found.limits;
    problem.rules.input_file = found.rules.input_file;
    problem.rules.output_file = found.rules.output_file;
    return problem;
}

/* Whoever names a problem means it to be judged, so one with no cases is a mistake. */
static bool load_to_bundle(struct arena *arena, const struct open_request *request,
                           struct problem *problem, struct error *error)
{
    const char *where = request->where, *source = request->source;
    if (!package_load(arena, where, source, PACKAGE_EVEN_EMPTY, problem, error)) return false;
    if (problem->cases.count || !where || problem->rules.is_interactive) return true;
    return package_load(arena, where, source, PACKAGE_WITH_CASES, problem, error);
}

static bool load(struct arena *arena, const struct open_request *request, struct problem *problem,
                 struct error *error)
{
    const char *where = request->where, *source = request->source;
    struct package_overrides given = {
        .has_time_limit = request->overrides->limits.cpu_us > 0,
        .has_checker = request->overrides->checker != NULL,
    };
    switch (request->purpose) {
    case OPEN_FOR_LIMITS:
        *problem = with_limits_only(arena, source);
        return true;
    case OPEN_TO_BUNDLE:
        return load_to_bundle(arena, request, problem, error);
    case OPEN_FOR_NEW_CASES:
    case OPEN_FOR_SAMPLES:
        return package_load_with(arena, where, source, PACKAGE_FOR_NEW_CASES, given, problem,
                                 error);
    default:
        return package_load_with(arena, where, source, PACKAGE_WITH_CASES, given, problem, error);
    }
}

/* The checkers and the interactor get theirs with the overrides. */
static void add_include_folders(struct arena *arena, struct material *material,
                                struct strings folders)
{
    strings_extend(arena, &material->reference.include_folders, folders);
    LIST_EACH (validator, material->validators)
        strings_extend(arena, &validator->include_folders, folders);
    LIST_EACH (solution, material->solutions)
        strings_extend(arena, &solution->source.include_folders, folders);
}

static bool build_quietly(struct worker *worker, size_t index, void *context)
{
    LOCAL_ARENA(arena);
    const struct source *source = &((const struct sources *)context)->items[index];
    terminal_show_status("building %s", source->path);
    build_source(worker, &arena, source, &(struct build_options){.is_trusted = true});
    return true;
}

/* Side by side, where later steps would build them one after another, and report any failure. */
static void build_tools_early(const struct problem *problem)
{
    LOCAL_ARENA(arena);
    struct sources tools = {0};
    LIST_EACH (checker, problem->rules.checkers) LIST_PUSH(&arena, &tools, *checker);
    LIST_EACH (validator, problem->material.validators) LIST_PUSH(&arena, &tools, *validator);
    if (problem->rules.interactor.path) LIST_PUSH(&arena, &tools, problem->rules.interactor);
    pool_run(tools.count, build_quietly, &tools);
    terminal_clear_status();
}

static bool needs_cases(const struct open_request *request, const struct problem *problem)
{
    return request->purpose != OPEN_FOR_NEW_CASES || problem->material.timing.is_derived;
}

/* The reference is tried under the problem's own rules, which the user may know to be too strict.
 */
static bool overrides_checking(const struct overrides *overrides)
{
    const struct comparison *comparison = &overrides->comparison;
    bool has_comparison =
        overrides->has_mode || comparison->has_tolerance || comparison->ignore_case;
    return has_comparison || overrides->checker || overrides->has_protocol;
}

/* `judge verify` goes on without the generated cases, to show the reference's failure in full. */
static bool generate(struct arena *arena, const struct open_request *request,
                     struct problem *problem, struct error *error)
{
    struct generate_options options = {
        .afresh = request->purpose == OPEN_TO_GENERATE,
        .tries_reference = !overrides_checking(request->overrides),
    };
    if (!generate_cases(arena, problem, options, error)) return false;
    const struct material *material = &problem->material;
    if (!material->reference_fault || request->purpose == OPEN_TO_VERIFY) return true;
    return FAIL(error,
                "%s: the reference %s\nIt cannot be trusted with the answers of the generated "
                "cases; mend it, or that case's answer",
                problem->folder, material->reference_fault);
}

/* Only the setter's commands remove anything. */
static void settle_abandoned_folders(struct arena *arena, enum open_purpose purpose,
                                     const struct problem *problem, struct report *report)
{
    struct diagnostics said = {.arena = arena};
    if (purpose == OPEN_TO_GENERATE || purpose == OPEN_TO_VERIFY)
        generated_folders_remove_abandoned(problem, &said);
    else
        generated_folders_warn_of_abandoned(problem, &said);
    announce(arena, report, problem->name, &said);
}

static bool needs_time_limit(const struct open_request *request, const struct problem *problem)
{
    if (!problem->material.timing.is_derived) return false;
    switch (request->purpose) {
    case OPEN_TO_GENERATE:
        return false;
    case OPEN_TO_VERIFY:
        return request->overrides->case_globs.count > 0;
    case OPEN_TO_BUNDLE:
        return problem->rules.interactor.path || !problem->rules.is_interactive;
    default:
        return true;
    }
}

static bool settle_cases(const struct open_request *request, struct problem *problem,
                         struct error *error)
{
    if (!overrides_choose_cases(request->overrides, problem, error)) return false;
    if (!needs_cases(request, problem)) return true;
    bool seeks_equals = problem->has_linked_cases || request->purpose == OPEN_TO_VERIFY;
    return !seeks_equals || duplicates_mark(&problem->cases, error);
}

static bool wants_open_scores(const struct problem *problem)
{
    return problem->scoring.wants_open_scores || problem->rules.protocol == PROTOCOL_SCORE;
}

/* Once more after the overrides, and after the protocol may have been guessed. */
static bool open_scores(struct problem *problem, struct error *error)
{
    const struct rules *rules = &problem->rules;
    if (!wants_open_scores(problem)) return true;
    if (problem->scoring.is_scored && !rules->points.is_open_ended)
        return FAIL(error,
                    "%s: has points of its own, so it takes neither an objective nor the protocol "
                    "`score`",
                    problem->name);
    if (!rules->checkers.count && !rules->interactor.path)
        return FAIL(error, "%s: nothing scores its outputs; name the tool with --checker",
                    problem->name);
    open_score_adopt(problem);
    return true;
}

static int64_t largest_memory_limit(const struct problem *problem)
{
    int64_t memory_bytes = problem->limits.memory_bytes;
    LIST_EACH (test_case, problem->cases)
        memory_bytes = larger(memory_bytes, test_case->limits.memory_bytes);
    return memory_bytes;
}

/* Once for the reference, and once more after the overrides. */
static void note_little_memory(struct problem *problem)
{
    problem->rules.solution_additions.has_little_memory = largest_memory_limit(problem) < 64 * MIB;
}

static void warn_of_short_stack(struct arena *arena, const struct problem *problem,
                                struct report *report)
{
    struct diagnostics warnings = {.arena = arena};
    ceilings_warn_of_short_stack(largest_memory_limit(problem), &warnings);
    announce(arena, report, NULL, &warnings);
}

bool problem_open(struct arena *arena, const struct open_request *request, struct problem *problem,
                  struct report *report, struct error *error)
{
    report_add_warnings(arena, report, NULL, config_diagnostics());
    bool is_loaded = load(arena, request, problem, error);
    if (is_loaded) is_loaded = input_writer_run(arena, problem, error);
    if (request->purpose != OPEN_TO_RECHECK)
        announce(arena, report, is_loaded ? problem->name : NULL, &problem->diagnostics);
    if (!is_loaded || request->purpose == OPEN_FOR_SAMPLES) return is_loaded;
    if (!problem->is_package) problem->has_default_time = problem->has_default_memory = true;

    if (request->purpose == OPEN_TO_VERIFY || request->purpose == OPEN_TO_EXPORT) {
        add_include_folders(arena, &problem->material, request->overrides->include_folders);
        build_tools_early(problem);
    }
    if (!constants_fill_overlays(arena, &problem->rules.solution_additions, error)) return false;
    if (wants_open_scores(problem) && !problem->scoring.is_scored) open_score_adopt(problem);
    note_little_memory(problem);
    if (needs_cases(request, problem) && !generate(arena, request, problem, error)) return false;
    settle_abandoned_folders(arena, request->purpose, problem, report);
    if (!overrides_apply(arena, request->overrides, problem, error)) return false;
    if (request->purpose != OPEN_TO_GENERATE && request->purpose != OPEN_TO_RECHECK)
        review_rules(arena, request->overrides, problem, report);
    if (!open_scores(problem, error)) return false;
    note_little_memory(problem);
    warn_of_short_stack(arena, problem, report);
    if (needs_time_limit(request, problem) && !time_limit_derive(arena, problem, report, error))
        return false;
    return settle_cases(request, problem, error);
}
