/* Takes a stress test from its programs to its saved cases, and words what it found. */
#include "tasks/stress/stress.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/path.h"
#include "engine/fingerprint.h"
#include "engine/kinds/outputs.h"
#include "explain/diagnosis.h"
#include "explain/evidence.h"
#include "process/pool.h"
#include "tasks/open.h"
#include "tasks/stress/reduce.h"
#include "tasks/stress/search.h"
#include "tasks/stress/stages.h"
#include "tasks/stress/summary.h"

#include <inttypes.h>

/* As much of an input as the evidence of any other failure shows. */
enum { EXCERPT_LINES = 5, EXCERPT_WIDTH = 100 };

struct stress {
    struct arena *arena;
    const struct stress_task *task;
    const struct stress_request *request;
    struct report *report;
    struct problem problem;
    struct engine engine;
    struct stress_programs programs;
    struct input_slot *slots;
    struct search_findings findings;
    struct coverage coverage; /* of a search from a description */
    struct save_location location;
    struct strings saved;
};

/* JUnit and CSV carry warnings but no notes. A generator's search has notes alone, as released. */
static void say(const struct stress *stress, enum style style, const char *line)
{
    struct diagnostic warning = {DIAGNOSTIC_WARNING, .text = line, .problem = stress->problem.name};
    if (style == STYLE_WARNING && stress->programs.spec)
        report_add_warning(stress->arena, stress->report, warning);
    else
        strings_push(stress->arena, &stress->report->notes, line);
    stress->task->show_remark(style, line);
}

static void say_all(const struct stress *stress, struct remarks remarks)
{
    LIST_EACH (remark, remarks) say(stress, remark->style, remark->line);
}

static bool prepare(struct stress *stress, struct error *error)
{
    struct arena *arena = stress->arena;
    const struct stress_request *request = stress->request;
    const struct settings *settings = request->settings;
    struct problem *problem = &stress->problem;
    if (request->no_reference && request->reference)
        return FAIL(error, "--ref and --no-ref exclude each other");
    if (request->no_save && request->save_folder)
        return FAIL(error, "--save and --no-save exclude each other");
    if (request->constraints.count && (request->generator || request->generator_args.count))
        return FAIL(error, "--where bounds the inputs that the judge makes, not a generator's; "
                           "leave out --gen and --gen-args, or --where");
    if (!settings_source(settings, request->source, &(struct source){0}, error)) return false;

    struct open_request open = {OPEN_FOR_NEW_CASES, request->where, request->source,
                                &settings->overrides};
    if (!problem_open(arena, &open, problem, stress->report, error)) return false;
    if (outputs_are_at(&problem->rules, request->source))
        return FAIL(error, "%s: outputs cannot answer new inputs; name a program that prints them",
                    request->source);
    if (!engine_open(arena, problem->name, &problem->rules, &settings->engine, &stress->engine,
                     error))
        return false;
    if (!stress_programs_build(arena, request, problem, &stress->engine, &stress->programs,
                               stress->report, error))
        return false;
    return slots_open(arena, problem, &stress->programs, &stress->slots, error);
}

static struct run bare_run(const struct stress *stress)
{
    const struct judged_solution *solution = &stress->programs.solution;
    return run_of_build(stress->arena, &stress->problem, solution->source.path, &solution->build);
}

static const char *size_of(const struct stress *stress, const struct found_case *found)
{
    struct bytes input = found->contents.input;
    size_t lines = bytes_count_lines(input);
    return str_format(stress->arena, "%s in %zu line%s", show_size((int64_t)input.length).text,
                      lines, plural(lines));
}

static struct save_location choose_location(const struct stress *stress, bool has_answers)
{
    const struct stress_request *request = stress->request;
    if (request->save_folder)
        return (struct save_location){request->save_folder, "", .must_be_named = true};
    return save_location_for(stress->arena, &stress->problem, request->where, request->source,
                             has_answers);
}

/* Whether every case that may be saved has an answer. */
static bool are_all_answered(const struct search_findings *findings)
{
    for (size_t i = 0; i < SEARCH_SLOWEST; i++) {
        const struct case_contents *slow = &findings->slowest[i].contents;
        if (slow->input.data && !slow->answer.data) return false;
    }
    return !findings->has_failure || findings->failure.contents.answer.data;
}

static bool save(struct stress *stress, const char *kind, const struct found_case *found,
                 const char *ending, struct error *error)
{
    if (stress->request->no_save) return true;
    const char *name = str_format(stress->arena, "%s-%" PRId64 "%s", kind, found->seed, ending);
    const char *path = save_case(stress->arena, &stress->location, name, &found->contents, error);
    if (path) strings_push(stress->arena, &stress->saved, path);
    return path != NULL;
}

