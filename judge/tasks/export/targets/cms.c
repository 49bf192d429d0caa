/* A task in the Italian format, as CMS's cmsImportTask takes it. */
#include "base/embed.h"
#include "base/path.h"
#include "model/sample.h"
#include "tasks/export/groups.h"
#include "tasks/export/latex.h"
#include "tasks/export/linked.h"
#include "tasks/export/quoting.h"
#include "tasks/export/solutions.h"
#include "tasks/export/statement.h"
#include "tasks/export/target.h"
#include "tasks/export/tools.h"

EMBED(export_unbuilt_tool, EMBEDDED_FILE("tasks/export/embedded/unbuilt_tool.sh"));

static const struct calling calling = {.protocol = PROTOCOL_CMS, .telling = TELLS_FRACTION};

static void add_case(struct draft *draft, const struct test_case *test_case, size_t number)
{
    draft_add_case(draft, test_case, str_format(draft->arena, "input/input%zu.txt", number),
                   str_format(draft->arena, "output/output%zu.txt", number));
}

/* Scoring */

static bool is_one_even_sum(const struct draft *draft)
{
    return draft->groups.count == 1 && draft->groups.items[0].payment == PAYS_SUM;
}

static void state_cases(struct draft *draft, struct text *yaml)
{
    struct arena *arena = draft->arena;
    const size_t *numbers = groups_number_cases(draft, add_case);
    struct text subtasks = {.arena = arena};
    struct strings samples = {0};
    size_t count = 0;
    LIST_EACH (group, draft->groups) {
        struct strings names = {0};
        LIST_EACH (member, group->cases) {
            size_t number = numbers[member->original - draft->problem->cases.items];
            strings_push(arena, &names, str_format(arena, "%03zu", number));
            if (number < count) continue;
            count = number + 1;
            if (case_is_sample(draft->problem, member->original))
                strings_push(arena, &samples, str_format(arena, "%zu", number));
        }
        text_printf(&subtasks, "\n  - [%.15g, \"(%s)$\"]", group->points,
                    str_join(arena, names, "|"));
    }
    text_printf(yaml, "n_input: %zu\npublic_testcases: \"%s\"\n", count,
                str_join(arena, samples, ", "));
    if (is_one_even_sum(draft))
        text_printf(yaml, "score_type: Sum\nscore_type_parameters: %.15g\n",
                    draft->groups.items[0].cases.items[0].worth);
    else
        text_printf(yaml, "score_type: GroupMin\nscore_type_parameters:%s\n", subtasks.data);
}

/* Programs */

static void add_tool(struct draft *draft, const struct portable *program, const char *stem)
{
    const char *source = tools_add_as(draft, program, stem);
    draft_add(draft, stem, export_unbuilt_tool)->is_executable = true;
    draft_ask(draft, "before the import, run `%s -O2 -static -o %s %s -lm`",
              str_ends_with(source, ".c") ? "gcc" : "g++", stem, source);
}

static bool add_own_manager(struct draft *draft, struct text *yaml)
{
    const struct rules *rules = &draft->problem->rules;
    const struct communication *communication = &rules->communication;
    struct portable manager;
    if (rules->protocol != PROTOCOL_CMS || communication->channel == CHANNEL_DESCRIPTORS)
        return DRAFT_REFUSE(draft, "its manager follows another judge's protocol");
    if (!portable_make(draft, &rules->interactor, true, &manager)) return false;
    if (!manager.is_one_c_file)
        return DRAFT_REFUSE(draft, "its manager is not one source of C or C++");
    if (communication->manager_takes_log) draft_lose(draft, "the manager's argument for a log");
    if (communication->numbers_lone_process && communication->processes == 1)
        draft_lose(draft, "the index that the solution gets as an argument");
    LIST_EACH (group, draft->groups)
        if (group->payment == PAYS_ALL && group->points > 0)
            draft_lose(draft, "all or nothing: a part that the manager gives is paid");
    text_printf(yaml, "num_processes: %zu\nuser_io: %s\n", communication->processes,
                communication->channel == CHANNEL_FIFOS ? "fifo_io" : "std_io");
    add_tool(draft, &manager, "check/manager");
    return true;
}

