/* Cases, validators, statement and submissions of an ICPC package. */
#include "tasks/export/icpc_parts.h"

#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "tasks/export/latex.h"
#include "tasks/export/linked.h"
#include "tasks/export/quoting.h"
#include "tasks/export/statement.h"

#include <stdio.h>
#include <string.h>

static const struct calling icpc_calling = {PROTOCOL_ICPC, .takes_flags = true,
                                            .takes_folders = true};

/* Cases */

/* The format orders by name, so a name starts with its number, and those have equal lengths. */
static const char *numbered(struct arena *arena, size_t number, size_t count, const char *name)
{
    int digits = snprintf(NULL, 0, "%zu", count);
    name = quoting_file_name(arena, str_replace(arena, name, ".", "_"));
    return str_format(arena, "%0*zu-%s", digits, number, name);
}

const char *icpc_group_folder(const struct draft *draft, size_t group)
{
    struct arena *arena = draft->arena;
    const char *name = draft->groups.items[group].name;
    if (!group) return "sample";
    if (draft->groups.count == 2 && !draft->problem->scoring.is_scored) return "secret";
    if (str_starts_with(name, "secret/")) name += strlen("secret/");
    return str_format(arena, "secret/%s",
                      numbered(arena, group, draft->groups.count - 1, *name ? name : "cases"));
}

const char *icpc_case_stem(const struct draft *draft, size_t group, size_t index)
{
    const struct draft_cases *cases = &draft->groups.items[group].cases;
    const char *name = path_name(cases->items[index].original->name);
    return str_format(draft->arena, "data/%s/%s", icpc_group_folder(draft, group),
                      numbered(draft->arena, index + 1, cases->count, name));
}

void icpc_add_cases(struct draft *draft)
{
    struct arena *arena = draft->arena;
    for (size_t group = 0; group < draft->groups.count; group++) {
        const struct draft_cases *cases = &draft->groups.items[group].cases;
        for (size_t i = 0; i < cases->count; i++) {
            const char *stem = icpc_case_stem(draft, group, i);
            draft_add_case(draft, cases->items[i].original, str_format(arena, "%s.in", stem),
                           str_format(arena, "%s.ans", stem));
        }
    }
}

/* problem.yaml */

/* Of version 8, and the same for every export of the problem. */
static const char *uuid_of(const struct draft *draft)
{
    uint64_t first = hash_string(hash_string(0, draft->name), draft->title);
    struct figure a = show_hash(first), b = show_hash(hash_string(first, "uuid"));
    return str_format(draft->arena, "%.8s-%.4s-8%.3s-a%.3s-%.12s", a.text, a.text + 8, a.text + 12,
                      b.text, b.text + 4);
}

void icpc_describe(const struct draft *draft, const char *language, struct text *yaml)
{
    const char *title = quoting_yaml(draft->arena, draft->title), *url = draft->problem->url;
    if (language)
        text_printf(yaml, "name:\n  %s: %s\n", language, title);
    else
        text_printf(yaml, "name: %s\n", title);
    text_printf(yaml, "uuid: %s\n", uuid_of(draft));
    if (url) text_printf(yaml, "source: %s\n", quoting_yaml(draft->arena, url));
}

void icpc_state_limits(const struct draft *draft, struct text *yaml)
{
    struct limits limits = draft_limits(draft);
    int64_t checker_us = draft->problem->rules.checker_limits.cpu_us;
    text_printf(yaml, "limits:\n  memory: %lld\n  output: %lld\n",
                whole_units(limits.memory_bytes, MIB), whole_units(limits.output_bytes, MIB));
    if (checker_us != TOOL_LIMITS.cpu_us)
        text_printf(yaml, "  validation_time: %lld\n", whole_units(checker_us, SECOND));
    if (draft->problem->rules.max_passes > 1)
        text_printf(yaml, "  validation_passes: %d\n", draft->problem->rules.max_passes);
}

void icpc_add_time_limit_file(struct draft *draft)
{
    double seconds = (double)draft_limits(draft).cpu_us / SECOND;
    draft_add(draft, ".timelimit", str_format(draft->arena, "%.9g\n", seconds));
}

