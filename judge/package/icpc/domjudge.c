/* DOMjudge's two settings files, and its way to score, which reads the legacy keys otherwise. */
#include "package/icpc/icpc.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "model/score.h"
#include "package/common/settings.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { INI_MAX_BYTES = 64 * 1024, SEARCHED_BYTES = 1024 * 1024 };

/* Settings files */

/* The lines that say something, each a scalar. */
static struct node *load_lines(const struct icpc *icpc, const char *name)
{
    struct arena *arena = icpc->arena;
    struct node *root = NEW(arena, struct node);
    *root = (struct node){NODE_MAP, .file = icpc_path(icpc, name), .line = 1};
    const char *rest = bytes_skip_bom(file_read_head(arena, root->file, INI_MAX_BYTES)).data;
    for (int number = 1; *rest; number++) {
        size_t length = strcspn(rest, "\r\n");
        struct node line = {NODE_SCALAR, .file = root->file, .line = number};
        line.text = str_trim(arena, str_copy_bytes(arena, rest, length));
        if (!strchr(";#", *line.text)) LIST_PUSH(arena, &root->children, line);
        rest += length + (rest[length] != '\0') + str_starts_with(rest + length, "\r\n");
    }
    return root;
}

/* The values that matter are single words. */
static void keep_first_word(struct arena *arena, struct node *line, const char *value)
{
    struct strings words = str_split(arena, value, "=\"' \t");
    line->kind = words.count ? NODE_SCALAR : NODE_NULL;
    line->text = words.count ? words.items[0] : NULL;
}

static void split_at_equals(struct arena *arena, struct node *line)
{
    size_t length = strcspn(line->text, "= \t");
    char *key = str_copy_bytes(arena, line->text, length);
    for (char *letter = key; *letter; letter++) *letter = (char)tolower((unsigned char)*letter);
    line->key = key;
    keep_first_word(arena, line, line->text + length);
}

void icpc_load_domjudge_files(struct icpc *icpc)
{
    struct node *ini = load_lines(icpc, "domjudge-problem.ini");
    LIST_EACH (line, ini->children) split_at_equals(icpc->arena, line);
    icpc->ini = accounting_track(icpc->arena, &icpc->problem->documents, ini);
    node_settle_keys(ini,
                     "name short-name probid externalid color points allow_submit allow_judge");

    struct node *first = load_lines(icpc, ".timelimit")->children.items;
    if (first) keep_first_word(icpc->arena, first, first->text);
    icpc->timelimit = first;
}

/* Whose rules the package follows */

static bool file_names_score_file(const char *path)
{
    static const char name[] = "score.txt";
    LOCAL_ARENA(arena);
    struct bytes text = file_read_head(&arena, path, SEARCHED_BYTES);
    return memmem(text.data, text.length, name, strlen(name)) != NULL;
}

/* Headers do not count: Kattis's validate.h names the file whether or not it is written. */
static bool names_score_file(const char *path)
{
    LOCAL_ARENA(arena);
    struct strings files = {0};
    struct error ignored; /* building it will say why it cannot be read */
    if (!path_is_folder(path)) return file_names_score_file(path);
    folder_list_files(&arena, path, &files, &ignored);
    LIST_EACH (file, files)
        if (!icpc_is_leftover(*file) && file_names_score_file(path_join(&arena, path, *file)))
            return true;
    return false;
}

static bool validator_gives_scores(const struct rules *rules)
{
    LIST_EACH (checker, rules->checkers)
        if (names_score_file(checker->path)) return true;
    return rules->interactor.path && names_score_file(rules->interactor.path);
}

static bool is_beyond_domjudge(const struct group_scoring *rules)
{
    return rules->uses_grader || rules->passes_if_any_does ||
           rules->verdict_rule == RULE_ALWAYS_ACCEPT;
}

static bool could_be_domjudge(const struct icpc *icpc)
{
    const struct problem *problem = icpc->problem;
    if (!icpc->is_legacy || !problem->scoring.is_scored || icpc->has_custom_scores) return false;
    LIST_EACH (group, problem->groups)
        if (is_beyond_domjudge(&group->scoring)) return false;
    return !is_beyond_domjudge(&problem->scoring.root);
}

