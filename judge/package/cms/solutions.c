/* The solutions in a CMS task's sol/, and what task-maker's @check comments expect of them. */
#include "package/cms/cms.h"

#include "base/file.h"
#include "base/path.h"
#include "lang/language.h"
#include "package/common/listing.h"

#include <fnmatch.h>
#include <string.h>

#define CHECK_START "@check-"

enum { MAX_CHECKS = 1000 };

enum wanted_score { ANY_SCORE, NO_POINTS, SOME_POINTS };

static const struct check {
    const char *name;
    unsigned permitted, required;
    enum wanted_score score;
} checks[] = {
    {"accepted", .permitted = VERDICT_BIT(VERDICT_AC)},
    {"wrong-answer", .required = VERDICT_BIT(VERDICT_WA)},
    {"time-limit-exceeded", .required = VERDICT_BIT(VERDICT_TLE)},
    {"wall-time-limit-exceeded", .required = VERDICT_BIT(VERDICT_TLE)},
    {"memory-limit-exceeded", .required = VERDICT_BIT(VERDICT_MLE)},
    {"runtime-error", .required = VERDICT_BIT(VERDICT_RE)},
    {"zero", .score = NO_POINTS},
    {"partial-score", .score = SOME_POINTS},
};

static bool is_solution(struct arena *arena, const char *name)
{
    const char *stem = path_stem(arena, name);
    if (strings_contain(STRINGS("grader", "stub"), stem)) return false;
    if (str_starts_with(stem, "template") || str_ends_with(name, "lib.pas")) return false;
    return listing_is_source(name);
}

/* CMS's own examples have one in each language, and any will do. C and C++ are the surest. */
static void offer_as_reference(struct material *material, const struct source *source)
{
    const char *held = material->reference.path;
    if (!held || (!language_is_c_source(held) && language_is_c_source(source->path)))
        material->reference = *source;
}

static bool is_official(struct arena *arena, const char *path)
{
    return strings_contain(STRINGS("solution", "soluzione"), path_stem(arena, path));
}

bool cms_add_solutions(struct cms *cms)
{
    struct material *material = &cms->problem->material;
    struct listing listing;
    if (!path_is_folder(cms_path(cms, "sol"))) return true;
    if (!listing_read(cms->arena, cms_path(cms, "sol"), &listing, cms->error)) return false;
    LIST_SORT(&listing.files, listing_compare_names);
    LIST_EACH (name, listing.files) {
        if (!is_solution(cms->arena, *name)) continue;
        struct solution solution = {.source.path = path_join(cms->arena, listing.folder, *name)};
        if (is_official(cms->arena, *name) && language_is_known_source(*name))
            offer_as_reference(material, &solution.source);
        LIST_PUSH(cms->arena, &material->solutions, solution);
    }
    return true;
}

static double points_of_group(const struct problem *problem, const struct group *group)
{
    double points = 0;
    LIST_EACH (test_case, problem->cases) {
        if (&problem->groups.items[test_case->group] != group) continue;
        points = test_case->points + (group->scoring.aggregation == AGGREGATE_SUM ? points : 0);
    }
    return points;
}

static struct expectation expectation_of(const struct problem *problem, const struct check *check,
                                         const struct group *group)
{
    /* Wider than the tolerance with which scores are compared. */
    const double margin = 10 * SCORE_TOLERANCE;
    struct expectation expectation = {.permitted = check->permitted, .required = check->required};
    if (*group->name) {
        expectation.scope = SCOPE_GROUP;
        expectation.subset = group->name;
    }
    if (check->score == ANY_SCORE) return expectation;
    double points = points_of_group(problem, group);
    bool wants_some = check->score == SOME_POINTS && points > 0;
    expectation.min_score = (struct score){true, wants_some ? margin : 0};
    expectation.max_score = (struct score){true, wants_some ? points - margin : 0};
    return expectation;
}

static void apply_check(const struct cms *cms, const struct check *check, const char *pattern,
                        struct solution *solution)
{
    struct problem *problem = cms->problem;
    size_t count = solution->expectations.count;
    LIST_EACH (group, problem->groups)
        if (fnmatch(pattern, group->name, 0) == 0)
            LIST_PUSH(cms->arena, &solution->expectations, expectation_of(problem, check, group));
    if (solution->expectations.count > count) return;
    diagnostics_warn(&problem->diagnostics, solution->source.path, 0,
                     CHECK_START "%s: `%.80s` names no subtask, and is ignored", check->name,
                     pattern);
}

/* `line` is what follows CHECK_START. */
static void read_check(const struct cms *cms, const char *line, struct solution *solution)
{
    struct strings words = str_split(cms->arena, line, ": \t");
    const struct check *check = NULL;
    for (size_t i = 0; words.count && i < COUNT_OF(checks); i++)
        if (str_equal(checks[i].name, words.items[0])) check = &checks[i];
    if (!check) {
        diagnostics_warn(&cms->problem->diagnostics, solution->source.path, 0,
                         CHECK_START "%.80s is no check that is known, and is ignored", line);
        return;
    }
    for (size_t i = 1; i < words.count && !str_equal(words.items[i], "*/"); i++)
        if (solution->expectations.count < MAX_CHECKS)
            apply_check(cms, check, words.items[i], solution);
}

static void read_checks(const struct cms *cms, struct solution *solution)
{
    LOCAL_ARENA(arena);
    const char *at = file_read_head(&arena, solution->source.path, MIB).data;
    while ((at = strstr(at, CHECK_START))) {
        at += strlen(CHECK_START);
        size_t length = strcspn(at, "\r\n");
        read_check(cms, str_copy_bytes(&arena, at, length), solution);
        at += length;
    }
}

void cms_add_expectations(struct cms *cms)
{
    struct material *material = &cms->problem->material;
    struct strings unchecked = {0};
    LIST_EACH (solution, material->solutions) {
        struct expectation passes = {.verdicts = VERDICT_BIT(VERDICT_AC)};
        if (is_official(cms->arena, solution->source.path))
            LIST_PUSH(cms->arena, &solution->expectations, passes);
        read_checks(cms, solution);
        if (!solution->expectations.count)
            strings_push(cms->arena, &unchecked, path_name(solution->source.path));
    }
    if (!unchecked.count) return;
    strings_push(cms->arena, &material->skipped,
                 str_format(cms->arena, "the verdicts of %s, as no @check comment expects any",
                            str_join(cms->arena, unchecked, ", ")));
}
