/* Luogu's test data: numbered files, and a config.yml whose keys are their names. */
#include "package/common/format.h"

#include "base/file.h"
#include "base/path.h"
#include "package/common/naming.h"
#include "package/common/settings.h"
#include "package/common/subtasks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char library_name[] = "interactive_lib.cpp";

static bool recognises(const char *folder)
{
    LOCAL_ARENA(arena);
    if (folder_has(folder, library_name)) return true;
    struct strings keys = settings_keys(&arena, path_join(&arena, folder, "config.yml"));
    LIST_EACH (key, keys)
        if (*path_suffix(*key) && naming_read(&arena, *key).role >= ROLE_INPUT) return true;
    return false;
}

static bool talks_to_solution(const char *checker)
{
    LOCAL_ARENA(arena);
    return checker && strstr(file_read_head(&arena, checker, MIB).data, "registerInteraction");
}

/* A library with code in it is compiled with the solution. An empty one says that checker.cpp is
 * an interactor; beside any other, only its own source tells. */
static bool add_programs(struct arena *arena, struct problem *problem, struct error *error)
{
    enum { HEAD_BYTES = 4096 };
    struct listing listing;
    struct source checker = {0};
    if (!listing_read(arena, problem->folder, &listing, error)) return false;
    if (!listing_find_program(arena, &listing, "checker", &checker.path, error)) return false;
    if (strings_contain(listing.files, library_name)) {
        const char *library = path_join(arena, problem->folder, library_name);
        struct bytes head = bytes_skip_bom(file_read_head(arena, library, HEAD_BYTES));
        bool has_code = *str_trim(arena, head.data);
        problem->rules.is_interactive = !has_code || talks_to_solution(checker.path);
        if (has_code) strings_push(arena, &problem->rules.solution_additions.added_files, library);
    }
    if (problem->rules.is_interactive)
        problem->rules.interactor = checker;
    else if (checker.path)
        LIST_PUSH(arena, &problem->rules.checkers, checker);
    return true;
}

struct entry {
    const char *file;
    const struct node *node;
};

struct entries {
    struct entry *items;
    size_t count, capacity;
};

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const struct entry *)a)->file, ((const struct entry *)b)->file);
}

static bool read_entries(struct arena *arena, struct problem *problem, struct entries *entries,
                         struct error *error)
{
    const char *folder = problem->folder;
    if (!folder_has(folder, "config.yml")) return true;
    const struct node *root =
        settings_load(arena, problem, path_join(arena, folder, "config.yml"), error);
    if (!root) return false;
    if (!node_is_map(root, error)) return false;
    LIST_EACH (node, root->children) {
        if (node->kind != NODE_NULL && !node_is_map(node, error)) return false;
        settings_warn_unknown(&problem->diagnostics, node,
                              "timeLimit memoryLimit score subtaskId isPretest");
        node_settle_keys(node, "isPretest"); /* in the end every case is judged */
        LIST_PUSH(arena, entries, (struct entry){node->key, node});
    }
    LIST_SORT(entries, compare_entries);
    return true;
}

/* The file's entry, which is struck off, or NULL. */
static const struct node *take_entry(struct entries entries, const char *file)
{
    if (!file || !entries.count) return NULL;
    struct entry *entry = bsearch(&(struct entry){.file = file}, entries.items, entries.count,
                                  sizeof *entry, compare_entries);
    if (!entry) return NULL;
    const struct node *node = entry->node;
    entry->node = NULL;
    return node;
}

static void warn_of_conflicts(struct problem *problem, const struct node *of_input,
                              const struct node *of_answer)
{
    if (!of_answer) return;
    LIST_EACH (setting, of_answer->children) {
        const struct node *winner = node_peek(of_input, setting->key);
        if (!winner || str_equal(winner->text, setting->text)) continue;
        settings_warn(&problem->diagnostics, setting, "is ignored, as the input's entry differs");
    }
}

static bool apply_entry(const struct node *node, struct subtask_case *found, int64_t *id,
                        struct error *error)
{
    if (!node_duration(node_get(node, "timeLimit"), MILLISECOND, &found->limits.cpu_us, error))
        return false;
    if (!node_size(node_get(node, "memoryLimit"), KIB, &found->limits.memory_bytes, error))
        return false;
    if (!subtasks_read_points(node_get(node, "score"), &found->points, error)) return false;
    return node_integer(node_get(node, "subtaskId"), 0, MAX_SUBTASKS - 1, id, error);
}

static bool read_subtasks(struct arena *arena, struct problem *problem, struct subtasks *subtasks,
                          struct error *error)
{
    struct entries entries = {0};
    struct pairs pairs;
    if (!read_entries(arena, problem, &entries, error)) return false;
    if (!subtasks_find_pairs(arena, problem, &pairs, error)) return false;
    LIST_EACH (pair, pairs) {
        struct subtask_case found = subtasks_case_of(arena, problem, pair, problem->limits);
        struct subtask model = {0};
        const struct node *of_input = take_entry(entries, pair->input);
        const struct node *of_answer = take_entry(entries, pair->answer);
        warn_of_conflicts(problem, of_input, of_answer);
        if (!apply_entry(of_answer, &found, &model.id, error)) return false;
        if (!apply_entry(of_input, &found, &model.id, error)) return false;
        struct subtask *subtask = subtasks_get(arena, subtasks, model);
        LIST_PUSH(arena, &subtask->cases, found);
    }
    LIST_EACH (entry, entries)
        if (entry->node)
            return NODE_FAIL(error, entry->node,
                             "no case has this file; add it or remove the entry");
    return true;
}

/* The site keeps how a subtask combines its cases, and the file does not. The minimum is usual,
 * but scores that add up to 100 were meant to be added. */
static void choose_aggregation(struct problem *problem, struct subtasks subtasks)
{
    double sum = 0;
    LIST_EACH (subtask, subtasks) {
        LIST_EACH (found, subtask->cases) {
            sum += found->points.value;
            bool is_lower = found->points.is_known && found->points.value < subtask->points.value;
            if (!subtask->points.is_known || is_lower) subtask->points = found->points;
        }
    }
    bool is_whole = subtasks.count == 1 && subtasks.items[0].points.value < FULL_SCORE;
    bool adds_up = is_whole || fabs(sum - FULL_SCORE) < 1e-6;
    LIST_EACH (subtask, subtasks) {
        subtask->aggregation = adds_up ? AGGREGATE_SUM : AGGREGATE_MIN;
        if (adds_up) subtask->points = (struct score){true, is_whole ? FULL_SCORE : 0};
    }
    if (subtasks.count < 2 && adds_up) return;
    diagnostics_warn(&problem->diagnostics, problem->folder, 0,
                     "Luogu's data does not say how a subtask is scored; taking the %s of its "
                     "cases, which is a guess",
                     adds_up ? "sum" : "minimum");
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    struct subtasks subtasks = {0};
    problem->limits.cpu_us = SECOND;
    problem->limits.memory_bytes = 128 * MIB;
    problem->rules.points = (struct point_policy){.scale = POINTS_FRACTION, .refuses_excess = true};
    if (!add_programs(arena, problem, error)) return false;
    if (!read_subtasks(arena, problem, &subtasks, error)) return false;
    choose_aggregation(problem, subtasks);
    return subtasks_add(arena, problem, subtasks, error);
}

const struct format format_luogu = {"luogu", recognises, load};
