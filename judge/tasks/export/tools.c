/* Decides which programs need the wrapper, and what it must know of each case. */
#include "tasks/export/tools.h"

#include "base/path.h"
#include "cases/validators.h"
#include "checker/protocol.h"
#include "tasks/export/groups.h"

#include <string.h>

/* What judges a case */

static struct sources judging_sources(const struct draft *draft)
{
    const struct rules *rules = &draft->problem->rules;
    struct sources sources = {0};
    if (rules->interactor.path) LIST_PUSH(draft->arena, &sources, rules->interactor);
    if (sources.count && !protocol_has_log(rules->protocol)) return sources;
    LIST_EACH (checker, rules->checkers) LIST_PUSH(draft->arena, &sources, *checker);
    return sources;
}

static bool compares(const struct rules *rules)
{
    if (rules->checkers.count) return false;
    if (!rules->interactor.path) return true;
    bool is_asked_for = rules->comparison.is_stated || rules->comparison.mode == COMPARE_STANDARD;
    return is_asked_for && protocol_has_log(rules->protocol);
}

static bool may_give_part(enum protocol protocol, const struct portable *program)
{
    if (protocol == PROTOCOL_HUSTOJ || protocol == PROTOCOL_QDUOJ) return false;
    if (protocol != PROTOCOL_TESTLIB && protocol != PROTOCOL_ICPC) return true;
    struct strings of_testlib = STRINGS("quitp", "_pc", "_points", "points ", "partially");
    struct strings of_icpc = STRINGS("score");
    struct strings marks = protocol == PROTOCOL_ICPC ? of_icpc : of_testlib;
    if (str_contains_any(program->own_text, marks)) return true;
    return !program->language && !program->files.items[0].is_executable;
}

bool tools_may_give_parts(const struct draft *draft, bool *may)
{
    struct sources sources = judging_sources(draft);
    *may = false;
    LIST_EACH (source, sources) {
        struct portable program;
        if (!portable_make(draft, source, true, &program)) return false;
        *may |= may_give_part(draft->problem->rules.protocol, &program);
    }
    return true;
}

bool tools_compare_by(const struct draft *draft, enum compare_mode mode, const char *standard)
{
    const struct rules *rules = &draft->problem->rules;
    const struct comparison *comparison = &rules->comparison;
    if (rules->checkers.count || rules->interactor.path) return false;
    if (comparison->ignore_case || comparison->has_tolerance) return false;
    return comparison->mode == mode && (!standard || str_equal(comparison->standard, standard));
}

/* The cases */

static bool are_equal_words(struct strings a, struct strings b)
{
    for (size_t i = 0; a.count == b.count && i < a.count; i++)
        if (!str_equal(a.items[i], b.items[i])) return false;
    return a.count == b.count;
}

static bool are_equal_rows(const struct wrapped_case *a, const struct wrapped_case *b)
{
    if (a->points != b->points || a->worth != b->worth) return false;
    return a->is_whole == b->is_whole && are_equal_words(a->args, b->args);
}

static bool are_all_equal(const struct wrapped_case *rows, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (!are_equal_rows(&rows[0], &rows[i])) return false;
    return true;
}

/* Some targets split flags at blanks, and hand them to a shell. */
static bool are_plain_words(struct strings words)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,=:/";
    LIST_EACH (word, words)
        if (!**word || (*word)[strspn(*word, plain)]) return false;
    return true;
}

struct strings *tools_flags_of_groups(const struct draft *draft)
{
    struct strings *flags = NEW_ARRAY(draft->arena, struct strings, draft->groups.count);
    for (size_t i = 0; i < draft->groups.count; i++) {
        const struct draft_cases *cases = &draft->groups.items[i].cases;
        if (cases->count) flags[i] = cases->items[0].original->checker_args;
        if (!are_plain_words(flags[i])) return NULL;
        LIST_EACH (member, *cases)
            if (!are_equal_words(member->original->checker_args, flags[i])) return NULL;
    }
    return flags;
}