void icpc_add_testdata_files(struct draft *draft, const struct strings *flags,
                             void (*state_scoring)(const struct draft *, const struct draft_group *,
                                                   struct text *yaml))
{
    struct arena *arena = draft->arena;
    for (size_t i = 0; i < draft->groups.count; i++) {
        struct text yaml = {.arena = arena};
        if (draft->problem->scoring.is_scored && i)
            state_scoring(draft, &draft->groups.items[i], &yaml);
        if (draft->problem->scoring.is_scored && !i)
            text_add(&yaml, "on_reject: continue\ngrader_flags: first_error\naccept_score: 0\n");
        if (flags[i].count)
            text_printf(&yaml, "output_validator_flags: %s\n",
                        quoting_yaml(arena, str_join(arena, flags[i], " ")));
        if (!yaml.length || !draft->groups.items[i].cases.count) continue;
        draft_add(draft, str_format(arena, "data/%s/testdata.yaml", icpc_group_folder(draft, i)),
                  yaml.data);
    }
}

/* Programs */

/* NULL if the default validator cannot compare as the problem does. */
static struct strings *flags_of_default_validator(const struct draft *draft)
{
    if (tools_compare_by(draft, COMPARE_ICPC, NULL)) return tools_flags_of_groups(draft);
    const struct rules *rules = &draft->problem->rules;
    const struct comparison *comparison = &rules->comparison;
    bool is_exact = comparison->mode == COMPARE_EXACT;
    bool is_by_tokens =
        comparison->mode == COMPARE_TOKENS || tools_compare_by(draft, COMPARE_STANDARD, "wcmp");
    if (rules->checkers.count || rules->interactor.path || comparison->has_tolerance) return NULL;
    if (!is_exact && !is_by_tokens) return NULL;

    struct strings *flags = NEW_ARRAY(draft->arena, struct strings, draft->groups.count);
    for (size_t i = 0; i < draft->groups.count; i++) {
        if (!comparison->ignore_case) strings_push(draft->arena, &flags[i], "case_sensitive");
        if (is_exact) strings_push(draft->arena, &flags[i], "space_change_sensitive");
    }
    return flags;
}

/* The wrapper has its rules built in. These flags tell other tools what it will not forgive. */
static bool declare_strictness(const struct draft *draft, struct strings *flags)
{
    const struct rules *rules = &draft->problem->rules;
    struct compare_rules compared;
    if (rules->checkers.count || rules->interactor.path) return true;
    if (rules->comparison.mode == COMPARE_ICPC) return true;
    if (!compare_rules_make(&rules->comparison, (struct strings){0}, &compared, draft->error))
        return false;
    for (size_t i = 0; i < draft->groups.count; i++) {
        if (flags[i].count) continue;
        if (!compared.ignores_case) strings_push(draft->arena, &flags[i], "case_sensitive");
        if (!(compared.spacing->forgiven & LF))
            strings_push(draft->arena, &flags[i], "space_change_sensitive");
    }
    return true;
}

bool icpc_add_output_validator(struct draft *draft, enum telling telling, const char *folder,
                               struct tool *tool)
{
    struct calling calling = icpc_calling;
    calling.telling = telling;
    *tool = (struct tool){.flags = flags_of_default_validator(draft)};
    if (tool->flags) return true;
    if (!tools_make_judge(draft, &calling, tool)) return false;
    portable_add_to(draft, &tool->program, folder);
    return declare_strictness(draft, tool->flags);
}

bool icpc_add_input_validators(struct draft *draft)
{
    LIST_EACH (source, draft->validators) {
        struct tool tool;
        if (!tools_make_validator(draft, &icpc_calling, source, &tool)) return false;
        const char *name = path_stem(draft->arena, source->path);
        portable_add_to(draft, &tool.program, draft_free_name(draft, "input_validators", name));
    }
    if (!draft->validators.count)
        draft_ask(draft, "add an input validator, which the format demands");
    return true;
}

static void include_for(struct draft *draft, const char *language, struct strings sources,
                        struct strings headers)
{
    struct arena *arena = draft->arena;
    const char *folder = path_join(arena, "include", language);
    const char *suffix = str_format(arena, ".%s", language);
    LIST_EACH (path, sources)
        draft_copy(draft, path_join(arena, folder, linked_name(arena, *path, suffix)), *path);
    LIST_EACH (path, headers) draft_copy(draft, path_join(arena, folder, path_name(*path)), *path);
}

static bool copy_overlays(struct draft *draft, const char *overlays, bool has_default)
{
    struct arena *arena = draft->arena;
    struct strings names;
    if (!folder_list_files(arena, overlays, &names, draft->error)) return false;
    LIST_EACH (name, names) {
        if (!has_default && path_below(*name, "default"))
            return DRAFT_REFUSE(draft, "it has include/default/; give each language a copy");
        draft_copy(draft, path_join(arena, "include", *name), path_join(arena, overlays, *name));
    }
    return true;
}