/* An interactor becomes the manager of one process. */
static bool add_judge(struct draft *draft, struct text *yaml)
{
    const struct rules *rules = &draft->problem->rules;
    struct tool tool;
    if (rules->communication.processes) return add_own_manager(draft, yaml);
    if (rules->is_output_only) text_add(yaml, "output_only: true\n");
    if (rules->interactor.path) text_add(yaml, "num_processes: 1\nuser_io: std_io\n");
    if (tools_compare_by(draft, COMPARE_STANDARD, "lcmp")) return true;
    if (!tools_make_judge(draft, &calling, &tool)) return false;
    add_tool(draft, &tool.program, rules->interactor.path ? "check/manager" : "check/checker");
    return true;
}

/* Only task-maker runs it. */
static bool add_validator(struct draft *draft)
{
    struct tool tool;
    if (!tools_make_sole_validator(draft, &calling, &tool)) return false;
    if (tool.program.files.count) tools_add_as(draft, &tool.program, "gen/validator");
    return true;
}

static void add_grader(struct draft *draft, const char *path, const char *suffix)
{
    const char *stem = draft->problem->rules.interactor.path ? "stub" : "grader";
    draft_copy(draft, str_format(draft->arena, "sol/%s%s", stem, suffix), path);
}

/* Outside C and C++, only a grader that imports the solution by the task's name will do. */
static bool add_graders(struct draft *draft)
{
    const struct graders *graders = &draft->problem->rules.solution_additions.graders;
    struct linked_files files;
    if (!linked_list(draft, &files)) return false;
    if (files.c.count > 1 || files.cpp.count > 1)
        return DRAFT_REFUSE(draft, "its grader has several sources");
    if (files.headers.count && !files.cpp.count)
        return DRAFT_REFUSE(draft, "it gives solutions a header and no grader");
    if (files.c.count) add_grader(draft, files.c.items[0], ".c");
    if (files.cpp.count) add_grader(draft, files.cpp.items[0], ".cpp");
    LIST_EACH (path, files.headers)
        draft_copy(draft, path_join(draft->arena, "sol", path_name(*path)), *path);
    LIST_EACH (path, files.others) {
        if (strings_contain(graders->files, *path))
            add_grader(draft, *path, path_suffix(*path));
        else if (graders->files.count)
            draft_copy(draft, path_join(draft->arena, "sol", path_name(*path)), *path);
        else
            linked_lose(draft, STRINGS(*path));
    }
    return true;
}

/* task-maker's comments speak of every subtask, so they can say little of a whole run. */
static const char *check_of(const struct draft *draft, unsigned verdicts)
{
    if (verdicts == SET_AC) return "@check-accepted: *";
    if (draft->groups.count > 1) return NULL;
    if (verdicts == SET_WA) return "@check-wrong-answer: *";
    if (verdicts == SET_TLE) return "@check-time-limit-exceeded: *";
    if (verdicts && !(verdicts & ~(unsigned)SET_CRASHES)) return "@check-runtime-error: *";
    bool earns_nothing = draft->groups.items[0].payment == PAYS_ALL && !(verdicts & SET_AC);
    return verdicts && earns_nothing ? "@check-zero: *" : NULL;
}

