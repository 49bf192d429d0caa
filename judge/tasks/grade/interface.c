/* Looks at how a solution fared on the samples, and runs it once more to see whether it reads. */
#include "tasks/grade/interface.h"

#include "base/file.h"
#include "model/rubric.h"
#include "model/sample.h"

#include <fcntl.h>
#include <limits.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Offers the start of the input in a pipe, which /dev/stdin drains too. A program that maps its
 * input cannot use a pipe, so any change in its behaviour counts as reading. */
static bool ignores_input(const struct suite *suite, struct worker *worker,
                          const struct judged_solution *solution, size_t index)
{
    LOCAL_ARENA(arena);
    const struct test_case *test_case = &suite->problem->cases.items[index];
    struct bytes input = file_read_head(&arena, test_case->input_path, PIPE_BUF);
    int ends[2], unread = 0;
    if (!input.length || pipe2(ends, O_CLOEXEC) != 0) return false;
    LOCAL_FD int reader = ends[0];
    bool is_offered = fd_write_all(ends[1], input.data, input.length);
    close(ends[1]);
    if (!is_offered) return false;

    struct error ignored;
    struct outcome outcome;
    struct launch launch =
        engine_launch(suite->engine, &arena, &solution->build.program, test_case);
    launch.input_fd = reader;
    if (!worker_run(worker, &arena, &launch, &outcome, &ignored)) return false;
    if (verdict_of_outcome(&outcome, &launch.limits) != VERDICT_RAN) return false;
    if (outcome.output_bytes != solution->run.results.items[index].outcome.output_bytes)
        return false;
    return ioctl(reader, FIONREAD, &unread) == 0 && (size_t)unread == input.length;
}

static const char *fault_on(struct arena *arena, const struct suite *suite, struct worker *worker,
                            const struct judged_solution *solution, size_t index)
{
    const struct rules *rules = suite->engine->rules;
    const struct result *result = &solution->run.results.items[index];
    if (result->verdict == VERDICT_SKIP) return "it was not run";
    if (verdict_of_outcome(&result->outcome, &result->limits) != VERDICT_RAN)
        return str_format(arena, "it did not end cleanly: %s",
                          outcome_describe(arena, &result->outcome, &result->limits));
    if (rules->interactor.path || rules->two_runs) return NULL;
    if (solution->build.program.outputs.count)
        return result->outcome.output_bytes ? NULL : "its output is missing or empty";
    if (result->verdict != VERDICT_AC && !result->outcome.output_bytes) return "it printed nothing";
    if (solution->run.verdict == VERDICT_AC || rules->input_file) return NULL;
    return ignores_input(suite, worker, solution, index) ? "it did not read its input" : NULL;
}

/* Later ones are better to mark the interface on. */
enum fitness { FIT_SKIPPED, FIT_HIDDEN, FIT_OPEN, FIT_LIKE_SAMPLE, FIT_SAMPLE };

static enum fitness fitness_of(const struct problem *problem, const struct run *run, size_t index)
{
    const struct test_case *test_case = &problem->cases.items[index];
    if (run->results.items[index].verdict == VERDICT_SKIP) return FIT_SKIPPED;
    if (case_is_sample(problem, test_case)) return FIT_SAMPLE;
    if (problem_case_feedback(problem, test_case) != FEEDBACK_FULL) return FIT_HIDDEN;
    return case_sounds_like_sample(test_case) && !test_case->is_included ? FIT_LIKE_SAMPLE
                                                                         : FIT_OPEN;
}

/* On the samples, or else on one case: being slow on a large one is another section's matter. */
void interface_mark(struct arena *arena, const struct suite *suite, struct worker *worker,
                    struct judged_solution *solution)
{
    struct run *run = &solution->run;
    LOCAL_ARENA(scratch);
    LIST(size_t) fittest = {0};
    enum fitness best = FIT_SKIPPED;
    for (size_t i = 0; i < run->results.count; i++) {
        enum fitness fitness = fitness_of(suite->problem, run, i);
        if (fitness < best) continue;
        if (fitness > best) fittest.count = 0;
        best = fitness;
        if (!fittest.count || fitness >= FIT_LIKE_SAMPLE) LIST_PUSH(&scratch, &fittest, i);
    }

    struct section *section = &run->sections.items[SECTION_INTERFACE];
    LIST_EACH (index, fittest) {
        const char *name = run->results.items[*index].name;
        const char *fault = fault_on(arena, suite, worker, solution, *index);
        section_count(arena, section, fault ? str_format(arena, "%s: %s", name, fault) : NULL);
    }
}