bool icpc_add_included_files(struct draft *draft, bool has_default)
{
    const char *overlays = draft->problem->rules.solution_additions.overlays;
    struct linked_files files;
    if (overlays) return copy_overlays(draft, overlays, has_default);
    if (!linked_list(draft, &files)) return false;
    include_for(draft, "c", files.c, files.headers);
    include_for(draft, "cpp", files.cpp, files.headers);
    linked_lose(draft, files.others);
    return true;
}

/* The statement */

/* 2025-09 allows Markdown too, but BAPCtools takes only LaTeX. */
static bool add_markdown(struct draft *draft, const struct statement *statement, const char *stem)
{
    struct arena *arena = draft->arena;
    const char *text;
    if (!statement_read_markdown(draft, statement, &text)) return false;
    if (strstr(text, "\n|")) draft_lose(draft, "the layout of the statement's tables");
    text = str_format(arena, "\\problemname{%s}\n\n%s", latex_of_text(arena, draft->title),
                      latex_of_markdown(arena, text));
    draft_add(draft, str_format(arena, "%s.tex", stem), text);
    return true;
}

bool icpc_add_statement(struct draft *draft, const char *folder, const char **language)
{
    struct arena *arena = draft->arena;
    struct statement statement = statement_find(draft);
    const char *stem = str_format(arena, "%s/problem.%s", folder, statement.language);
    bool has_foreign_latex = statement.is_for_polygon || statement.is_document;
    *language = statement.language;
    statement_add_pictures(draft, &statement, folder);
    if (statement.latex && !has_foreign_latex) {
        draft_copy(draft, str_format(arena, "%s.tex", stem), statement.latex);
    } else if (statement.markdown) {
        return add_markdown(draft, &statement, stem);
    } else if (statement.pdf) {
        draft_copy(draft, str_format(arena, "%s.pdf", stem), statement.pdf);
    } else if (statement.latex) {
        draft_copy(draft, str_format(arena, "%s.tex", stem), statement.latex);
        draft_ask(draft, "adapt %s.tex, which was written for another format's macros", stem);
    }
    return true;
}

/* Submissions */

const char *icpc_folder_of_verdicts(unsigned verdicts)
{
    if (verdicts == SET_AC) return "accepted";
    if (verdicts == SET_WA) return "wrong_answer";
    if (verdicts == SET_TLE) return "time_limit_exceeded";
    if (verdicts && !(verdicts & ~(unsigned)SET_CRASHES)) return "run_time_error";
    return verdicts && !(verdicts & ~(unsigned)SET_FAILURES) ? "rejected" : "other";
}

bool icpc_earns_part_of_case(const struct draft *draft, const struct exported_solution *solution)
{
    if (!draft->gives_parts || !solution->verdicts || solution->verdicts & SET_AC) return false;
    LIST_EACH (result, solution->run->results)
        if (result->verdict == VERDICT_WA && result->score.value > 0) return true;
    return solution->run->verdict == VERDICT_AC;
}

static const char *words_of_verdicts(struct arena *arena, unsigned verdicts)
{
    static const struct {
        unsigned set;
        const char *word;
    } words[] = {
        {SET_AC, "CORRECT"},       {SET_WA, "WRONG-ANSWER"},
        {SET_TLE, "TIMELIMIT"},    {SET_MLE | SET_RE, "RUN-ERROR"},
        {SET_OLE, "OUTPUT-LIMIT"}, {VERDICT_BIT(VERDICT_CE), "COMPILER-ERROR"},
    };
    struct strings chosen = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (verdicts & words[i].set) strings_push(arena, &chosen, words[i].word);
    return str_join(arena, chosen, ", ");
}

/* DOMjudge takes only one tag in a source. */
void icpc_add_tagged(struct draft *draft, struct exported_solution *solution, const char *folder)
{
    struct arena *arena = draft->arena;
    bool has_score = solution->min_score.is_known && draft->problem->scoring.is_scored &&
                     solution->min_score.value == solution->max_score.value;
    bool is_vague = str_equal(folder, "rejected") || str_equal(folder, "other");
    bool has_failures = draft->problem->scoring.is_scored && solution->verdicts == SET_FAILURES;
    const char *tag = NULL;
    if (has_score)
        tag = str_format(arena, "@EXPECTED_SCORE@: %.15g", solution->min_score.value);
    else if (is_vague && solution->verdicts && !has_failures)
        tag = str_format(arena, "@EXPECTED_RESULTS@: %s",
                         words_of_verdicts(arena, solution->verdicts));
    if (tag) solutions_add_comment(draft, solution, tag);
    solutions_lose_details(draft, solution, has_score);
    solutions_add(draft, solution, path_join(arena, "submissions", folder));
}
