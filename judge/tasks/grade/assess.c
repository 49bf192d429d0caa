/* Judges the reference and then the solutions, measures again what is in doubt, and marks each. */
#include "tasks/grade/assess.h"

#include "base/file.h"
#include "base/scratch.h"
#include "cases/make.h"
#include "engine/steps.h"
#include "explain/diagnosis.h"
#include "explain/evidence.h"
#include "model/score.h"
#include "report/explanation.h"
#include "tasks/grade/inspect.h"
#include "tasks/grade/interface.h"
#include "tasks/grade/leaks.h"
#include "tasks/grade/remeasure.h"
#include "tasks/grade/weigh.h"

/* Solutions that are marked together. */
struct batch {
    const struct assessment *assessment;
    struct judged_solution *solutions;
    struct outcome **references; /* for each solution and case; NULL if there is no reference */
};

static bool write_answer(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct assessment *assessment = context;
    struct test_case *test_case = &assessment->request.problem->cases.items[index];
    if (assessment->reference.run.results.items[index].verdict != VERDICT_RAN) return true;
    if (!make_answer(&assessment->engine, worker, &assessment->reference.build.program, test_case,
                     test_case->limits, NULL, error))
        return false;
    test_case->answer_path =
        str_format(assessment->arena, "%s/%zu.ans", assessment->answers, index);
    return file_write_from(test_case->answer_path, worker_solution_output(worker), WRITE_NEW,
                           error);
}

static void judge(const struct assessment *assessment, struct judged_solution *solutions,
                  size_t count)
{
    suite_judge(&assessment->suite, assessment->arena, solutions, count);
    if (assessment->request.diagnoses && !assessment->request.is_for_students)
        diagnosis_of_runs(&assessment->suite, assessment->arena, solutions, count);
}

static bool judge_reference(struct assessment *assessment, struct error *error)
{
    judge(assessment, &assessment->reference, 1);
    const struct run *run = &assessment->reference.run;
    const struct result *failure = run_first_failure(run);
    const char *path = assessment->reference.source.path;
    if (assessment->reference.build.status != BUILD_DONE)
        return FAIL(error, "%s: the reference cannot be built:\n%s", path, run->message);
    if (failure)
        return FAIL(error,
                    "%s: the reference must pass every case, but gets %s on %s; mend it, or "
                    "name another with --ref\n%s",
                    path, verdict_name(failure->verdict), failure->name,
                    explanation_text(assessment->arena, &failure->explanation));
    if (!run_count(run, VERDICT_RAN)) return true;

    assessment->answers = scratch_folder(assessment->arena, "answers", error);
    if (!assessment->answers) return false;
    return steps_run("answering", run->results.count, write_answer, assessment, error);
}

/* Its run stands for a solution that passes every case, so that the full score is known. */
static bool imagine_reference(struct assessment *assessment, struct error *error)
{
    const struct problem *problem = assessment->request.problem;
    struct run *run = &assessment->reference.run;
    LIST_EACH (test_case, problem->cases) {
        if (!test_case->answer_path && !problem->rules.checkers.count)
            return FAIL(error, "%s: %s has no answer; name the right outputs with --ref",
                        problem->name, test_case->name);
        LIST_PUSH(assessment->arena, &run->results,
                  (struct result){.name = test_case->name, .verdict = VERDICT_AC});
    }
    score_run(assessment->arena, problem, run);
    return true;
}

static void mark_built(const struct batch *batch, struct worker *worker, size_t index)
{
    const struct assessment *assessment = batch->assessment;
    struct arena *arena = assessment->arena;
    const struct rubric *rubric = assessment->request.rubric;
    struct judged_solution *solution = &batch->solutions[index];
    struct run *run = &solution->run;
    struct section *compilation = &run->sections.items[SECTION_COMPILATION];
    section_count(arena, compilation, NULL);
    if (run->warnings) strings_push(arena, &compilation->notes, str_trim(arena, run->warnings));
    const struct problem *problem = assessment->request.problem;
    for (size_t i = 0; i < run->results.count; i++)
        run->results.items[i].feedback = problem_case_feedback(problem, &problem->cases.items[i]);
    interface_mark(arena, &assessment->suite, worker, solution);
    inspect_source(worker, arena, solution->source.path, rubric, run);
    rubric_mark_cases(arena, rubric, run, batch->references ? batch->references[index] : NULL);
    leaks_mark(arena, &assessment->suite, worker, solution);
}

