/* The table of what a problem may need of a target. */
#include "tasks/export/losses.h"

#include "tasks/export/target.h"

#define ANY_CASE(name, condition)                       \
    static bool name(const struct draft *draft)         \
    {                                                   \
        const struct problem *problem = draft->problem; \
        LIST_EACH (test_case, problem->cases)           \
            if (condition) return true;                 \
        return false;                                   \
    }

ANY_CASE(has_case_arguments, test_case->args.count || test_case->files)
ANY_CASE(expects_exit_status, test_case->exit_status != 0)
ANY_CASE(has_generated_cases, test_case->origin && test_case->origin->generator.path)
ANY_CASE(pays_for_failure, problem->scoring.is_scored && test_case->failure_points != 0)
ANY_CASE(limits_address_space, test_case->limits.memory_policy == MEMORY_ADDRESS_SPACE)
ANY_CASE(has_output_limit, test_case->limits.output_bytes < DEFAULT_LIMITS.output_bytes)
ANY_CASE(has_feedback_rule, problem->groups.items[test_case->group].states_feedback)
ANY_CASE(multiplies_shares, problem->groups.items[test_case->group].scoring.multiplies_shares)
ANY_CASE(has_case_limits,
         test_case->limits.cpu_us != problem->cases.items[0].limits.cpu_us ||
             test_case->limits.memory_bytes != problem->cases.items[0].limits.memory_bytes)

#define WHEN(name, condition)                           \
    static bool name(const struct draft *draft)         \
    {                                                   \
        const struct problem *problem = draft->problem; \
        return condition;                               \
    }

WHEN(has_manager, problem->rules.communication.processes > 0)
WHEN(checks_manager, problem->rules.communication.manager_prints_output)
WHEN(runs_twice, problem->rules.two_runs != TWO_RUNS_NONE)
WHEN(is_open_ended,
     problem->rules.points.is_open_ended || problem->rules.protocol == PROTOCOL_SCORE)
WHEN(may_use_files, problem->rules.files_are_optional)
WHEN(is_output_only, problem->rules.is_output_only)
WHEN(is_multi_pass, problem->rules.max_passes > 1)
WHEN(is_unbounded, problem->scoring.is_scored && draft->is_unbounded)
WHEN(minimises, problem->scoring.objective == OBJECTIVE_MIN)
WHEN(has_score_grader, problem->scoring.grader.path != NULL)
WHEN(takes_any_answer, problem->rules.comparison.mode == COMPARE_NONE &&
                           !problem->rules.checkers.count && !problem->rules.interactor.path)
WHEN(uses_files, problem->rules.input_file || problem->rules.output_file)
WHEN(has_build_command, problem->rules.solution_additions.build_command.count > 0)
WHEN(is_pass_fail, !problem->scoring.is_scored)
WHEN(has_self_tests, problem->material.self_tests.count > 0)
WHEN(has_validator, problem->material.validators.count > 0)
WHEN(lacks_validator, problem->material.lacks_validator)
WHEN(has_unrun_generators, problem->material.unrun_generators != NULL)

static bool has_judging_flags(const struct draft *draft)
{
    const struct rules *rules = &draft->problem->rules;
    LIST_EACH (checker, rules->checkers)
        if (checker->flags.count) return true;
    return rules->interactor.flags.count > 0;
}

static bool pays_best_case(const struct draft *draft)
{
    LIST_EACH (group, draft->groups)
        if (group->payment == PAYS_MOST) return true;
    return false;
}