/* ICPC's flags may give each case a comparison of its own. The comparer is told its row. */
static bool choose_comparison(const struct draft *draft, struct comparisons *comparisons,
                              struct wrapped_case *row)
{
    struct compare_rules rules;
    if (!compare_rules_make(&draft->problem->rules.comparison, row->args, &rules, draft->error))
        return false;
    size_t index = 0;
    for (; index < comparisons->count; index++) {
        const struct compare_rules *known = &comparisons->items[index];
        if (known->spacing != rules.spacing || known->ignores_case != rules.ignores_case) continue;
        if (known->has_tolerance != rules.has_tolerance) continue;
        if (known->absolute_error != rules.absolute_error) continue;
        if (known->relative_error == rules.relative_error) break;
    }
    if (index == comparisons->count) LIST_PUSH(draft->arena, comparisons, rules);
    row->args = (struct strings){0};
    if (index) strings_push(draft->arena, &row->args, str_format(draft->arena, "row=%zu", index));
    return true;
}

/* What makes no difference is left out, so that more rows are equal. */
static bool list_cases(const struct draft *draft, bool gives_parts, struct wrapping *wrapping)
{
    const struct rules *rules = &draft->problem->rules;
    bool reads_points = gives_parts && draft->problem->scoring.is_scored &&
                        (rules->points.scale == POINTS_ABSOLUTE || rules->points.rounds_down);
    bool tells_points = wrapping->telling >= TELLS_POINTS;
    LIST_EACH (group, draft->groups) {
        LIST_EACH (member, group->cases) {
            struct wrapped_case row = {
                .original = member->original,
                .points = reads_points ? member->points : 0,
                .worth = tells_points ? member->worth : 0,
                .is_whole = group->payment == PAYS_ALL || !draft->gives_parts,
                .args = member->original->checker_args,
            };
            if (compares(rules) && !choose_comparison(draft, &wrapping->comparisons, &row))
                return false;
            LIST_PUSH(draft->arena, &wrapping->cases, row);
        }
    }
    return true;
}

/* NULL unless the cases of each group are alike. */
static struct strings *flags_for_wrapper(const struct draft *draft, const struct wrapped_case *rows)
{
    struct arena *arena = draft->arena;
    struct strings *flags = NEW_ARRAY(arena, struct strings, draft->groups.count);
    for (size_t i = 0; i < draft->groups.count; i++) {
        size_t count = draft->groups.items[i].cases.count;
        if (!count || !rows) continue;
        if (!are_all_equal(rows, count) || !are_plain_words(rows->args)) return NULL;
        strings_push(arena, &flags[i], str_format(arena, "%.15g", rows->points));
        strings_push(arena, &flags[i], str_format(arena, "%.15g", rows->worth));
        strings_push(arena, &flags[i], rows->is_whole ? "whole" : "part");
        strings_extend(arena, &flags[i], rows->args);
        rows += count;
    }
    return flags;
}

/* The wrapper takes the first row that has the input. */
static void lose_second_rows(struct draft *draft, struct wrapped_cases cases)
{
    LOCAL_ARENA(arena);
    size_t *first_rows = NEW_ARRAY(&arena, size_t, draft->problem->cases.count);
    for (size_t i = 0; i < cases.count; i++) {
        size_t *first = &first_rows[groups_identity(draft->problem, cases.items[i].original)];
        if (!*first) *first = i + 1;
        if (are_equal_rows(&cases.items[*first - 1], &cases.items[i])) continue;
        draft_lose(draft, "checking %s by the rules of each of its groups; the first one's hold",
                   cases.items[i].original->name);
        return;
    }
}

/* Keeps one row for all, or none in favour of flags, or else one for each input. */
static void settle_cases(struct draft *draft, const struct calling *calling,
                         struct wrapping *wrapping, struct tool *tool)
{
    struct wrapped_cases *cases = &wrapping->cases;
    if (!wrapping->holds_answers && are_all_equal(cases->items, cases->count)) {
        cases->count = 1;
        return;
    }
    struct strings *flags = calling->takes_flags ? flags_for_wrapper(draft, cases->items) : NULL;
    if (flags) {
        tool->flags = flags;
        cases->count = 0;
        return;
    }
    lose_second_rows(draft, *cases);
    draft_ask(draft, "export again after any change to an input: the checker tells cases by those");
}

