/* Judges each solution on the problem and on its package, and compares the results. */
#include "tasks/export/recheck.h"

#include "base/path.h"
#include "engine/suite.h"
#include "tasks/export/linked.h"
#include "tasks/export/same_scoring.h"
#include "tasks/export/solutions.h"
#include "tasks/open.h"
#include "tasks/verify/inputs.h"

#include <math.h>

struct recheck {
    struct draft *draft;
    const char *folder;
    struct problem package;
    struct engine engine;
    size_t *origins; /* for each case of the package, the index of the problem's */
    struct recheck_result *result;
};

/* Without points, the first failure is the verdict, and later cases would only cost time. */
static struct run *judge_all(const struct draft *draft, const struct suite *suite,
                             struct sources sources)
{
    struct arena *arena = draft->arena;
    struct judged_solution *judged = NEW_ARRAY(arena, struct judged_solution, sources.count);
    for (size_t i = 0; i < sources.count; i++) {
        judged[i].source = sources.items[i];
        judged[i].skip = draft->problem->scoring.is_scored ? SKIP_NOTHING : SKIP_REST;
    }
    suite_judge(suite, arena, judged, sources.count);
    struct run *runs = NEW_ARRAY(arena, struct run, sources.count);
    for (size_t i = 0; i < sources.count; i++) runs[i] = judged[i].run;
    return runs;
}

bool recheck_judge_original(struct draft *draft, const struct settings *settings)
{
    const struct problem *problem = draft->problem;
    struct engine engine;
    if (!engine_open(draft->arena, problem->name, &problem->rules, &settings->engine, &engine,
                     draft->error))
        return false;
    struct sources sources = {0};
    LIST_EACH (solution, problem->material.solutions)
        LIST_PUSH(draft->arena, &sources, solution->source);
    draft->runs = judge_all(draft, &(struct suite){problem, .engine = &engine}, sources);
    draft->placements = NEW_ARRAY(draft->arena, struct placement, sources.count);
    for (size_t i = 0; problem->rules.is_output_only && i < sources.count; i++) {
        if (language_is_known_source(sources.items[i].path)) continue;
        draft->placements[i].is_left_out = true;
        draft_lose(draft, "the outputs in %s", path_name(sources.items[i].path));
    }
    return true;
}

/* The package */

/* The folder is temporary, and means nothing to the user. */
static const char *without_folder(const struct recheck *recheck, const char *text)
{
    struct arena *arena = recheck->draft->arena;
    const char *folder = str_format(arena, "%s/", path_display(arena, recheck->folder));
    return str_replace(arena, text, folder, "");
}

static bool find_origins(struct recheck *recheck)
{
    const struct draft *draft = recheck->draft;
    const struct test_cases *cases = &recheck->package.cases;
    recheck->origins = NEW_ARRAY(draft->arena, size_t, cases->count);
    for (size_t i = 0; i < cases->count; i++) {
        const char *name = without_folder(recheck, cases->items[i].input_path);
        const struct draft_file *file = draft_find(draft, name);
        if (!file || !file->input_of) return FAIL(draft->error, "%s is taken for a case", name);
        recheck->origins[i] = (size_t)(file->input_of - draft->problem->cases.items);
    }
    return true;
}

static bool open_package(struct recheck *recheck, const struct settings *settings)
{
    static const struct overrides none;
    struct draft *draft = recheck->draft;
    struct problem *package = &recheck->package;
    struct open_request request = {OPEN_TO_RECHECK, recheck->folder, NULL, &none};
    struct report unused = {0};
    if (!problem_open(draft->arena, &request, package, &unused, draft->error)) return false;
    if (!find_origins(recheck)) return false;
    return engine_open(draft->arena, package->name, &package->rules, &settings->engine,
                       &recheck->engine, draft->error);
}

static bool check_inputs(const struct recheck *recheck)
{
    struct arena *arena = recheck->draft->arena;
    struct verification found = {0};
    if (!verify_inputs(arena, &recheck->package, &recheck->engine, NULL, true, &found,
                       recheck->draft->error))
        return false;
    if (!found.faults.count) return true;
    strings_push(arena, &recheck->result->differences,
                 str_format(arena,
                            "in the package, %s\n`judge verify` tells if the problem is at fault",
                            without_folder(recheck, found.faults.items[0])));
    return true;
}

/* Comparing two runs */

static bool is_among(enum verdict verdict, unsigned set)
{
    return VERDICT_BIT(verdict) & set;
}

static bool is_nearly_late(const struct result *result)
{
    return result->verdict != VERDICT_TLE && 2 * result->outcome.cpu_us > result->limits.cpu_us;
}

/* Which limit a run meets first, and whether it just makes it, may differ from run to run. */
static bool is_down_to_measuring(const struct result *a, const struct result *b)
{
    unsigned both = VERDICT_BIT(a->verdict) | VERDICT_BIT(b->verdict);
    if (!(both & ~(unsigned)(SET_TLE | SET_MLE | SET_OLE))) return true;
    if (both == (SET_MLE | SET_RE)) return true;
    bool has_same_limit = a->limits.cpu_us == b->limits.cpu_us;
    return has_same_limit && both & SET_TLE && (is_nearly_late(a) || is_nearly_late(b));
}

