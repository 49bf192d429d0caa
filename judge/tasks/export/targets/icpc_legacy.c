/* The legacy ICPC problem package format, which Kattis takes. */
#include "tasks/export/groups.h"
#include "tasks/export/icpc_parts.h"
#include "tasks/export/target.h"

static void add_settings(struct draft *draft, const struct tool *checker)
{
    const struct problem *problem = draft->problem;
    const struct timing *timing = &problem->material.timing;
    struct text yaml = {.arena = draft->arena};
    icpc_describe(draft, NULL, &yaml);
    if (problem->scoring.is_scored) text_add(&yaml, "type: scoring\n");
    if (checker->program.files.count)
        text_printf(&yaml, "validation: custom%s%s\n",
                    problem->rules.interactor.path ? " interactive" : "",
                    draft->gives_parts ? " score" : "");
    if (problem->scoring.objective == OBJECTIVE_MIN)
        text_add(&yaml, "grading:\n  objective: min\n");
    icpc_state_limits(draft, &yaml);
    if (timing->lower_margin > 0 && timing->upper_margin > 0)
        text_printf(&yaml, "  time_multiplier: %g\n  time_safety_margin: %g\n",
                    timing->lower_margin, timing->upper_margin);
    draft_add(draft, "problem.yaml", yaml.data);
    icpc_add_time_limit_file(draft);
    draft_lose(draft,
               "a stated time limit: some tools read .timelimit, but Kattis derives its own");
}

static void state_range(const struct draft *draft, double points, struct text *yaml)
{
    if (!draft->is_unbounded) text_printf(yaml, "range: 0 %.15g\n", points);
}

/* A rejected group earns nothing on Kattis, so one that pays for single cases must not be. */
static void state_scoring(const struct draft *draft, const struct draft_group *group,
                          struct text *yaml)
{
    static const char *const flags[] = {
        [PAYS_ALL] = "min",
        [PAYS_LEAST] = "min",
        [PAYS_SUM] = "sum accept_if_any_accepted",
        [PAYS_MOST] = "max accept_if_any_accepted",
    };
    bool stops = group->payment == PAYS_ALL || group->payment == PAYS_LEAST;
    text_printf(yaml, "on_reject: %s\ngrader_flags: first_error %s\naccept_score: %.15g\n",
                stops ? "break" : "continue", flags[group->payment], group->cases.items[0].worth);
    state_range(draft, group->points, yaml);
}

static void add_outer_settings(struct draft *draft)
{
    struct text root = {.arena = draft->arena}, secret = {.arena = draft->arena};
    text_add(&root, "on_reject: continue\ngrader_flags: ignore_sample\n");
    text_add(&secret, "on_reject: continue\ngrader_flags: first_error accept_if_any_accepted\n");
    state_range(draft, groups_total_points(draft), &root);
    state_range(draft, groups_total_points(draft), &secret);
    draft_add(draft, "data/testdata.yaml", root.data);
    draft_add(draft, "data/secret/testdata.yaml", secret.data);
}

/* With points, a solution that passes any group counts as accepted. */
static const char *folder_of(const struct draft *draft, struct exported_solution *solution)
{
    const char *folder = icpc_folder_of_verdicts(solution->verdicts);
    const struct run *run = solution->run;
    if (!draft->problem->scoring.is_scored || !solution->verdicts) return folder;
    if (solution->verdicts == SET_AC) return folder;
    bool is_short = run->score.value < groups_total_points(draft) - SCORE_TOLERANCE;
    bool must_fail = !(solution->verdicts & SET_AC);
    if (must_fail && run->score.value > 0 && (is_short || draft->is_unbounded))
        return "partially_accepted";
    bool has_idle_group = false;
    for (size_t i = 1; i < draft->groups.count; i++)
        has_idle_group |= draft->groups.items[i].points <= 0;
    if (must_fail && is_short && !has_idle_group) return folder;
    solution->verdicts = must_fail ? SET_FAILURES : 0;
    return icpc_folder_of_verdicts(solution->verdicts);
}

static bool write_package(struct draft *draft)
{
    struct exported_solutions solutions;
    struct tool checker;
    const char *language;
    groups_include_needed(draft, false);
    groups_split_unequal(draft);
    groups_gather_samples(draft);
    if (!icpc_add_output_validator(draft, TELLS_POINTS, "output_validators/checker", &checker))
        return false;
    if (!icpc_add_input_validators(draft)) return false;
    if (!icpc_add_included_files(draft, false)) return false;
    if (!icpc_add_statement(draft, "problem_statement", &language)) return false;
    add_settings(draft, &checker);
    icpc_add_testdata_files(draft, checker.flags, state_scoring);
    if (draft->problem->scoring.is_scored) add_outer_settings(draft);
    icpc_add_cases(draft);
    if (!solutions_list(draft, &solutions)) return false;
    LIST_EACH (solution, solutions) icpc_add_tagged(draft, solution, folder_of(draft, solution));
    return true;
}

const struct target target_icpc_legacy = {
    .name = "icpc-legacy",
    .title = "ICPC legacy",
    .abilities = ABLE_OUTPUT_LIMIT | ABLE_UNBOUNDED | ABLE_MINIMISE | ABLE_BEST_CASE |
                 ABLE_PASS_FAIL | ABLE_VALIDATOR,
    .has_top_folder = true,
    .write = write_package,
};