/* The programs */

static bool fits_as_file(const struct calling *calling, const struct portable *program)
{
    if (calling->takes_folders) return program->language || program->files.items[0].is_executable;
    if (!program->is_one_c_file) return false;
    return !calling->reads_words || program->uses_testlib;
}

static bool has_checker_args(const struct problem *problem)
{
    LIST_EACH (test_case, problem->cases)
        if (test_case->checker_args.count) return true;
    return false;
}

/* Whether the target makes of its points what the problem does. */
static bool fits_in_points(const struct draft *draft, const struct calling *calling,
                           const struct portable *program)
{
    const struct problem *problem = draft->problem;
    if (!may_give_part(problem->rules.protocol, program)) return true;
    if (calling->protocol == PROTOCOL_ICPC) return !problem->scoring.is_scored;
    if (calling->protocol != PROTOCOL_CMS) return false;
    LIST_EACH (group, draft->groups)
        if (group->payment == PAYS_ALL && group->points > 0) return false;
    return true;
}

bool tools_take_unchanged(struct draft *draft, const struct calling *calling,
                          const struct source *source, struct portable *program)
{
    const struct problem *problem = draft->problem;
    if (!portable_make(draft, source, true, program)) return false;
    bool fits = problem->rules.protocol == calling->protocol && fits_as_file(calling, program);
    if (fits) fits = fits_in_points(draft, calling, program);
    if (fits && has_checker_args(problem))
        fits = calling->takes_flags && tools_flags_of_groups(draft);
    if (!fits) *program = (struct portable){0};
    return true;
}

static bool list_programs(struct draft *draft, struct wrapping *wrapping, bool *gives_parts)
{
    const struct rules *rules = &draft->problem->rules;
    struct sources sources = judging_sources(draft);
    LIST_EACH (source, sources) {
        bool is_interactor = rules->interactor.path && source == sources.items;
        struct wrapped_program program = {.role = is_interactor ? ROLE_INTERACTOR : ROLE_CHECKER};
        if (!portable_make(draft, source, true, &program.portable)) return false;
        if (!wrapper_can_hold(&program.portable))
            return DRAFT_REFUSE(draft,
                                "%s needs a wrapper there, which can hold only one source of C or "
                                "C++, or scripts in Python, JavaScript or bash",
                                source->path);
        *gives_parts |= may_give_part(rules->protocol, &program.portable);
        LIST_PUSH(draft->arena, &wrapping->programs, program);
    }
    return true;
}

static bool wrap_judge(struct draft *draft, const struct calling *calling, struct tool *tool)
{
    const struct rules *rules = &draft->problem->rules;
    struct wrapping wrapping = {
        .judge = calling->protocol,
        .telling = draft->gives_parts ? calling->telling : TELLS_NOTHING,
        .needs_cpp = calling->needs_cpp,
        .holds_answers = calling->protocol == PROTOCOL_CMS && rules->interactor.path,
    };
    bool gives_parts = false;
    if (rules->max_passes > 1)
        return DRAFT_REFUSE(draft, "its checker needs a wrapper there, which cannot start a pass");
    if (!list_programs(draft, &wrapping, &gives_parts)) return false;
    if (!list_cases(draft, gives_parts, &wrapping)) return false;
    bool only_compares = !wrapping.programs.count && wrapping.comparisons.count == 1;
    if (only_compares && calling->protocol == PROTOCOL_TESTLIB) {
        tool->program = wrapper_lone_comparer(draft->arena, wrapping.comparisons);
        return true;
    }
    settle_cases(draft, calling, &wrapping, tool);
    tool->is_wrapped = true;
    const char *stem = rules->interactor.path ? "interactor" : "checker";
    return wrapper_source(draft, &wrapping, stem, &tool->program);
}