/* Formats differ on whether a part of the points is a pass. The scores must still agree. */
static bool is_part_on_both(const struct result *a, const struct result *b)
{
    if (!is_among(a->verdict, SET_AC | SET_WA) || !is_among(b->verdict, SET_AC | SET_WA))
        return false;
    const struct result *rejected = a->verdict == VERDICT_WA ? a : b;
    return rejected->checker_share.value > 0 || rejected->checker_points.value > 0;
}

static void differ(const struct recheck *recheck, const struct run *run, const char *text)
{
    struct arena *arena = recheck->draft->arena;
    strings_push(arena, &recheck->result->differences,
                 str_format(arena, "%s %s", path_name(run->solution), text));
}

static const char *first_lines(const struct recheck *recheck, const char *text)
{
    if (!text || !*text) return "";
    return str_format(recheck->draft->arena, ": %.400s", without_folder(recheck, text));
}

/* Returns false once it has said why the runs cannot be compared further. */
static bool compare_cases(const struct recheck *recheck, const struct run *before,
                          const struct run *after)
{
    struct draft *draft = recheck->draft;
    for (size_t i = 0; i < after->results.count; i++) {
        const struct result *old = &before->results.items[recheck->origins[i]];
        const struct result *new = &after->results.items[i];
        if (old->verdict == new->verdict || !old->verdict || !new->verdict) continue;
        if (draft->problem->scoring.is_scored && is_part_on_both(old, new)) continue;
        const char *text =
            str_format(draft->arena, "gets %s on %s, and %s in the package",
                       verdict_name(old->verdict), old->name, verdict_name(new->verdict));
        if (is_down_to_measuring(old, new))
            draft_ask(draft, "check a close call at a limit: %s %s", path_name(before->solution),
                      text);
        else
            differ(recheck, before,
                   str_format(draft->arena, "%s%s", text,
                              first_lines(recheck, new->explanation.headline)));
        return false;
    }
    return true;
}

static void compare_runs(const struct recheck *recheck, const struct run *before,
                         const struct run *after)
{
    struct draft *draft = recheck->draft;
    bool is_scored = draft->problem->scoring.is_scored;
    bool has_results = before->results.count && after->results.count;
    if (has_results && !compare_cases(recheck, before, after)) return;
    if (is_scored && has_results &&
        fabs(before->score.value - after->score.value) > SCORE_TOLERANCE) {
        differ(recheck, before,
               str_format(draft->arena, "scores %g, and %g in the package", before->score.value,
                          after->score.value));
        return;
    }
    if (before->verdict == after->verdict) return;
    const char *text = str_format(draft->arena, "gets %s, and %s in the package",
                                  verdict_name(before->verdict), verdict_name(after->verdict));
    bool both_fail = verdict_is_failure(before->verdict) && verdict_is_failure(after->verdict);
    if (has_results && after->verdict != VERDICT_JE && (is_scored || both_fail))
        draft_lose(draft, "how cases make a verdict: with the same results, %s %s",
                   path_name(before->solution), text);
    else
        differ(recheck, before,
               str_format(draft->arena, "%s%s", text, first_lines(recheck, after->message)));
}

/* Its copy in the package, or else the original, as a contestant would paste it. */
static struct source source_for_package(const struct recheck *recheck, size_t index,
                                        struct strings headers)
{
    const struct draft *draft = recheck->draft;
    const char *name = draft->placements[index].name;
    struct source source = draft->problem->material.solutions.items[index].source;
    if (name) {
        struct source copy = {.path = path_join(draft->arena, recheck->folder, name)};
        return material_settings_for(&recheck->package.material, &copy);
    }
    struct strings folders = {0};
    strings_extend(draft->arena, &folders, source.include_folders);
    LIST_EACH (header, headers)
        strings_push(draft->arena, &folders, path_folder(draft->arena, *header));
    source.include_folders = folders;
    return source;
}

static bool check_solutions(const struct recheck *recheck)
{
    struct draft *draft = recheck->draft;
    struct linked_files linked;
    struct sources sources = {0};
    LIST(const struct run *) earlier = {0};
    if (!linked_list(draft, &linked)) return false;
    for (size_t i = 0; i < draft->problem->material.solutions.count; i++) {
        const struct run *run = &draft->runs[i];
        if (run->verdict == VERDICT_SKIP)
            draft_ask(draft, "try %s there: it cannot be judged here", path_name(run->solution));
        if (run->verdict == VERDICT_SKIP || draft->placements[i].is_left_out) continue;
        LIST_PUSH(draft->arena, &sources, source_for_package(recheck, i, linked.headers));
        LIST_PUSH(draft->arena, &earlier, run);
    }
    struct suite suite = {&recheck->package, .engine = &recheck->engine};
    const struct run *runs = judge_all(draft, &suite, sources);
    for (size_t i = 0; i < sources.count; i++) compare_runs(recheck, earlier.items[i], &runs[i]);
    recheck->result->compared_count = sources.count;
    return true;
}

bool recheck_package(struct draft *draft, const struct settings *settings, const char *folder,
                     struct recheck_result *result)
{
    struct recheck recheck = {draft, path_real(draft->arena, folder), .result = result};
    if (!open_package(&recheck, settings) || !check_inputs(&recheck))
        return DRAFT_REFUSE(draft, "the package does not work: %s",
                            without_folder(&recheck, draft->error->message));
    same_scoring_check(draft, &recheck.package, recheck.origins);
    return check_solutions(&recheck);
}
