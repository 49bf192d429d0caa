/* A problem as Hydro imports it: problem.yaml and the statement, with the data in testdata/. */
#include "base/path.h"
#include "tasks/export/groups.h"
#include "tasks/export/icpc_parts.h"
#include "tasks/export/linked.h"
#include "tasks/export/quoting.h"
#include "tasks/export/solutions.h"
#include "tasks/export/statement.h"
#include "tasks/export/target.h"
#include "tasks/export/tools.h"

static const struct calling calling = {PROTOCOL_TESTLIB, TELLS_FRACTION, .reads_words = true};

static void add_case(struct draft *draft, const struct test_case *test_case, size_t number)
{
    draft_add_case(draft, test_case, str_format(draft->arena, "testdata/%zu.in", number + 1),
                   str_format(draft->arena, "testdata/%zu.out", number + 1));
}

static void state_limits(struct limits limits, const char *separator, struct text *yaml)
{
    bool is_whole = limits.memory_bytes % MIB == 0;
    text_printf(yaml, "time: %lldms%smemory: %lld%s", whole_units(limits.cpu_us, MILLISECOND),
                separator, whole_units(limits.memory_bytes, is_whole ? MIB : KIB),
                is_whole ? "m" : "k");
}

static void state_case(const struct draft *draft, const struct draft_group *group,
                       const struct draft_case *member, size_t number, struct text *yaml)
{
    struct limits usual = draft->problem->cases.items[0].limits, own = member->original->limits;
    text_printf(yaml, "      - {input: %zu.in, output: %zu.out", number + 1, number + 1);
    if (group->payment == PAYS_SUM || group->payment == PAYS_MOST)
        text_printf(yaml, ", score: %.15g", member->worth);
    if (own.cpu_us != usual.cpu_us || own.memory_bytes != usual.memory_bytes) {
        text_add(yaml, ", ");
        state_limits(own, ", ", yaml);
    }
    text_add(yaml, "}\n");
}

static void state_subtasks(struct draft *draft, struct text *yaml)
{
    static const char *const types[] = {
        [PAYS_ALL] = "min", [PAYS_LEAST] = "min", [PAYS_SUM] = "sum", [PAYS_MOST] = "max"};
    const size_t *numbers = groups_number_cases(draft, add_case);
    text_add(yaml, "subtasks:\n");
    LIST_EACH (group, draft->groups) {
        struct strings needed = {0};
        LIST_EACH (other, draft->groups)
            if (groups_needs(group, other))
                strings_push(draft->arena, &needed,
                             str_format(draft->arena, "%td", other - draft->groups.items + 1));
        text_printf(yaml, "  - id: %td\n    score: %.15g\n    type: %s\n",
                    group - draft->groups.items + 1, group->points, types[group->payment]);
        if (needed.count) text_printf(yaml, "    if: [%s]\n", str_join(draft->arena, needed, ", "));
        text_add(yaml, "    cases:\n");
        LIST_EACH (member, group->cases)
            state_case(draft, group, member,
                       numbers[member->original - draft->problem->cases.items], yaml);
    }
}

/* Hydro shares what is left of 100 points among the subtasks that have none. */
static void drop_idle_groups(struct draft *draft)
{
    if (groups_total_points(draft) >= 100 - SCORE_TOLERANCE) return;
    groups_include_needed(draft, false);
    size_t kept = 0;
    LIST_EACH (group, draft->groups) {
        if (group->points > 0)
            draft->groups.items[kept++] = *group;
        else
            draft_lose(draft, "the group `%s`, as Hydro would give it points", group->name);
    }
    if (kept) draft->groups.count = kept;
}

static void state_file_io(struct draft *draft, struct text *yaml)
{
    const struct rules *rules = &draft->problem->rules;
    if (!rules->input_file && !rules->output_file) return;
    const char *stem = rules->input_file ? path_stem(draft->arena, rules->input_file) : "";
    if (str_equal(rules->input_file, str_format(draft->arena, "%s.in", stem)) &&
        str_equal(rules->output_file, str_format(draft->arena, "%s.out", stem)))
        text_printf(yaml, "filename: %s\n", quoting_yaml(draft->arena, stem));
    else
        draft_lose(draft,
                   "file I/O other than NAME.in and NAME.out; the standard streams are used");
}

static void state_program(struct draft *draft, const char *key, const struct portable *program,
                          struct text *yaml)
{
    const char *name = tools_add_as(draft, program, path_join(draft->arena, "testdata", key));
    text_printf(yaml, "%s: %s\n", key, path_name(name));
}

/* Only a checker in ICPC's protocol can ask for another pass. */
static bool state_passes(struct draft *draft, struct text *yaml)
{
    const struct rules *rules = &draft->problem->rules;
    struct tool tool;
    if (rules->interactor.path) return DRAFT_REFUSE(draft, "it is both interactive and multi-pass");
    if (!tools_make_judge(draft, &(struct calling){.protocol = PROTOCOL_ICPC}, &tool)) return false;
    text_printf(yaml, "multi_pass: %d\nchecker_type: kattis\n", rules->max_passes);
    state_program(draft, "checker", &tool.program, yaml);
    return true;
}