static bool mark(struct worker *worker, size_t index, void *context, struct error *error)
{
    (void)error;
    const struct batch *batch = context;
    const struct assessment *assessment = batch->assessment;
    struct run *run = &batch->solutions[index].run;
    enum build_status status = batch->solutions[index].build.status;
    if (status == BUILD_FAULT || status == BUILD_UNSUPPORTED) {
        run->verdict = VERDICT_JE;
        return true;
    }
    rubric_open(assessment->arena, assessment->request.rubric, run);
    if (status == BUILD_DONE)
        mark_built(batch, worker, index);
    else
        section_count(assessment->arena, &run->sections.items[SECTION_COMPILATION],
                      "it does not compile");
    return true;
}

static void give_grade(const struct assessment *assessment, struct run *run)
{
    if (!run->sections.count) return;
    bool lacks_score = assessment->full_score > 0 && run->verdict == VERDICT_JE;
    if (run_count(run, VERDICT_JE) || lacks_score) {
        run->verdict = VERDICT_JE; /* that is no fault of the submission's */
        return;
    }
    weigh_run(assessment->request.problem, assessment->full_score, run);
    run->grade = (struct score){true, grade_of_sections(run)};
}

static bool diagnose_costliest(struct worker *worker, size_t index, void *context,
                               struct error *error)
{
    (void)error;
    const struct batch *batch = context;
    const struct assessment *assessment = batch->assessment;
    struct judged_solution *solution = &batch->solutions[index];
    const struct result *costliest = run_costliest_failure(&solution->run, FEEDBACK_FULL);
    if (!costliest) return true;
    size_t place = (size_t)(costliest - solution->run.results.items);
    diagnosis_of_result(&assessment->engine, worker, assessment->arena, solution,
                        &assessment->request.problem->cases.items[place],
                        &solution->run.results.items[place]);
    return true;
}

bool assessment_open(struct assessment *assessment, struct error *error)
{
    const struct assess_request *request = &assessment->request;
    const struct problem *problem = request->problem;
    if (problem->rules.comparison.mode == COMPARE_NONE && !problem->rules.checkers.count)
        return FAIL(error,
                    "%s: its comparison is `none`, so no output could earn a mark; give it a "
                    "checker, or name another with --compare",
                    problem->name);
    assessment->reference = (struct judged_solution){
        .source = *request->reference, .skip = SKIP_REST, .is_trusted = true};
    assessment->suite = (struct suite){problem, &assessment->engine, evidence_add,
                                       .takes_fingerprints = request->takes_fingerprints};
    struct engine_options guarded = request->engine;
    guarded.build.is_confined = true;
    guarded.guards_answers = true;
    guarded.build.is_among_others = true;
    if (!engine_open(assessment->arena, problem->name, &problem->rules, &guarded,
                     &assessment->engine, error))
        return false;
    if (request->reference->path) {
        if (!judge_reference(assessment, error)) return false;
        remeasure_reference(&assessment->suite, request->rubric, &assessment->reference);
    } else if (!imagine_reference(assessment, error)) {
        return false;
    }
    if (!request->rubric->uses_points) return true;
    return weigh_full_score(problem, &assessment->reference.run, &assessment->full_score, error);
}

void assessment_build(const struct assessment *assessment, struct judged_solution *solutions,
                      size_t count)
{
    suite_build(&assessment->suite, assessment->arena, solutions, count);
}

bool assessment_mark(struct assessment *assessment, struct judged_solution *solutions, size_t count,
                     struct error *error)
{
    struct batch batch = {.assessment = assessment, .solutions = solutions};
    judge(assessment, solutions, count);
    if (assessment->reference.source.path)
        batch.references =
            remeasure(&assessment->suite, assessment->arena, assessment->request.rubric,
                      &assessment->reference, solutions, count);
    if (!steps_run("marking", count, mark, &batch, error)) return false;
    for (size_t i = 0; i < count; i++) give_grade(assessment, &solutions[i].run);
    if (!assessment->request.diagnoses || !assessment->request.is_for_students) return true;
    return steps_run("explaining", count, diagnose_costliest, &batch, error);
}
