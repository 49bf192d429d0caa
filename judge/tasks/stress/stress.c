/* Takes a stress test from its programs to its saved cases, and words what it found. */
#include "tasks/stress/stress.h"

#include "base/file.h"
#include "base/path.h"
#include "engine/fingerprint.h"
#include "explain/diagnosis.h"
#include "explain/evidence.h"
#include "process/pool.h"
#include "tasks/open.h"
#include "tasks/stress/reduce.h"

#include <inttypes.h>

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
    struct save_location location;
    struct strings saved;
};

static void say(const struct stress *stress, enum style style, const char *line)
{
    strings_push(stress->arena, &stress->report->notes, line);
    stress->task->show_remark(style, line);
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
    if (!settings_source(settings, request->source, &(struct source){0}, error)) return false;

    struct open_request open = {OPEN_FOR_NEW_CASES, request->where, request->source,
                                &settings->overrides};
    if (!problem_open(arena, &open, problem, stress->report, error)) return false;
    if (!engine_open(arena, problem->name, &problem->rules, &settings->engine, &stress->engine,
                     error))
        return false;
    if (!stress_programs_build(arena, request, problem, &stress->engine, &stress->programs,
                               stress->report, error))
        return false;

    if (request->save_folder)
        stress->location = (struct save_location){request->save_folder, "", .must_be_named = true};
    else
        stress->location = save_location_for(arena, problem, request->where, request->source,
                                             stress->programs.has_reference);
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
        str_format(arena, "`judge test %s` runs %s from now on",
                   settings_test_arguments(arena, request->settings, request->source, where),
                   stress->saved.count > 1 ? "them" : "it"));
    if (stress->location.is_apart)
        say(stress, STYLE_WARNING,
            "that folder is outside the package, whose limits and checker do not apply there");
}

static struct input_slot *main_slot(const struct stress *stress)
{
    return &stress->slots[worker_index(pool_main_worker())];
}

static struct found_case shrink_failure(const struct stress *stress)
{
    struct arena *arena = stress->arena;
    const struct found_case *original = &stress->findings.failure;
    if (stress->request->no_shrink) return *original;
    const char *obstacle = reduce_obstacle(arena, original->contents.input);
    if (obstacle) {
        say(stress, STYLE_WARNING, str_format(arena, "not shrunk: %s", obstacle));
        return *original;
    }

    int64_t deadline_us = clock_now_us() + stress->request->shrink_time_us;
    struct found_case shrunk =
        reduce_failure(arena, main_slot(stress), &stress->findings, deadline_us);
    bool is_shrunk = shrunk.contents.input.data != original->contents.input.data;
    const char *outcome = is_shrunk ? str_format(arena, "shrunk to %s", size_of(stress, &shrunk))
                                    : "found no smaller input that fails so";
    const char *advice = clock_now_us() > deadline_us ? "; --shrink-time allows more time" : "";
    say(stress, STYLE_PLAIN, str_format(arena, "%s%s", outcome, advice));
    if (!stress->programs.validators.programs.count)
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

static bool explain_failure(const struct stress *stress, const struct found_case *found,
                            struct error *error)
{
    struct arena *arena = stress->arena;
    if (!slot_restore(main_slot(stress), &found->contents, error)) return false;
    struct test_case test_case = main_slot(stress)->test_case;
    test_case.name = str_format(arena, "seed-%" PRId64, found->seed);
    struct result result = judge_in_full(stress, &test_case);
    if (result.verdict != found->result.verdict) {
        say(stress, STYLE_WARNING,
            "it does not fail so every time: look for chance, the clock or memory that was never "
            "set");
        result = found->result;
        result.name = test_case.name;
    }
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

static bool report_failure(struct stress *stress, struct error *error)
{
    const struct found_case *original = &stress->findings.failure;
    say(stress, STYLE_BAD,
        str_format(stress->arena, "%s at seed %" PRId64 ", after %" PRId64 " that passed: %s",
                   verdict_name(original->result.verdict), original->seed, stress->findings.passed,
                   size_of(stress, original)));
    struct found_case shrunk = shrink_failure(stress);
    stress->task->show_input(shrunk.contents.input);
    if (!explain_failure(stress, &shrunk, error)) return false;
    if (!save(stress, "seed", &shrunk, "", error)) return false;
    bool is_shrunk = shrunk.contents.input.data != original->contents.input.data;
    return !is_shrunk || save(stress, "seed", original, "_original", error);
}

static void report_success(const struct stress *stress)
{
    const struct search_findings *findings = &stress->findings;
    const struct stress_programs *programs = &stress->programs;
    const struct rules *rules = &stress->problem.rules;
    bool is_checked = programs->has_reference || rules->interactor.path || rules->checkers.count;
    struct run run = bare_run(stress);
    run.verdict = is_checked ? VERDICT_AC : VERDICT_RAN;
    LIST_PUSH(stress->arena, &stress->report->runs, run);

    int64_t first_seed = stress->request->bounds.first_seed;
    say(stress, STYLE_GOOD,
        str_format(stress->arena,
                   "no failure in %" PRId64 " run%s, seeds %" PRId64 " to %" PRId64
                   "; at most %s and %s",
                   findings->passed, plural((size_t)findings->passed), first_seed,
                   first_seed + findings->passed - 1, show_duration(findings->worst.cpu_us).text,
                   show_size(findings->worst.peak_bytes).text));
    if (!is_checked)
        say(stress, STYLE_WARNING, "with no reference, only crashes and overruns were looked for");
    bool is_compared = programs->has_reference && !rules->interactor.path;
    if (is_compared && path_is_same(programs->reference.name, stress->request->source))
        say(stress, STYLE_WARNING, "the solution was its own reference; name another with --ref");
    if (findings->passed > 1 && !findings->inputs_vary)
        say(stress, STYLE_WARNING,
            "every input was the same: the generator must seed itself from its first argument");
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

    if (!search_seeds(stress->arena, stress->slots, stress->request->bounds, &stress->findings,
                      error))
        return false;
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
    return is_done;
}
