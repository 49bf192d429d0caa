/* The jury's solutions, with what their folders and tags expect. */
#include "package/icpc/icpc.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"

#include <string.h>
#include <strings.h>

#define ANY_VERDICT (VERDICT_BIT(VERDICT_JE) - VERDICT_BIT(VERDICT_AC))

enum { TAGGED_MAX_BYTES = 256 * 1024 };

struct submission_reader {
    struct icpc *icpc;
    const struct node *rules;        /* submissions.yaml */
    const struct node *entry_points; /* DOMjudge's submissions.json */
    struct strings paths;            /* of those that were added, below submissions/ */
};

/* The legacy folders, in the order in which they are shown, and DOMjudge's words for verdicts. */
static const struct {
    const char *word;
    enum verdict verdict;
} verdict_words[] = {
    {"accepted", VERDICT_AC},
    {"partially_accepted", VERDICT_AC},
    {"wrong_answer", VERDICT_WA},
    {"time_limit_exceeded", VERDICT_TLE},
    {"run_time_error", VERDICT_RE},
    {"correct", VERDICT_AC},
    {"timelimit", VERDICT_TLE},
    {"run_error", VERDICT_RE},
    {"rte", VERDICT_RE},
    {"compiler_error", VERDICT_CE},
    {"no_output", VERDICT_WA},
    {"output_limit", VERDICT_OLE},
};

enum { LEGACY_FOLDERS = 5 };

static size_t rank_of(const char *folder)
{
    size_t rank = 0;
    while (rank < LEGACY_FOLDERS && !str_equal(folder, verdict_words[rank].word)) rank++;
    return rank;
}

static int compare_folders(const void *a, const void *b)
{
    const char *x = *(const char *const *)a, *y = *(const char *const *)b;
    return rank_of(x) != rank_of(y) ? (int)rank_of(x) - (int)rank_of(y) : strcmp(x, y);
}

/* Tags */

static unsigned verdicts_of_word(struct arena *arena, const char *word)
{
    enum verdict verdict;
    word = str_replace(arena, word, "-", "_");
    for (size_t i = 0; i < COUNT_OF(verdict_words); i++)
        if (strcasecmp(word, verdict_words[i].word) == 0)
            return VERDICT_BIT(verdict_words[i].verdict);
    if (strcasecmp(word, "check_manually") == 0) return ANY_VERDICT;
    return verdict_parse(word, &verdict) ? VERDICT_BIT(verdict) : 0;
}

static struct strings files_of(struct arena *arena, const char *path)
{
    struct strings names, files = {0};
    struct error ignored; /* building it will say why it cannot be read */
    if (!path_is_folder(path)) strings_push(arena, &files, path);
    if (files.count) return files;
    if (!folder_list_files(arena, path, &names, &ignored)) return files;
    LIST_EACH (name, names) strings_push(arena, &files, path_join(arena, path, *name));
    return files;
}

/* The words after the tag, to the end of its line. */
static struct strings find_tag(struct arena *arena, struct strings files, const char *tag)
{
    LIST_EACH (file, files) {
        LOCAL_ARENA(local);
        const char *found = strcasestr(file_read_head(&local, *file, TAGGED_MAX_BYTES).data, tag);
        if (!found) continue;
        found += strlen(tag);
        return str_split(arena, str_copy_bytes(&local, found, strcspn(found, "\r\n")), ":, \t*/");
    }
    return (struct strings){0};
}

static unsigned expected_results(const struct icpc *icpc, struct strings files, const char *path)
{
    struct strings words = find_tag(icpc->arena, files, "@EXPECTED_RESULTS@:");
    if (!words.count) words = find_tag(icpc->arena, files, "@EXPECTED_SCORE@:");
    unsigned verdicts = 0;
    LIST_EACH (word, words) {
        unsigned named = verdicts_of_word(icpc->arena, *word);
        if (!named)
            diagnostics_warn(&icpc->problem->diagnostics, path, 0,
                             "its tag names \"%.80s\", which is no verdict", *word);
        verdicts |= named;
    }
    return verdicts;
}

/* One verdict for each group directly in secret/. */
static void add_expected_grades(const struct icpc *icpc, struct strings files,
                                struct solution *solution)
{
    struct strings words = find_tag(icpc->arena, files, "@EXPECTED_GRADES@"), groups = {0};
    if (!words.count) return;
    LIST_EACH (group, icpc->problem->groups)
        if (str_equal(path_folder(icpc->arena, group->name), "secret"))
            strings_push(icpc->arena, &groups, group->name);
    bool is_usable = words.count == groups.count;
    LIST_EACH (word, words) is_usable = is_usable && verdicts_of_word(icpc->arena, *word);
    if (!is_usable) {
        diagnostics_warn(&icpc->problem->diagnostics, solution->source.path, 0,
                         "@EXPECTED_GRADES@ is ignored; it needs a verdict for each of %zu groups",
                         groups.count);
        return;
    }
    for (size_t i = 0; i < groups.count; i++) {
        struct expectation grade = {.scope = SCOPE_GROUP, .subset = groups.items[i]};
        grade.verdicts = verdicts_of_word(icpc->arena, words.items[i]);
        LIST_PUSH(icpc->arena, &solution->expectations, grade);
    }
}

/* Submissions */

/* Legacy packages were vetted by the verdict of the whole run, and not case by case. */
static unsigned verdicts_of_run(const struct icpc *icpc, const char *folder, struct strings files,
                                const char *path)
{
    size_t rank = rank_of(folder);
    if (rank == LEGACY_FOLDERS) return expected_results(icpc, files, path);
    bool is_partial = str_equal(folder, "partially_accepted");
    bool is_vetted_whole = icpc->is_legacy || (is_partial && icpc->has_legacy_groups);
    return is_vetted_whole ? VERDICT_BIT(verdict_words[rank].verdict) : 0;
}

/* In the order in which reports show them. */
static void expect_by_folder_and_tags(const struct icpc *icpc, const char *folder,
                                      struct solution *solution)
{
    struct arena *arena = icpc->arena;
    const struct scoring *scoring = &icpc->problem->scoring;
    const char *path = solution->source.path;
    struct strings files = files_of(arena, path);

    struct expectation whole = {.verdicts = verdicts_of_run(icpc, folder, files, path)};
    if (whole.verdicts) LIST_PUSH(arena, &solution->expectations, whole);
    add_expected_grades(icpc, files, solution);

    struct expectation partial = {.is_partial = true};
    if (str_equal(folder, "partially_accepted") && scoring->objective == OBJECTIVE_MAX)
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