/* Without one, DOMjudge would give no points at all. */
static bool states_accept_score(const struct icpc *icpc)
{
    LIST_EACH (settings, icpc->group_settings)
        if (node_peek(*settings, "accept_score")) return true;
    return false;
}

static double full_score(const struct problem *problem)
{
    LOCAL_ARENA(arena);
    struct run run = {0};
    LIST_EACH (test_case, problem->cases)
        LIST_PUSH(&arena, &run.results, (struct result){test_case->name, .verdict = VERDICT_AC});
    score_run(&arena, problem, &run);
    return run.score.value;
}

/* Its rules */

/* No key is inherited, and the first failure gives the verdict. */
static void set_own_rules(const struct node *settings, struct group_scoring *rules)
{
    const struct node *on_reject = node_peek(settings, "on_reject");
    rules->stops_at_failure = settings && !(on_reject && str_equal(on_reject->text, "continue"));
    rules->verdict_rule = RULE_FIRST_FAILURE;
    if (!node_peek(settings, "grader_flags")) rules->aggregation = AGGREGATE_SUM;
}

static bool set_domjudge_rules(const struct icpc *icpc)
{
    struct problem *problem = icpc->problem;
    LIST_EACH (test_case, problem->cases) {
        test_case->points = test_case->failure_points = 0;
        test_case->score_contract = SCORE_ANY;
    }
    problem->rules.points.allows_negative = false;
    set_own_rules(icpc->data_settings, &problem->scoring.root);
    for (size_t i = 0; i < problem->groups.count; i++) {
        struct group *group = &problem->groups.items[i];
        const struct node *settings = icpc->group_settings.items[i];
        const struct node *points = node_peek(settings, "accept_score");
        set_own_rules(settings, &group->scoring);
        group->scoring.flat_points.is_known = points != NULL;
        if (!node_number(points, &group->scoring.flat_points.value, icpc->error)) return false;
        if (group->has_parent)
            problem->groups.items[group->parent].scoring.flat_points = (struct score){0};
        /* Only a folder with settings is a group there. */
        group->scoring.is_ignored |= !settings && str_equal(group->name, "sample");
    }
    return true;
}

/* Why the package is taken for one of DOMjudge's, or NULL. */
static const char *evidence_of_domjudge(const struct icpc *icpc)
{
    struct score tagged = icpc->best_tagged_score;
    if (validator_gives_scores(&icpc->problem->rules))
        return "its validator writes score.txt without `validation: custom score`";
    if (!tagged.is_known || !states_accept_score(icpc)) return NULL;
    bool fits_legacy = fabs(tagged.value - full_score(icpc->problem)) <= SCORE_TOLERANCE;
    return fits_legacy ? NULL : "its submissions have @EXPECTED_SCORE@ tags";
}

/* Whether some group would earn its accept_score once for each case. */
static bool adds_up_accept_scores(const struct icpc *icpc)
{
    const struct problem *problem = icpc->problem;
    for (size_t i = 1; i < problem->cases.count; i++) {
        size_t group = problem->cases.items[i].group;
        bool adds = problem->groups.items[group].scoring.aggregation == AGGREGATE_SUM;
        bool has_several = group == problem->cases.items[i - 1].group;
        if (adds && has_several && node_peek(icpc->group_settings.items[group], "accept_score"))
            return true;
    }
    return false;
}

bool icpc_choose_scoring(struct icpc *icpc)
{
    struct diagnostics *diagnostics = &icpc->problem->diagnostics;
    if (!could_be_domjudge(icpc)) return true;
    const char *evidence = evidence_of_domjudge(icpc);
    if (evidence) {
        diagnostics_notice(diagnostics, "%s: taken to be scored by DOMjudge's rules, as %s",
                           icpc->problem->name, evidence);
        return set_domjudge_rules(icpc);
    }
    if (icpc->ini->children.count && !icpc->best_tagged_score.is_known &&
        adds_up_accept_scores(icpc))
        diagnostics_warn(diagnostics, icpc->ini->file, 0,
                         "`accept_score` is paid for each case, as the format says, and not once "
                         "for its group, as on DOMjudge; an @EXPECTED_SCORE@ tag in an accepted "
                         "submission tells which is meant");
    return true;
}
