/* Sums up a solution's expectations, and places its files. */
#include "tasks/export/solutions.h"

#include "base/file.h"
#include "base/path.h"
#include "model/expectation.h"
#include "tasks/export/groups.h"

#include <string.h>

/* Expectations */

/* What the first failure among the cases that it covers may be, or their pass. */
static unsigned verdicts_within(const struct draft *draft, const struct expectation *expectation)
{
    unsigned verdicts = SET_AC | SET_FAILURES;
    if (expectation->verdicts) verdicts = expectation->verdicts;
    if (expectation->permitted) verdicts &= expectation->permitted | SET_AC;
    if (draft->problem->material.overruns_count_as_re && verdicts & SET_RE) verdicts |= SET_CRASHES;
    if (expectation->required && !(expectation->required & SET_AC)) verdicts &= ~(unsigned)SET_AC;
    if (expectation->is_partial) verdicts = SET_FAILURES;

    bool bounds_total = !expectation->subset && expectation->max_score.is_known;
    double full = groups_total_points(draft) - SCORE_TOLERANCE;
    if (bounds_total && !draft->is_unbounded && expectation->max_score.value < full)
        verdicts = verdicts == SET_AC ? SET_FAILURES : verdicts & ~(unsigned)SET_AC;
    return verdicts;
}

bool solutions_covers(const struct solution *solution, const struct expectation *expectation,
                      const char *case_name)
{
    if (expectation->scope != SCOPE_OTHER_GROUPS) return expectation_covers(expectation, case_name);
    LIST_EACH (other, solution->expectations)
        if (other->scope == SCOPE_GROUP && expectation_covers(other, case_name)) return false;
    return true;
}

/* A legacy package's `partially_accepted` is both AC and partial, and it is the second that tells
 * of its cases. */
static unsigned whole_verdicts(const struct draft *draft, const struct solution *solution)
{
    if (expectation_is_partial(solution)) return SET_FAILURES;
    unsigned possible = 0;
    bool must_fail = false;
    LIST_EACH (expectation, solution->expectations) {
        if (expectation->verdicts == VERDICT_BIT(VERDICT_CE)) return expectation->verdicts;
        must_fail |= !(verdicts_within(draft, expectation) & SET_AC);
    }
    LIST_EACH (test_case, draft->problem->cases) {
        unsigned allowed = SET_AC | SET_FAILURES;
        LIST_EACH (expectation, solution->expectations)
            if (solutions_covers(solution, expectation, test_case->name))
                allowed &= verdicts_within(draft, expectation) | SET_AC;
        possible |= allowed;
    }
    if (must_fail) return possible == SET_AC ? SET_FAILURES : possible & ~(unsigned)SET_AC;
    return possible == (SET_AC | SET_FAILURES) ? 0 : possible;
}

static bool is_of_whole(const struct solution *solution, const struct expectation *expectation)
{
    LIST_EACH (other, solution->expectations)
        if (other->scope == SCOPE_GROUP) return expectation->scope == SCOPE_ALL;
    return expectation->scope != SCOPE_GLOBS;
}

static void sum_up(const struct draft *draft, struct exported_solution *solution)
{
    solution->verdicts = whole_verdicts(draft, solution->original);
    LIST_EACH (expectation, solution->original->expectations) {
        bool is_whole = is_of_whole(solution->original, expectation);
        solution->has_details |= !is_whole || expectation->message;
        bool scores_whole = is_whole || expectation->scope == SCOPE_OTHER_GROUPS;
        if (!scores_whole || !expectation->min_score.is_known) continue;
        solution->min_score = expectation->min_score;
        solution->max_score = expectation->max_score;
    }
    double full = groups_total_points(draft) - SCORE_TOLERANCE;
    bool needs_all = solution->min_score.is_known && solution->min_score.value >= full;
    if (needs_all && !solution->verdicts && solution->run->verdict == VERDICT_AC)
        solution->verdicts = SET_AC;
    if (solution->verdicts == SET_AC) solution->has_details = false;
}

/* Files */

static void disarm_tags(struct arena *arena, struct portable *program)
{
    LIST_EACH (file, program->files) {
        const char *text = file->contents.data;
        if (strlen(text) != file->contents.length) continue;
        text = str_replace(arena, text, "@EXPECTED_", "@ONCE_EXPECTED_");
        file->contents = bytes_of(str_replace(arena, text, "@check-", "@once-check-"));
    }
}

static const char *file_name_of(struct arena *arena, const struct portable *program)
{
    if (program->files.count > 1) return path_stem(arena, program->path);
    const char *built_as = program->files.items[0].name;
    if (program->language && program->language->names_files_by_class) return built_as;
    return str_format(arena, "%s%s", path_stem(arena, program->path), path_suffix(built_as));
}

bool solutions_list(struct draft *draft, struct exported_solutions *solutions)
{
    const struct material *material = &draft->problem->material;
    *solutions = (struct exported_solutions){0};
    for (size_t i = 0; i < material->solutions.count; i++) {
        struct exported_solution solution = {&material->solutions.items[i], .run = &draft->runs[i]};
        const struct source *source = &solution.original->source;
        if (draft->placements[i].is_left_out) continue;
        if (!portable_make(draft, source, false, &solution.program)) return false;
        disarm_tags(draft->arena, &solution.program);
        solution.file_name = file_name_of(draft->arena, &solution.program);
        solution.is_reference = str_equal(source->path, material->reference.path);
        sum_up(draft, &solution);
        LIST_PUSH(draft->arena, solutions, solution);
        if (!solution.is_reference) continue;
        memmove(solutions->items + 1, solutions->items, (solutions->count - 1) * sizeof solution);
        solutions->items[0] = solution;
    }
    return true;
}

void solutions_add_comment(struct draft *draft, struct exported_solution *solution,
                           const char *comment)
{
    struct draft_file *file = &solution->program.files.items[0];
    const char *suffix = path_suffix(file->name), *mark = "//";
    if (strings_contain(STRINGS(".py", ".py2", ".py3", ".sh", ".bash", ".rb"), suffix)) mark = "#";
    if (str_equal(suffix, ".hs")) mark = "--";
    if (!solution->program.language) return;
    struct text text = {.arena = draft->arena};
    text_add_bytes(&text, file->contents.data, file->contents.length);
    text_printf(&text, "\n%s %s\n", mark, comment);
    file->contents = (struct bytes){text.data, text.length};
}

const char *solutions_add(struct draft *draft, const struct exported_solution *solution,
                          const char *folder)
{
    const struct portable *program = &solution->program;
    const char *name = draft_free_name(draft, folder, solution->file_name);
    if (program->files.count == 1)
        draft_add(draft, name, "")->contents = program->files.items[0].contents;
    else
        portable_add_to(draft, program, name);
    draft->placements[solution->original - draft->problem->material.solutions.items].name = name;
    return name;
}

bool solutions_is_one_file(struct draft *draft, const struct exported_solution *solution)
{
    if (solution->program.files.count == 1) return true;
    draft_lose(draft, "the solution %s, which has several files", solution->file_name);
    return false;
}

void solutions_lose_details(struct draft *draft, const struct exported_solution *solution,
                            bool keeps_score)
{
    if (solution->has_details)
        draft_lose(draft, "what is expected of %s on single groups", solution->file_name);
    if (solution->min_score.is_known && !keeps_score && solution->verdicts != SET_AC)
        draft_lose(draft, "the score that is expected of %s", solution->file_name);
}