static bool state_judge(struct draft *draft, struct text *yaml)
{
    bool is_interactive = draft->problem->rules.interactor.path;
    struct tool tool;
    text_printf(yaml, "type: %s\n", is_interactive ? "interactive" : "default");
    if (draft->problem->rules.max_passes > 1) return state_passes(draft, yaml);
    if (tools_compare_by(draft, COMPARE_LINES, NULL)) return true;
    if (tools_compare_by(draft, COMPARE_STRICT_LINES, NULL)) {
        text_add(yaml, "checker_type: strict\n");
        return true;
    }
    if (!tools_make_judge(draft, &calling, &tool)) return false;
    if (!is_interactive) text_add(yaml, "checker_type: testlib\n");
    state_program(draft, is_interactive ? "interactor" : "checker", &tool.program, yaml);
    if (draft->gives_parts) draft_lose(draft, "fractions of a point: Hydro rounds a case's down");
    return true;
}

static bool state_linked_files(struct draft *draft, struct text *yaml)
{
    struct linked_files files;
    struct strings names = {0};
    if (!linked_list(draft, &files)) return false;
    if (files.cpp.count || files.others.count)
        return DRAFT_REFUSE(draft, "it builds a grader with every solution");
    LIST_EACH (header, files.headers) {
        strings_push(draft->arena, &names, path_name(*header));
        draft_copy(draft, path_join(draft->arena, "testdata", path_name(*header)), *header);
    }
    if (names.count)
        text_printf(yaml, "user_extra_files: %s\n", quoting_yaml_list(draft->arena, names));
    return true;
}

static bool add_config(struct draft *draft)
{
    struct text yaml = {.arena = draft->arena};
    struct tool validator;
    if (!state_judge(draft, &yaml) || !state_linked_files(draft, &yaml)) return false;
    if (!tools_make_sole_validator(draft, &calling, &validator)) return false;
    if (validator.program.files.count) state_program(draft, "validator", &validator.program, &yaml);
    state_file_io(draft, &yaml);
    state_limits(draft->problem->cases.items[0].limits, "\n", &yaml);
    text_add(&yaml, "\n");
    state_subtasks(draft, &yaml);
    draft_add(draft, "testdata/config.yaml", yaml.data);
    return true;
}

static bool add_statement(struct draft *draft)
{
    struct arena *arena = draft->arena;
    struct statement statement = statement_find(draft);
    const char *text = "";
    if (statement.markdown) {
        if (!statement_read_markdown(draft, &statement, &text)) return false;
    } else if (statement.pdf) {
        draft_copy(draft, "additional_file/problem.pdf", statement.pdf);
        text = "@[pdf](file://problem.pdf)\n";
    } else if (statement.latex) {
        draft_copy(draft, "additional_file/problem.tex", statement.latex);
        draft_ask(draft, "turn additional_file/problem.tex into Markdown, in problem.md");
    }
    LIST_EACH (picture, statement.pictures)
        text = str_replace(arena, text, str_format(arena, "](%s)", path_name(*picture)),
                           str_format(arena, "](file://%s)", path_name(*picture)));
    statement_add_pictures(draft, &statement, "additional_file");
    if (*text) draft_add(draft, "problem.md", text);
    return true;
}

/* Hydro submits them all as it imports, and takes the suffix for the name of the language. */
static bool add_solutions(struct draft *draft)
{
    struct exported_solutions solutions;
    if (!solutions_list(draft, &solutions)) return false;
    LIST_EACH (solution, solutions) {
        if (!solutions_is_one_file(draft, solution)) continue;
        const char *folder = icpc_folder_of_verdicts(solution->verdicts);
        solution->file_name = str_replace(draft->arena, solution->file_name, ".cpp", ".cc");
        solutions_add(draft, solution, path_join(draft->arena, "submissions", folder));
        draft_lose(draft, "expected verdicts and scores; only the folders of submissions/ tell");
    }
    return true;
}

static bool write_package(struct draft *draft)
{
    groups_give_points(draft);
    drop_idle_groups(draft);
    draft_add(draft, "problem.yaml",
              str_format(draft->arena, "title: %s\n", quoting_yaml(draft->arena, draft->title)));
    return add_config(draft) && add_statement(draft) && add_solutions(draft);
}

const struct target target_hydro = {
    .name = "hydro",
    .title = "Hydro",
    .abilities =
        ABLE_FILE_IO | ABLE_CASE_LIMITS | ABLE_MULTI_PASS | ABLE_BEST_CASE | ABLE_VALIDATOR,
    .has_top_folder = true,
    .write = write_package,
};
