/* DOMjudge's zip: the legacy ICPC format, with a time limit and its own way to score. */
#include "tasks/export/groups.h"
#include "tasks/export/icpc_parts.h"
#include "tasks/export/linked.h"
#include "tasks/export/quoting.h"
#include "tasks/export/statement.h"
#include "tasks/export/target.h"

static void add_settings(struct draft *draft, const struct tool *checker, struct strings flags)
{
    const struct rules *rules = &draft->problem->rules;
    struct arena *arena = draft->arena;
    struct text yaml = {.arena = arena};
    icpc_describe(draft, NULL, &yaml);
    if (draft->problem->scoring.is_scored) text_add(&yaml, "type: scoring\n");
    if (checker->program.files.count)
        text_printf(&yaml, "validation: custom%s%s\n", rules->interactor.path ? " interactive" : "",
                    rules->max_passes > 1 ? " multi-pass" : "");
    if (flags.count)
        text_printf(&yaml, "validator_flags: %s\n",
                    quoting_yaml(arena, str_join(arena, flags, " ")));
    icpc_state_limits(draft, &yaml);
    draft_add(draft, "problem.yaml", yaml.data);
    draft_add(draft, "domjudge-problem.ini",
              str_format(arena, "timelimit = %.9g\n", (double)draft_limits(draft).cpu_us / SECOND));
    icpc_add_time_limit_file(draft);
}

/* Flags that all groups share go into problem.yaml, which every version of DOMjudge reads. */
static struct strings take_common_flags(const struct draft *draft, struct strings *flags)
{
    struct strings common = flags[draft->groups.count - 1];
    const char *joined = str_join(draft->arena, common, " ");
    for (size_t i = 0; i < draft->groups.count; i++) {
        if (!draft->groups.items[i].cases.count) continue;
        if (!str_equal(str_join(draft->arena, flags[i], " "), joined)) return (struct strings){0};
    }
    for (size_t i = 0; i < draft->groups.count; i++) flags[i] = (struct strings){0};
    return common;
}

/* `accept_score` is paid once for a whole group, and would displace a checker's points. */
static void state_scoring(const struct draft *draft, const struct draft_group *group,
                          struct text *yaml)
{
    static const char *const flags[] = {
        [PAYS_ALL] = "min", [PAYS_LEAST] = "min", [PAYS_SUM] = "sum"};
    text_printf(yaml, "on_reject: %s\ngrader_flags: %s\n",
                group->payment == PAYS_ALL ? "break" : "continue", flags[group->payment]);
    if (!draft->gives_parts) text_printf(yaml, "accept_score: %.15g\n", group->points);
    if (!draft->is_unbounded) text_printf(yaml, "range: 0 %.15g\n", group->points);
}

static void add_outer_settings(struct draft *draft)
{
    static const char yaml[] = "on_reject: continue\ngrader_flags: sum\n";
    draft_add(draft, "data/testdata.yaml", yaml);
    draft_add(draft, "data/secret/testdata.yaml", yaml);
}

static void add_statement(struct draft *draft)
{
    struct statement statement = statement_find(draft);
    const char *source = statement.markdown ? statement.markdown : statement.latex;
    if (statement.pdf) {
        draft_copy(draft, "problem.pdf", statement.pdf);
    } else if (source) {
        draft_copy(draft, "problem.txt", source);
        draft_lose(draft, "the statement's layout and pictures: its source is shown as plain text");
    }
}

static bool refuse_linked_files(struct draft *draft)
{
    struct linked_files files;
    if (!linked_list(draft, &files)) return false;
    if (!files.cpp.count && !files.headers.count && !files.others.count) return true;
    return DRAFT_REFUSE(draft, "it builds files of its own with every solution");
}

static bool write_package(struct draft *draft)
{
    struct exported_solutions solutions;
    struct tool checker;
    if (draft->problem->rules.interactor.path && draft->problem->rules.max_passes > 1)
        return DRAFT_REFUSE(draft, "it is both interactive and multi-pass");
    if (!refuse_linked_files(draft)) return false;
    if (!draft->gives_parts) groups_split_sums(draft);
    groups_include_needed(draft, false);
    groups_split_unequal(draft);
    groups_gather_samples(draft);
    if (!icpc_add_output_validator(draft, TELLS_POINTS_ALWAYS, "output_validators/checker",
                                   &checker))
        return false;
    if (draft->validators.count && !icpc_add_input_validators(draft)) return false;
    add_statement(draft);
    add_settings(draft, &checker, take_common_flags(draft, checker.flags));
    icpc_add_testdata_files(draft, checker.flags, state_scoring);
    if (draft->problem->scoring.is_scored) add_outer_settings(draft);
    icpc_add_cases(draft);
    if (!solutions_list(draft, &solutions)) return false;
    LIST_EACH (solution, solutions) {
        const char *folder = icpc_folder_of_verdicts(solution->verdicts);
        bool passes =
            solution->run->verdict == VERDICT_AC && icpc_earns_part_of_case(draft, solution);
        icpc_add_tagged(draft, solution, passes ? "partially_accepted" : folder);
    }
    return true;
}

const struct target target_domjudge = {
    .name = "domjudge",
    .title = "DOMjudge",
    .abilities =
        ABLE_OUTPUT_LIMIT | ABLE_MULTI_PASS | ABLE_UNBOUNDED | ABLE_PASS_FAIL | ABLE_VALIDATOR,
    .write = write_package,
};
