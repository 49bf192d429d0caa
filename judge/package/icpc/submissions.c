/* The jury's solutions, with what their folders expect. */
#include "package/icpc/icpc.h"

#include "base/path.h"

#include <string.h>

struct submission_reader {
    struct icpc *icpc;
    const struct node *rules;        /* submissions.yaml */
    const struct node *entry_points; /* DOMjudge's submissions.json */
    struct strings paths;            /* of those that were added, below submissions/ */
};

/* The legacy folders, in the order in which they are shown. */
static const struct {
    const char *word;
    enum verdict verdict;
} legacy_folders[] = {
    {"accepted", VERDICT_AC},       {"partially_accepted", VERDICT_AC},
    {"wrong_answer", VERDICT_WA},   {"time_limit_exceeded", VERDICT_TLE},
    {"run_time_error", VERDICT_RE},
};

enum { LEGACY_FOLDERS = COUNT_OF(legacy_folders) };

static size_t rank_of(const char *folder)
{
    size_t rank = 0;
    while (rank < LEGACY_FOLDERS && !str_equal(folder, legacy_folders[rank].word)) rank++;
    return rank;
}

static int compare_folders(const void *a, const void *b)
{
    const char *x = *(const char *const *)a, *y = *(const char *const *)b;
    return rank_of(x) != rank_of(y) ? (int)rank_of(x) - (int)rank_of(y) : strcmp(x, y);
}

/* In the order in which reports show them. */
static void expect_by_folder_and_tags(struct icpc *icpc, const char *folder,
                                      struct solution *solution)
{
    struct arena *arena = icpc->arena;
    const struct scoring *scoring = &icpc->problem->scoring;
    size_t rank = rank_of(folder);
    unsigned of_folder = rank < LEGACY_FOLDERS ? VERDICT_BIT(legacy_folders[rank].verdict) : 0;
    /* Legacy packages were vetted by the verdict of the whole run, and not case by case. */
    bool is_partial = str_equal(folder, "partially_accepted");
    bool is_vetted_whole = icpc->is_legacy || (is_partial && icpc->has_legacy_groups);
    icpc_add_tags(icpc, of_folder, is_vetted_whole, solution);

    struct expectation partial = {.is_partial = true};
    if (is_partial && scoring->objective == OBJECTIVE_MAX)
        LIST_PUSH(arena, &solution->expectations, partial);

    struct expectation all_pass = {.permitted = VERDICT_BIT(VERDICT_AC), .bound = BOUND_LOWER};
    if (icpc->is_legacy && scoring->is_scored && str_equal(folder, "accepted"))
        LIST_PUSH(arena, &solution->expectations, all_pass);
}

static bool read_entry_point(const struct submission_reader *reader, const char *below,
                             struct source *source)
{
    const struct node *entry = node_get(reader->entry_points, below);
    if (!entry)
        entry = node_get(reader->entry_points, str_format(reader->icpc->arena, "%s/", below));
    node_settle_keys(entry, "team");
    return node_string(node_get(entry, "entry_point"), &source->entry_point, reader->icpc->error);
}

static bool add_submission(struct submission_reader *reader, const char *folder, const char *name)
{
    struct icpc *icpc = reader->icpc;
    const char *path = path_join(icpc->arena, folder, name);
    const char *below = path_join(icpc->arena, "submissions", path);
    if (icpc_is_leftover(name)) {
        icpc_skip(icpc, below, "it is no source");
        return true;
    }
    struct solution solution = {.source = icpc_source(icpc, below)};
    expect_by_folder_and_tags(icpc, folder, &solution);
    if (!read_entry_point(reader, below, &solution.source)) return false;
    if (!icpc_add_expectations(icpc, reader->rules, path, &solution)) return false;
    if (!solution.expectations.count)
        icpc_skip(icpc, below, "its verdict is not checked, as the package expects none");
    bool minimises = icpc->problem->scoring.objective == OBJECTIVE_MIN;
    if (minimises && str_equal(folder, "partially_accepted"))
        icpc_skip(icpc, below, "its score is not checked, as the objective is `min`");
    strings_push(icpc->arena, &reader->paths, path);
    LIST_PUSH(icpc->arena, &icpc->problem->material.solutions, solution);
    return true;
}

static bool add_folder(struct submission_reader *reader, const char *folder)
{
    const char *below = path_join(reader->icpc->arena, "submissions", folder);
    struct strings names;
    if (!path_is_folder(icpc_path(reader->icpc, below)) && !str_equal(folder, "submissions.yaml"))
        icpc_skip(reader->icpc, below, "a submission belongs in a folder such as accepted/");
    if (!icpc_list(reader->icpc, below, &names)) return false;
    LIST_EACH (name, names)
        if (!add_submission(reader, folder, *name)) return false;
    return true;
}

bool icpc_add_submissions(struct icpc *icpc)
{
    struct submission_reader reader = {.icpc = icpc};
    struct strings folders;
    if (!icpc_load_yaml(icpc, "submissions/submissions.yaml", &reader.rules)) return false;
    if (!icpc_load_yaml(icpc, "submissions.json", &reader.entry_points)) return false;
    if (!icpc_list(icpc, "submissions", &folders)) return false;
    LIST_SORT(&folders, compare_folders);
    LIST_EACH (folder, folders)
        if (!add_folder(&reader, *folder)) return false;
    if (reader.paths.count && !str_starts_with(reader.paths.items[0], "accepted/"))
        icpc_skip(icpc, "submissions/accepted", "there are none, so no answer is checked");
    return icpc_check_rules_apply(icpc, reader.rules, reader.paths);
}
