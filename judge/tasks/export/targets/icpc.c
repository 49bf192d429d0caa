/* The ICPC problem package format, version 2025-09. */
#include "base/folder.h"
#include "base/path.h"
#include "tasks/export/description.h"
#include "tasks/export/groups.h"
#include "tasks/export/icpc_parts.h"
#include "tasks/export/quoting.h"
#include "tasks/export/target.h"

#include <math.h>
#include <string.h>

/* problem.yaml */

static struct strings types_of(const struct draft *draft)
{
    const struct problem *problem = draft->problem;
    struct strings types = {0};
    strings_push(draft->arena, &types, problem->scoring.is_scored ? "scoring" : "pass-fail");
    if (problem->rules.interactor.path) strings_push(draft->arena, &types, "interactive");
    if (problem->rules.max_passes > 1) strings_push(draft->arena, &types, "multi-pass");
    return types;
}

static void add_settings(struct draft *draft, const char *language)
{
    const struct rules *rules = &draft->problem->rules;
    const struct timing *timing = &draft->problem->material.timing;
    int64_t cpu_us = draft_limits(draft).cpu_us;
    struct text yaml = {.arena = draft->arena};
    text_printf(&yaml, "problem_format_version: 2025-09\ntype: [%s]\n",
                str_join(draft->arena, types_of(draft), ", "));
    icpc_describe(draft, language, &yaml);
    if (rules->limits_files) text_add(&yaml, "allow_file_writing: true\n");
    icpc_state_limits(draft, &yaml);
    text_printf(&yaml, "  time_limit: %.9g\n", (double)cpu_us / SECOND);
    if (cpu_us % SECOND) text_printf(&yaml, "  time_resolution: %.9g\n", (double)cpu_us / SECOND);
    if (timing->lower_margin > 0 && timing->upper_margin > 0)
        text_printf(&yaml,
                    "  time_multipliers:\n    ac_to_time_limit: %g\n    time_limit_to_tle: %g\n",
                    timing->lower_margin, timing->upper_margin);
    draft_add(draft, "problem.yaml", yaml.data);
}

/* data/ */

static void state_maximum(struct draft *draft, double points, struct text *yaml)
{
    bool is_whole = fabs(points - round(points)) < SCORE_TOLERANCE;
    if (!is_whole) draft_ask(draft, "make every `max_score` whole, as the format demands");
    text_printf(yaml, "max_score: %.15g\n", is_whole ? round(points) : points);
}

static void state_scoring(struct draft *draft, const struct draft_group *group, struct text *yaml)
{
    static const char *const aggregations[] = {
        [PAYS_ALL] = "pass-fail", [PAYS_LEAST] = "min", [PAYS_SUM] = "sum"};
    if (draft->is_unbounded && group->payment != PAYS_ALL)
        text_add(yaml, "max_score: unbounded\n");
    else
        state_maximum(draft, group->points, yaml);
    text_printf(yaml, "score_aggregation: %s\n", aggregations[group->payment]);

    struct strings needed = {0};
    for (size_t i = 1; i < draft->groups.count; i++)
        if (groups_needs(group, &draft->groups.items[i]))
            strings_push(draft->arena, &needed, icpc_group_folder(draft, i));
    if (needed.count)
        text_printf(yaml, "require_pass: %s\n", quoting_yaml_list(draft->arena, needed));
}

static void add_group_settings(struct draft *draft, const struct strings *flags)
{
    struct arena *arena = draft->arena;
    bool is_scored = draft->problem->scoring.is_scored;
    for (size_t i = 0; i < draft->groups.count; i++) {
        struct text yaml = {.arena = arena};
        if (is_scored && i) state_scoring(draft, &draft->groups.items[i], &yaml);
        if (flags[i].count)
            text_printf(&yaml, "output_validator_args: %s\n", quoting_yaml_list(arena, flags[i]));
        if (!yaml.length || !draft->groups.items[i].cases.count) continue;
        draft_add(draft, str_format(arena, "data/%s/test_group.yaml", icpc_group_folder(draft, i)),
                  yaml.data);
    }
    if (!is_scored) return;
    struct text yaml = {.arena = arena};
    if (draft->is_unbounded) text_add(&yaml, "max_score: unbounded\n");
    if (!draft->is_unbounded) state_maximum(draft, groups_total_points(draft), &yaml);
    draft_add(draft, "data/secret/test_group.yaml", yaml.data);
}