static const struct need {
    bool (*is_needed)(const struct draft *draft);
    unsigned ability; /* 0 if no target has it */
    const char *text;
} vital_needs[] =
    {
        {has_manager, ABLE_MANAGER, "it is a communication task, with a manager"},
        {checks_manager, 0, "a checker judges what its manager prints"},
        {is_output_only, ABLE_OUTPUT_ONLY, "it is output-only"},
        {is_open_ended, 0, "its scores count only against the best so far"},
        {runs_twice, 0, "it is a task of two runs"},
        {is_multi_pass, ABLE_MULTI_PASS, "it runs a solution more than once on a case"},
        {has_case_arguments, ABLE_CASE_ARGUMENTS, "its cases give a solution arguments or files"},
        {expects_exit_status, 0, "a case expects an `exit_status` other than 0"},
        {is_unbounded, ABLE_UNBOUNDED, "its scores have no maximum"},
        {minimises, ABLE_MINIMISE, "a lower score is better"},
        {pays_best_case, ABLE_BEST_CASE, "a group pays for the best of its cases"},
        {takes_any_answer, 0, "several answers are right, and it has no checker; give it one"},
        {has_score_grader, 0, "a program of its own adds up its scores"},
},
  other_needs[] = {
      {uses_files, ABLE_FILE_IO, "file I/O; solutions must use the standard streams"},
      {may_use_files, 0, "the choice between files and the standard streams"},
      {has_build_command, 0, "the `command` that builds a folder; the target uses its own"},
      {has_judging_flags, 0, "the compiler's flags for its checker or interactor"},
      {has_case_limits, ABLE_CASE_LIMITS, "the limits of single cases; all get the greatest"},
      {has_output_limit, ABLE_OUTPUT_LIMIT, "the output limit"},
      {limits_address_space, 0,
       "`memory_policy: address-space`; the target measures in its own way"},
      {is_pass_fail, ABLE_PASS_FAIL, "a verdict with no points; passing every case earns 100"},
      {pays_for_failure, 0, "the points that a failed case earns"},
      {multiplies_shares, 0, "the product of a subtask's outcomes; it pays for the lowest"},
      {has_feedback_rule, 0, "how much `feedback` each group gives"},
      {has_self_tests, ABLE_SELF_TESTS, "the self-tests of the validator and checker"},
      {has_validator, ABLE_VALIDATOR, "the input validator"},
      {lacks_validator, 0, "an input validator that cannot be run here"},
      {has_generated_cases, 0, "the generators; their cases are written out"},
      {has_unrun_generators, 0, "generators/, and any case that it has not made yet"},
};

static bool is_unmet(const struct draft *draft, const struct need *need)
{
    return need->is_needed(draft) && !(draft->target->abilities & need->ability);
}

static bool check_answers(const struct draft *draft)
{
    const struct rules *rules = &draft->problem->rules;
    if (rules->checkers.count || rules->interactor.path) return true;
    LIST_EACH (test_case, draft->problem->cases)
        if (!test_case->answer_path)
            return DRAFT_REFUSE(draft, "%s has no answer; give it one", test_case->input_path);
    return true;
}

static void ask_about_limits(struct draft *draft)
{
    const struct problem *problem = draft->problem;
    struct limits limits = draft_limits(draft);
    if (problem->has_default_time)
        draft_ask(draft, "check the time limit: none is stated, so it is %s; -t sets it",
                  show_duration(limits.cpu_us).text);
    if (problem->material.timing.is_derived)
        draft_ask(draft, "check the time limit: %s was measured here, and may vary; -t sets it",
                  show_duration(limits.cpu_us).text);
    if (problem->has_default_memory)
        draft_ask(draft, "check the memory limit: none is stated, so it is %s; -m sets it",
                  show_size(limits.memory_bytes).text);
}

bool losses_name(struct draft *draft)
{
    for (size_t i = 0; i < COUNT_OF(vital_needs); i++)
        if (is_unmet(draft, &vital_needs[i])) return DRAFT_REFUSE(draft, "%s", vital_needs[i].text);
    for (size_t i = 0; i < COUNT_OF(other_needs); i++)
        if (is_unmet(draft, &other_needs[i])) draft_lose(draft, "%s", other_needs[i].text);
    ask_about_limits(draft);
    return check_answers(draft);
}