static bool add_solutions(struct draft *draft)
{
    struct arena *arena = draft->arena;
    struct exported_solutions solutions;
    bool has_official = false;
    if (!solutions_list(draft, &solutions)) return false;
    LIST_EACH (solution, solutions) {
        if (!solutions_is_one_file(draft, solution)) continue;
        const char *check = check_of(draft, solution->verdicts), *name = solution->file_name;
        if (check) solutions_add_comment(draft, solution, check);
        if (!check && solution->verdicts)
            draft_lose(draft, "the verdict that is expected of %s", name);
        solutions_lose_details(draft, solution, false);

        struct strings taken = STRINGS("solution", "soluzione", "grader", "stub");
        if (strings_contain(taken, path_stem(arena, name)) || str_starts_with(name, "template"))
            solution->file_name = str_format(arena, "other_%s", name);
        if (solution->verdicts == SET_AC && !has_official)
            solution->file_name = str_format(arena, "solution%s", path_suffix(name));
        has_official |= solution->verdicts == SET_AC;
        solutions_add(draft, solution, "sol");
    }
    return true;
}

/* The statement */

static bool add_statement(struct draft *draft, struct text *yaml)
{
    struct arena *arena = draft->arena;
    struct statement statement = statement_find(draft);
    const char *markdown;
    text_printf(yaml, "primary_language: %s\n", statement.language);
    if (statement.pdf) {
        draft_copy(draft, "statement/statement.pdf", statement.pdf);
        return true;
    }
    if (statement.markdown) {
        if (!statement_read_markdown(draft, &statement, &markdown)) return false;
        draft_add(draft, "statement/statement.tex",
                  str_format(arena,
                             "\\documentclass{article}\n\\usepackage[T1]{fontenc}\n"
                             "\\usepackage{amsmath,amssymb,graphicx}\n\\begin{document}\n"
                             "\\section*{%s}\n\n%s\\end{document}\n",
                             latex_of_text(arena, draft->title),
                             latex_of_markdown(arena, markdown)));
    } else if (statement.latex) {
        draft_copy(draft, "statement/statement.tex", statement.latex);
    }
    statement_add_pictures(draft, &statement, "statement");
    draft_ask(draft, "before the import, make statement/statement.pdf: CMS takes no other form");
    return true;
}

static void state_settings(const struct draft *draft, struct text *yaml)
{
    struct arena *arena = draft->arena;
    const struct rules *rules = &draft->problem->rules;
    const struct graders *graders = &rules->solution_additions.graders;
    const char *name = draft->name;
    if (graders->files.count && graders->module) name = graders->module;
    LIST_EACH (path, graders->files)
        if (!graders->module && !language_is_c_source(*path)) name = "solution";
    struct limits limits = draft_limits(draft);
    text_printf(yaml, "name: %s\ntitle: %s\ntime_limit: %.9g\nmemory_limit: %lld\n",
                quoting_yaml(arena, name), quoting_yaml(arena, draft->title),
                (double)limits.cpu_us / SECOND, whole_units(limits.memory_bytes, MIB));
    text_printf(yaml, "infile: %s\noutfile: %s\n",
                quoting_yaml(arena, rules->input_file ? rules->input_file : ""),
                quoting_yaml(arena, rules->output_file ? rules->output_file : ""));
    text_add(yaml, "token_mode: disabled\nscore_mode: max\nscore_precision: 2\n");
}

static bool write_package(struct draft *draft)
{
    struct text yaml = {.arena = draft->arena};
    groups_give_points(draft);
    groups_split_unequal(draft);
    if (!is_one_even_sum(draft)) groups_split_sums(draft);
    groups_include_needed(draft, false);
    state_settings(draft, &yaml);
    if (!add_judge(draft, &yaml) || !add_validator(draft) || !add_graders(draft)) return false;
    if (!add_statement(draft, &yaml) || !add_solutions(draft)) return false;
    state_cases(draft, &yaml);
    draft_add(draft, "task.yaml", yaml.data);
    return true;
}

const struct target target_cms = {
    .name = "cms",
    .title = "CMS",
    .abilities = ABLE_FILE_IO | ABLE_VALIDATOR | ABLE_MANAGER | ABLE_OUTPUT_ONLY,
    .has_top_folder = true,
    .write = write_package,
};