static bool add_extras_of_case(struct draft *draft, const struct test_case *test_case,
                               const char *stem)
{
    struct arena *arena = draft->arena;
    struct strings names = {0};
    if (test_case->args.count)
        draft_add(draft, str_format(arena, "%s.yaml", stem),
                  str_format(arena, "args: %s\n", quoting_yaml_list(arena, test_case->args)));
    if (test_case->files && !folder_list_files(arena, test_case->files, &names, draft->error))
        return false;
    LIST_EACH (name, names)
        draft_copy(draft, str_format(arena, "%s.files/%s", stem, *name),
                   path_join(arena, test_case->files, *name));
    return true;
}

static bool add_extras_of_cases(struct draft *draft)
{
    for (size_t group = 0; group < draft->groups.count; group++) {
        const struct draft_cases *cases = &draft->groups.items[group].cases;
        for (size_t i = 0; i < cases->count; i++)
            if (!add_extras_of_case(draft, cases->items[i].original,
                                    icpc_case_stem(draft, group, i)))
                return false;
    }
    return true;
}

/* Outputs are tried under the flags of the last group, as BAPCtools' own tests of them are. */
static void state_flags_of_self_tests(struct draft *draft, struct strings flags, const char *folder)
{
    struct arena *arena = draft->arena;
    if (!flags.count) return;
    draft_add(draft, str_format(arena, "data/%s/test_group.yaml", folder),
              str_format(arena, "output_validator_args: %s\n", quoting_yaml_list(arena, flags)));
}

static bool add_self_tests(struct draft *draft, const struct tool *checker)
{
    struct arena *arena = draft->arena;
    bool needs_flags = checker->is_wrapped && draft->problem->scoring.is_scored;
    state_flags_of_self_tests(draft, checker->flags[draft->groups.count - 1], "valid_output");
    state_flags_of_self_tests(draft, checker->flags[draft->groups.count - 1], "invalid_output");
    size_t number = 0;
    LIST_EACH (test, draft->problem->material.self_tests) {
        const char *folder = test->must_pass ? "valid_output" : "invalid_output";
        if (!test->output_path) folder = "invalid_input";
        bool has_place = test->output_path ? !needs_flags && !test->test_case.checker_args.count
                                           : !test->must_pass;
        if (!has_place) {
            draft_lose(draft, "self-tests of valid inputs, and of a checker that takes flags");
            continue;
        }
        bool needs_description = false;
        if (!test->output_path &&
            !description_alone_refuses(draft, &test->test_case, &needs_description))
            return false;
        if (needs_description) {
            draft_lose(draft, "the invalid inputs that only input.spec refuses");
            continue;
        }
        const char *stem = str_format(arena, "data/%s/%03zu", folder, ++number);
        draft_copy(draft, str_format(arena, "%s.in", stem), test->test_case.input_path);
        if (!test->output_path) continue;
        draft_add(draft, str_format(arena, "%s.ans", stem), "")->copied =
            test->test_case.answer_path;
        draft_copy(draft, str_format(arena, "%s.out", stem), test->output_path);
    }
    return true;
}

/* submissions/ */

static const char *list_of_verdicts(struct arena *arena, unsigned verdicts)
{
    struct strings words = {0};
    if (verdicts & SET_AC) strings_push(arena, &words, "AC");
    if (verdicts & SET_WA) strings_push(arena, &words, "WA");
    if (verdicts & SET_TLE) strings_push(arena, &words, "TLE");
    if (verdicts & SET_CRASHES) strings_push(arena, &words, "RTE");
    return str_format(arena, "[%s]", str_join(arena, words, ", "));
}