bool tools_make_judge(struct draft *draft, const struct calling *calling, struct tool *tool)
{
    struct sources sources = judging_sources(draft);
    *tool = (struct tool){.flags = NEW_ARRAY(draft->arena, struct strings, draft->groups.count)};
    if (sources.count != 1 || compares(&draft->problem->rules))
        return wrap_judge(draft, calling, tool);
    if (!tools_take_unchanged(draft, calling, sources.items, &tool->program)) return false;
    if (!tool->program.files.count) return wrap_judge(draft, calling, tool);
    if (calling->takes_flags) tool->flags = tools_flags_of_groups(draft);
    return true;
}

/* Validators */

static struct wrapped_cases validated_cases(const struct draft *draft, const struct source *source)
{
    struct arena *arena = draft->arena;
    struct wrapped_cases rows = {0};
    LIST_EACH (test, draft->problem->material.self_tests) {
        struct wrapped_case row = {.original = &test->test_case};
        row.args = validators_args_for(arena, row.original, source->path);
        if (!test->output_path) LIST_PUSH(arena, &rows, row);
    }
    LIST_EACH (test_case, draft->problem->cases) {
        struct wrapped_case row = {.original = test_case};
        row.args = validators_args_for(arena, test_case, source->path);
        LIST_PUSH(arena, &rows, row);
    }
    /* An input that is added later takes the last row, and belongs to no group that is known. */
    if (draft->problem->material.validators_take_group && rows.count)
        LIST_PUSH(arena, &rows, (struct wrapped_case){.original = rows.items[0].original});
    if (are_all_equal(rows.items, rows.count)) rows.count = 1;
    return rows;
}

/* Under testlib's protocol, only a validator that uses testlib is sure not to accept with 42. */
static bool validator_fits(const struct draft *draft, const struct calling *calling,
                           const struct portable *program, struct wrapped_cases cases)
{
    LIST_EACH (row, cases)
        if (row->args.count) return false;
    if (calling->protocol == PROTOCOL_ICPC)
        return draft->problem->material.validators_need_42 && fits_as_file(calling, program);
    return calling->protocol == PROTOCOL_TESTLIB && program->uses_testlib &&
           !draft->problem->material.validators_need_42;
}

bool tools_make_validator(struct draft *draft, const struct calling *calling,
                          const struct source *source, struct tool *tool)
{
    struct wrapping wrapping = {calling->protocol, .needs_cpp = calling->needs_cpp};
    struct wrapped_program program = {.role = ROLE_VALIDATOR};
    *tool = (struct tool){0};
    LIST_EACH (test_case, draft->problem->cases) {
        if (!validators_leave_out(test_case, source->path)) continue;
        draft_lose(draft, "the validator %s, which is for some groups only",
                   path_name(source->path));
        return true;
    }
    if (source->working_files.count) {
        draft_lose(draft, "the validator %s, which may read %s", path_name(source->path),
                   path_name(source->working_files.items[0]));
        return true;
    }
    if (!portable_make(draft, source, true, &program.portable)) return false;
    wrapping.cases = validated_cases(draft, source);
    if (validator_fits(draft, calling, &program.portable, wrapping.cases)) {
        tool->program = program.portable;
        return true;
    }
    if (!wrapper_can_hold(&program.portable)) {
        draft_lose(draft, "the validator %s, which no wrapper can hold", path_name(source->path));
        return true;
    }
    LIST_PUSH(draft->arena, &wrapping.programs, program);
    tool->is_wrapped = true;
    return wrapper_source(draft, &wrapping, "validator", &tool->program);
}

bool tools_make_sole_validator(struct draft *draft, const struct calling *calling,
                               struct tool *tool)
{
    *tool = (struct tool){0};
    LIST_EACH (source, draft->validators) {
        if (tool->program.files.count)
            draft_lose(draft, "the validator %s, as there is room for one",
                       path_name(source->path));
        else if (!tools_make_validator(draft, calling, source, tool))
            return false;
    }
    return true;
}

const char *tools_add_as(struct draft *draft, const struct portable *program, const char *stem)
{
    const struct draft_file *file = &program->files.items[0];
    const char *name = str_format(draft->arena, "%s%s", stem, path_suffix(file->name));
    draft_add(draft, name, "")->contents = file->contents;
    return name;
}