static void say_what_is_saved(const struct stress *stress)
{
    struct arena *arena = stress->arena;
    const struct stress_request *request = stress->request;
    if (!stress->saved.count) return;
    const char *where = stress->location.must_be_named ? stress->location.folder : request->where;
    say(stress, STYLE_PLAIN, str_format(arena, "saved %s", str_join(arena, stress->saved, ", ")));
    say(stress, STYLE_FAINT,
        str_format(arena, "`judge test %s%s` runs %s from now on",
                   settings_test_arguments(arena, request->settings, request->source, where),
                   stress->findings.needs_sanitizers ? " --sanitize" : "",
                   stress->saved.count > 1 ? "them" : "it"));
    if (stress->location.is_apart)
        say(stress, STYLE_WARNING,
            "that folder is outside the package, whose limits and checker do not apply there");
}

static struct input_slot *main_slot(const struct stress *stress)
{
    return &stress->slots[worker_index(pool_main_worker())];
}

/* Any smaller input would only be nearer to the limit, and take long to find. */
static bool is_slow_for_its_size(const struct stress *stress)
{
    const struct coverage *coverage = &stress->coverage;
    const struct result *result = &stress->findings.failure.result;
    if (result->verdict != VERDICT_TLE || !coverage->growth.is_known) return false;
    return growth_estimate_us(&coverage->growth, coverage->failing_n) > result->limits.cpu_us / 2;
}

static struct found_case shrink_failure(const struct stress *stress)
{
    struct arena *arena = stress->arena;
    const struct found_case *original = &stress->findings.failure;
    if (stress->request->no_shrink) return *original;
    const char *obstacle = reduce_obstacle(arena, original->contents.input);
    if (is_slow_for_its_size(stress)) obstacle = "its size is what makes it slow";
    if (obstacle) {
        say(stress, STYLE_WARNING, str_format(arena, "not shrunk: %s", obstacle));
        return *original;
    }

    int64_t deadline_us = clock_now_us() + stress->request->shrink_time_us;
    struct found_case shrunk =
        reduce_failure(arena, main_slot(stress), &stress->findings, deadline_us);
    bool is_shrunk = shrunk.contents.input.data != original->contents.input.data;
    bool is_shorter = shrunk.contents.input.length < original->contents.input.length;
    const char *change = is_shorter ? "shrunk" : "simplified";
    const char *outcome = is_shrunk
                              ? str_format(arena, "%s to %s", change, size_of(stress, &shrunk))
                              : "found no smaller input that fails so";
    const char *advice = clock_now_us() > deadline_us ? "; --shrink-time allows more time" : "";
    say(stress, STYLE_PLAIN, str_format(arena, "%s%s", outcome, advice));
    if (!stress->programs.validators.programs.count && !stress->programs.spec)
        say(stress, STYLE_WARNING,
            is_shrunk ? "its validity was not checked, as there is no --validator"
                      : "validity was not checked; with a --validator, more can be tried");
    return shrunk;
}

/* As `judge test` would, for all the explanation that comes with that. */
static struct result judge_in_full(const struct stress *stress, const struct test_case *test_case)
{
    struct arena *arena = stress->arena;
    const struct settings *settings = stress->request->settings;
    const struct judged_solution *solution = &stress->programs.solution;
    struct worker *worker = pool_main_worker();
    struct result result = engine_judge(&stress->engine, worker, arena, &solution->build.program,
                                        test_case, evidence_add);
    if (settings->takes_fingerprints) fingerprint_result(worker, arena, test_case, &result);
    if (!settings->no_diagnosis)
        diagnosis_of_result(&stress->engine, worker, arena, solution, test_case, &result);
    return result;
}

static struct result explain_again(const struct stress *stress, const struct found_case *found,
                                   const struct test_case *test_case)
{
    struct result result = found->result;
    if (stress->findings.needs_sanitizers) {
        notes_add(
            stress->arena, &result.explanation.notes, NOTE_INPUT,
            escape_excerpt(stress->arena, found->contents.input, EXCERPT_LINES, EXCERPT_WIDTH));
        return result;
    }
    /* Another run would take as long again, and show no more. */
    if (is_slow_for_its_size(stress) && result.outcome.stop == STOP_CPU) return result;

    struct result again = judge_in_full(stress, test_case);
    if (again.verdict == result.verdict) return again;
    say(stress, STYLE_WARNING,
        "it does not fail so every time: look for chance, the clock or memory that was never set");
    return result;
}

static bool explain_failure(const struct stress *stress, const struct found_case *found,
                            struct error *error)
{
    struct arena *arena = stress->arena;
    if (!slot_restore(main_slot(stress), &found->contents, error)) return false;
    struct test_case test_case = main_slot(stress)->test_case;
    test_case.name = str_format(arena, "seed-%" PRId64, found->seed);
    struct result result = explain_again(stress, found, &test_case);
    result.name = test_case.name;
    result.score = result.checker_points;