/* The folders whose cases it covers, as a glob; NULL if it covers a part of one, or none. */
static const char *glob_of(const struct draft *draft, const struct solution *solution,
                           const struct expectation *expectation)
{
    struct strings folders = {0};
    for (size_t i = 0; i < draft->groups.count; i++) {
        const struct draft_cases *cases = &draft->groups.items[i].cases;
        size_t covered = 0;
        LIST_EACH (member, *cases)
            covered += solutions_covers(solution, expectation, member->original->name);
        if (covered && covered < cases->count) return NULL;
        if (covered) strings_push(draft->arena, &folders, icpc_group_folder(draft, i));
    }
    if (folders.count < 2) return folders.count ? folders.items[0] : NULL;
    return str_format(draft->arena, "{%s}", str_join(draft->arena, folders, ","));
}

static void state_score(struct score least, struct score most, const char *indent,
                        struct text *yaml)
{
    if (!least.is_known) return;
    if (least.value == most.value)
        text_printf(yaml, "%sscore: %.15g\n", indent, least.value);
    else
        text_printf(yaml, "%sscore: [%.15g, %.15g]\n", indent, least.value, most.value);
}

/* A rule for each folder, as BAPCtools wants a glob to start with `sample` or `secret`. */
static void state_permitted(const struct draft *draft, const char *glob, unsigned permitted,
                            struct strings *stated, struct text *yaml)
{
    struct arena *arena = draft->arena;
    struct strings folders = str_split(arena, glob, "{,}");
    LIST_EACH (folder, folders) {
        if (strings_contain(*stated, *folder)) continue;
        strings_push(arena, stated, *folder);
        text_printf(yaml, "  %s:\n    permitted: %s\n", *folder,
                    list_of_verdicts(arena, permitted));
    }
}

static void state_details(struct draft *draft, const struct exported_solution *solution,
                          struct text *yaml)
{
    enum { MAX_GLOB_BYTES = 255 };
    struct arena *arena = draft->arena;
    struct strings stated = {0};
    LIST_EACH (expectation, solution->original->expectations) {
        if (expectation->scope == SCOPE_ALL && !expectation->message) continue;
        const char *glob = glob_of(draft, solution->original, expectation);
        unsigned permitted = expectation->verdicts == SET_AC ? SET_AC : expectation->permitted;
        unsigned required = expectation->verdicts & SET_AC ? 0 : expectation->verdicts;
        required |= expectation->required;
        /* A score that stands beside `groups` is that of the whole run. */
        bool scores_group =
            expectation->min_score.is_known && expectation->scope != SCOPE_OTHER_GROUPS;
        bool only_permits = !required && !scores_group && !expectation->message;
        if (only_permits && !permitted) continue;
        if (only_permits && glob) {
            state_permitted(draft, glob, permitted, &stated, yaml);
            continue;
        }
        bool has_score = scores_group && glob && *glob != '{';
        bool has_place = glob && strlen(glob) <= MAX_GLOB_BYTES && !strings_contain(stated, glob);
        if (!has_place || expectation->message || !(permitted || required || has_score)) {
            solutions_lose_details(draft, solution, true);
            continue;
        }
        strings_push(arena, &stated, glob);
        text_printf(yaml, "  %s:\n", quoting_yaml(arena, glob));
        if (permitted) text_printf(yaml, "    permitted: %s\n", list_of_verdicts(arena, permitted));
        if (required) text_printf(yaml, "    required: %s\n", list_of_verdicts(arena, required));
        if (has_score) state_score(expectation->min_score, expectation->max_score, "    ", yaml);
    }
}

/* What holds of every case, as opposed to the first that fails. */
static unsigned permitted_everywhere(const struct solution *solution)
{
    LIST_EACH (expectation, solution->expectations)
        if (expectation->scope == SCOPE_ALL && expectation->permitted)
            return expectation->permitted;
    return 0;
}

static void add_submission(struct draft *draft, const struct exported_solution *solution,
                           struct strings *lenient_folders, struct text *yaml)
{
    struct arena *arena = draft->arena;
    bool earns_part = icpc_earns_part_of_case(draft, solution);
    const char *folder = icpc_folder_of_verdicts(solution->verdicts);
    bool is_vague = str_equal(folder, "rejected") || str_equal(folder, "other");
    bool is_strict = str_equal(folder, "accepted") || permitted_everywhere(solution->original);
    if (earns_part) folder = "partially_accepted";
    if (!earns_part && !is_vague && !is_strict && !strings_contain(*lenient_folders, folder))
        strings_push(arena, lenient_folders, folder);
    if (solution->verdicts == VERDICT_BIT(VERDICT_CE)) {
        draft_lose(draft, "the solution %s, which must not compile", solution->file_name);
        return;
    }
    const char *name = solutions_add(draft, solution, path_join(arena, "submissions", folder));

    struct text rules = {.arena = arena};
    const struct source *source = &solution->original->source;
    if (solution->is_reference) text_add(&rules, "  model_solution: true\n");
    if (source->entry_point && solution->program.files.count > 1)
        text_printf(&rules, "  entrypoint: %s\n", quoting_yaml(arena, source->entry_point));
    bool is_narrower = solution->verdicts && solution->verdicts != SET_FAILURES;
    if (is_vague && is_narrower && !earns_part)
        text_printf(&rules, "  %s: %s\n", solution->verdicts & SET_AC ? "permitted" : "required",
                    list_of_verdicts(arena, solution->verdicts));
    if (draft->problem->scoring.is_scored)
        state_score(solution->min_score, solution->max_score, "  ", &rules);
    if (earns_part) solutions_lose_details(draft, solution, true);
    if (!earns_part && solution->has_details) state_details(draft, solution, &rules);
    if (rules.length)
        text_printf(yaml, "%s:\n%s", quoting_yaml(arena, path_below(name, "submissions")),
                    rules.data);
}

static bool add_submissions(struct draft *draft)
{
    struct exported_solutions solutions;
    struct strings lenient_folders = {0};
    struct text yaml = {.arena = draft->arena};
    if (!solutions_list(draft, &solutions)) return false;
    LIST_EACH (solution, solutions) add_submission(draft, solution, &lenient_folders, &yaml);
    /* The problem speaks only of a solution's first failure, so later ones may be of any kind. */
    LIST_EACH (folder, lenient_folders)
        text_printf(&yaml, "%s:\n  permitted: [AC, WA, TLE, RTE]\n", *folder);
    if (yaml.length) draft_add(draft, "submissions/submissions.yaml", yaml.data);
    return true;
}

static bool write_package(struct draft *draft)
{
    struct tool checker;
    const char *language;
    groups_include_needed(draft, true);
    groups_split_unequal(draft);
    groups_gather_samples(draft);
    enum telling telling = draft->is_unbounded ? TELLS_POINTS : TELLS_FRACTION;
    if (!icpc_add_output_validator(draft, telling, "output_validator", &checker)) return false;
    if (!icpc_add_input_validators(draft)) return false;
    if (!icpc_add_included_files(draft, true)) return false;
    if (!icpc_add_statement(draft, "statement", &language)) return false;
    add_settings(draft, language);
    add_group_settings(draft, checker.flags);
    icpc_add_cases(draft);
    if (!add_self_tests(draft, &checker)) return false;
    return add_extras_of_cases(draft) && add_submissions(draft);
}

const struct target target_icpc = {
    .name = "icpc",
    .title = "ICPC 2025-09",
    .abilities = ABLE_OUTPUT_LIMIT | ABLE_CASE_ARGUMENTS | ABLE_MULTI_PASS | ABLE_UNBOUNDED |
                 ABLE_PASS_FAIL | ABLE_SELF_TESTS | ABLE_VALIDATOR,
    .has_top_folder = true,
    .write = write_package,
};