    struct run run = bare_run(stress);
    run.verdict = result.verdict;
    run.limits = test_case.limits;
    LIST_PUSH(arena, &run.results, result);
    LIST_PUSH(arena, &run.groups, (struct group_result){.name = "", .verdict = result.verdict});
    LIST_PUSH(arena, &stress->report->runs, run);
    stress->task->show_run(&run);
    return true;
}

static const char *failure_headline(const struct stress *stress)
{
    const struct found_case *original = &stress->findings.failure;
    const struct spec *spec = stress->programs.spec;
    const char *verdict = verdict_name(original->result.verdict);
    if (!spec)
        return str_format(stress->arena,
                          "%s at seed %" PRId64 ", after %" PRId64 " that passed: %s", verdict,
                          original->seed, stress->findings.passed, size_of(stress, original));
    return str_format(stress->arena, "%s at seed %" PRId64 ", on %s input (%s): %s", verdict,
                      original->seed, spec_is_guess(spec) ? "a guessed" : "an",
                      stress->coverage.failing_input, size_of(stress, original));
}

static bool report_failure(struct stress *stress, struct error *error)
{
    const struct found_case *original = &stress->findings.failure;
    say(stress, STYLE_BAD, failure_headline(stress));
    struct found_case shrunk = shrink_failure(stress);
    stress->task->show_input(shrunk.contents.input);
    if (!explain_failure(stress, &shrunk, error)) return false;
    if (stress->programs.spec) {
        struct remarks remarks = {.arena = stress->arena};
        summary_of_failure(&remarks, &stress->programs, &stress->findings, &stress->coverage);
        say_all(stress, remarks);
    }
    if (!save(stress, "seed", &shrunk, "", error)) return false;
    bool is_shrunk = shrunk.contents.input.data != original->contents.input.data;
    return !is_shrunk || save(stress, "seed", original, "_original", error);
}

static void report_success(const struct stress *stress)
{
    const struct search_findings *findings = &stress->findings;
    const struct stress_programs *programs = &stress->programs;
    struct run run = bare_run(stress);
    run.verdict = findings->checked ? VERDICT_AC : VERDICT_RAN;
    LIST_PUSH(stress->arena, &stress->report->runs, run);

    struct remarks remarks = {.arena = stress->arena};
    if (programs->spec)
        summary_of_stages(&remarks, programs, findings, &stress->coverage);
    else
        summary_of_seeds(&remarks, programs, findings, stress->request->bounds.first_seed);
    say_all(stress, remarks);
}

static bool report_slowest(struct stress *stress, struct error *error)
{
    for (size_t i = 0; i < SEARCH_SLOWEST; i++) {
        const struct found_case *slow = &stress->findings.slowest[i];
        if (!slow->contents.input.data) break;
        say(stress, STYLE_PLAIN,
            str_format(stress->arena, "seed %" PRId64 " took %s: %s", slow->seed,
                       show_duration(slow->result.outcome.cpu_us).text, size_of(stress, slow)));
        if (!save(stress, "slow", slow, "", error)) return false;
    }
    return true;
}

static bool find_failure(struct stress *stress, struct error *error)
{
    struct arena *arena = stress->arena;
    struct search_bounds bounds = stress->request->bounds;
    if (!stress->programs.spec)
        return search_seeds(arena, stress->slots, bounds, &stress->findings, error);
    struct remarks remarks = {.arena = arena};
    summary_of_description(&remarks, stress->programs.spec);
    say_all(stress, remarks);
    return stages_search(arena, stress->slots, bounds, &stress->findings, &stress->coverage, error);
}

static bool search(struct stress *stress, struct error *error)
{
    const struct build *build = &stress->programs.solution.build;
    if (build->status == BUILD_REJECTED) {
        struct run run = bare_run(stress);
        LIST_PUSH(stress->arena, &stress->report->runs, run);
        stress->task->show_run(&run);
        return true;
    }
    if (build->status != BUILD_DONE) return FAIL(error, "%s", build->message);

    if (!find_failure(stress, error)) return false;
    stress->location = choose_location(stress, are_all_answered(&stress->findings));
    if (!stress->findings.has_failure)
        report_success(stress);
    else if (!report_failure(stress, error))
        return false;
    return report_slowest(stress, error);
}

bool task_stress(struct arena *arena, const struct stress_task *task, struct report *report,
                 struct error *error)
{
    struct stress stress = {arena, task, &task->request, .report = report};
    bool is_done = prepare(&stress, error) && search(&stress, error);
    slots_close(stress.slots);
    say_what_is_saved(&stress);
    if (!is_done) strings_push(arena, &report->faults, escape_lines(arena, error->message));
    return is_done;
}
