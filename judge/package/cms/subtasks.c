/* Turns a CMS task's numbered cases and its `score_type` into the problem's cases and groups. */
#include "package/cms/cms.h"

#include "base/path.h"
#include "package/common/settings.h"
#include "package/common/subtasks.h"

#include <regex.h>
#include <string.h>

enum { MAX_PATTERN_BYTES = 8 * CMS_MAX_CASES, MAX_PATTERN_BRACKETS = 100 };

/* The first two of each kind are CMS's spelling and task-maker's. */
static const char *const score_types[] = {"Sum", "sum", "GroupMin", "min", "GroupMul", NULL};
enum { FIRST_GROUP_TYPE = 2, TYPE_PRODUCT = 4 };

/* Files */

static const char *file_of_case(const struct cms *cms, const char *kind, size_t number)
{
    return cms_path(cms, str_format(cms->arena, "%s/%s%zu.txt", kind, kind, number));
}

/* `n_input` counts the cases where no plan does, or where it comes with a score type. */
static bool count_cases(struct cms *cms, bool overrides_plan)
{
    const struct node *stated = node_get(cms->root, "n_input");
    int64_t count = (int64_t)cms->cases.count;
    while (!cms->cases.count && count <= CMS_MAX_CASES &&
           path_exists(file_of_case(cms, "input", (size_t)count)))
        count++;
    if (!node_integer(stated, 0, CMS_MAX_CASES, &count, cms->error)) return false;
    if (count > CMS_MAX_CASES)
        return FAIL(cms->error, "%s: a task may have at most %d cases", cms_path(cms, "input"),
                    CMS_MAX_CASES);
    if (cms->cases.count && (size_t)count != cms->cases.count && !overrides_plan)
        return NODE_FAIL(cms->error, stated, "differs from the %zu cases that gen/ lists",
                         cms->cases.count);
    while (cms->cases.count < (size_t)count)
        LIST_PUSH(cms->arena, &cms->cases, (struct cms_case){0});
    cms->cases.count = (size_t)count;

    const char *next = file_of_case(cms, "input", cms->cases.count);
    if (path_exists(next))
        diagnostics_warn(&cms->problem->diagnostics, next, 0,
                         "is left out, as the task counts %zu cases", cms->cases.count);
    return true;
}

/* A file in input/ is what CMS would take, so it comes before the way to make it. */
static bool find_input(const struct cms *cms, size_t number, struct test_case *test_case)
{
    const struct cms_case *listed = &cms->cases.items[number];
    test_case->input_path = file_of_case(cms, "input", number);
    if (path_is_file(test_case->input_path)) return true;
    if (listed->origin.generator.path) {
        test_case->origin = &listed->origin;
        return true;
    }
    if (listed->copied) test_case->input_path = listed->copied;
    if (path_is_file(test_case->input_path)) return true;
    if (listed->copied) return FAIL(cms->error, "%s: %s is missing", listed->place, listed->copied);
    return FAIL(cms->error, "%s: is missing, and gen/ has no generator for it; restore it",
                test_case->input_path);
}

static bool find_answer(const struct cms *cms, size_t number, struct test_case *test_case)
{
    static const struct origin answered_by_reference;
    const char *answer = file_of_case(cms, "output", number);
    if (path_is_file(answer) && !test_case->origin) test_case->answer_path = answer;
    if (test_case->answer_path || cms->problem->rules.is_interactive) return true;
    if (!test_case->origin) test_case->origin = &answered_by_reference;
    if (cms->problem->material.reference.path) return true;
    return FAIL(cms->error, "%s: is missing, and there is no sol/solution.* to write it", answer);
}

/* `score_type_parameters` */

/* Python's patterns, as far as POSIX has them. Counted repeats could take any amount of memory. */
static bool compile_pattern(struct arena *arena, const char *pattern, regex_t *compiled)
{
    size_t brackets = 0;
    pattern = str_replace(arena, str_replace(arena, pattern, "\\d", "[0-9]"), "(?:", "(");
    for (const char *at = pattern; *at; at++) brackets += strchr("(*+?", *at) != NULL;
    if (strlen(pattern) > MAX_PATTERN_BYTES || brackets > MAX_PATTERN_BRACKETS) return false;
    if (strpbrk(pattern, "\\{")) return false;
    return regcomp(compiled, str_format(arena, "^(%s)", pattern), REG_EXTENDED | REG_NOSUB) == 0;
}

static bool take_matching(const struct cms *cms, const struct node *pattern,
                          struct cms_subtask *subtask)
{
    LOCAL_ARENA(arena);
    regex_t compiled;
    if (!compile_pattern(&arena, pattern->text, &compiled))
        return NODE_FAIL(cms->error, pattern,
                         "is no pattern that is understood here; list the cases, as in 000|001");
    for (size_t i = 0; i < cms->cases.count; i++)
        if (regexec(&compiled, str_format(&arena, "%03zu", i), 0, NULL, 0) == 0)
            LIST_PUSH(cms->arena, &subtask->cases, i);
    regfree(&compiled);
    return true;
}

/* The tree does not keep quotes, so 003 is told from 3 by its zeros, and by its company. */
static bool has_only_counts(const struct node *list)
{
    LIST_EACH (entry, list->children) {
        const char *text = entry->children.count > 1 ? entry->children.items[1].text : NULL;
        int64_t count;
        if (!text || *text == '0' || !parse_integer(text, &count)) return false;
    }
    return true;
}

static bool take_next(const struct cms *cms, const struct node *stated, size_t *taken,
                      struct cms_subtask *subtask)
{
    int64_t count = 0, left = (int64_t)(cms->cases.count - *taken);
    if (!node_integer(stated, 0, left, &count, cms->error)) return false;
    while (count--) LIST_PUSH(cms->arena, &subtask->cases, (*taken)++);
    return true;
}

/* As task-maker writes it. */
static bool read_named_cases(struct cms *cms, const struct node *entry, struct cms_subtask *subtask)
{
    const struct node *names = node_get(entry, "testcases");
    struct score points = {0};
    if (!subtasks_read_points(node_get(entry, "max_score"), &points, cms->error)) return false;
    if (!names || !points.is_known)
        return NODE_FAIL(cms->error, entry, "needs `max_score` and `testcases`");
    if (!settings_is_list(names, cms->error)) return false;
    node_settle_keys(entry, "always_show_testcases");
    subtask->points = points.value;
    LIST_EACH (name, names->children) {
        int64_t number = 0;
        if (!node_integer(name, 0, (int64_t)cms->cases.count - 1, &number, cms->error))
            return false;
        LIST_PUSH(cms->arena, &subtask->cases, (size_t)number);
    }
    return true;
}

static bool read_subtask(struct cms *cms, const struct node *entry, size_t *taken,
                         struct cms_subtask *subtask)
{
    struct score points = {0};
    const char *text = NULL;
    subtask->place = settings_place(cms->arena, entry);
    if (entry->kind == NODE_MAP) return read_named_cases(cms, entry, subtask);
    if (entry->kind != NODE_LIST || entry->children.count < 2)
        return NODE_FAIL(cms->error, entry, "expected [POINTS, COUNT] or [POINTS, PATTERN]");
    const struct node *members = &node_mark(entry)->children.items[1];
    if (!subtasks_read_points(&entry->children.items[0], &points, cms->error)) return false;
    if (!node_string(members, &text, cms->error)) return false;
    subtask->points = points.value;
    return taken ? take_next(cms, members, taken, subtask) : take_matching(cms, members, subtask);
}

/* They keep the names that the plan gave them, if they are as many. */
static bool read_subtasks(struct cms *cms, const struct node *list)
{
    if (!settings_is_list(list, cms->error)) return false;
    if (!list->children.count || list->children.count > CMS_MAX_SUBTASKS)
        return NODE_FAIL(cms->error, list, "needs from 1 to %d subtasks", CMS_MAX_SUBTASKS);
    const struct cms_subtask *planned =
        cms->subtasks.count == list->children.count ? cms->subtasks.items : NULL;
    size_t taken = 0, *counter = has_only_counts(list) ? &taken : NULL;
    memset(&cms->subtasks, 0, sizeof cms->subtasks);
    LIST_EACH (entry, list->children) {
        struct cms_subtask subtask = {.name = planned ? planned[cms->subtasks.count].name : NULL};
        if (!read_subtask(cms, entry, counter, &subtask)) return false;
        LIST_PUSH(cms->arena, &cms->subtasks, subtask);
    }
    return true;
}

/* Groups */

static bool add_case(const struct cms *cms, size_t number, size_t group, double points)
{
    struct problem *problem = cms->problem;
    const char *folder = problem->groups.items[group].name;
    const char *name = str_format(cms->arena, "%s%s%03zu", folder, *folder ? "/" : "", number);
    if (problem->cases.count == CMS_MAX_MEMBERS)
        return FAIL(cms->error, "%s: its subtasks hold more than %d cases in all", problem->folder,
                    CMS_MAX_MEMBERS);
    struct test_case *added = problem_add_case_to(cms->arena, problem, group, name, NULL, NULL);
    added->points = points;
    cms_add_validator_args(cms, group, added);
    return find_input(cms, number, added) && find_answer(cms, number, added);
}

static bool add_lone_cases(const struct cms *cms, const struct node *each)
{
    struct score total = {true, FULL_SCORE}, points = {0};
    if (!subtasks_read_points(node_get(cms->root, "total_value"), &total, cms->error)) return false;
    if (!subtasks_read_points(each, &points, cms->error)) return false;
    if (!points.is_known && cms->cases.count) points.value = total.value / (double)cms->cases.count;
    for (size_t i = 0; i < cms->cases.count; i++)
        if (!add_case(cms, i, problem_group(cms->arena, cms->problem, ""), points.value))
            return false;
    return true;
}

/* Marks the subtask, and those that it includes at any remove. */
static bool mark_included(const struct cms *cms, size_t index, bool *is_marked)
{
    const struct cms_subtask *subtask = &cms->subtasks.items[index];
    if (is_marked[index]) return true;
    is_marked[index] = true;
    LIST_EACH (name, subtask->included) {
        bool is_known = false;
        for (size_t i = 0; i < cms->subtasks.count; i++) {
            if (!str_equal(*name, "*") && !str_equal(*name, cms->subtasks.items[i].name)) continue;
            is_known = true;
            if (!mark_included(cms, i, is_marked)) return false;
        }
        if (!is_known)
            return FAIL(cms->error, "%s: this subtask depends on `%.80s`, which names none",
                        subtask->place, *name);
    }
    return true;
}

static bool list_members(const struct cms *cms, struct arena *arena, size_t index, bool **is_member)
{
    bool *is_marked = NEW_ARRAY(arena, bool, cms->subtasks.count);
    *is_member = NEW_ARRAY(arena, bool, cms->cases.count);
    if (!mark_included(cms, index, is_marked)) return false;
    for (size_t i = 0; i < cms->subtasks.count; i++)
        LIST_EACH (number, cms->subtasks.items[i].cases) (*is_member)[*number] |= is_marked[i];
    return true;
}

static bool add_group(const struct cms *cms, size_t index, enum aggregation aggregation,
                      bool *is_used)
{
    LOCAL_ARENA(arena);
    struct problem *problem = cms->problem;
    const struct cms_subtask *subtask = &cms->subtasks.items[index];
    struct group group = {.name = subtask->name, .scoring.aggregation = aggregation};
    if (!group.name || !*group.name) group.name = str_format(cms->arena, "subtask%zu", index + 1);
    if (problem_find_group(problem, group.name))
        return FAIL(cms->error, "%s: an earlier subtask is named `%.80s` too", subtask->place,
                    group.name);
    LIST_PUSH(cms->arena, &problem->groups, group);

    bool *is_member;
    size_t count = 0;
    if (!list_members(cms, &arena, index, &is_member)) return false;
    for (size_t i = 0; i < cms->cases.count; i++) count += is_member[i];
    if (!count) return FAIL(cms->error, "%s: this subtask has no cases", subtask->place);
    double points = subtask->points / (aggregation == AGGREGATE_SUM ? (double)count : 1);
    for (size_t i = 0; i < cms->cases.count; i++) {
        if (!is_member[i]) continue;
        if (!add_case(cms, i, index, points)) return false;
        problem->cases.items[problem->cases.count - 1].is_included = is_used[i];
        problem->has_linked_cases |= is_used[i];
        is_used[i] = true;
    }
    return true;
}

static bool add_groups(const struct cms *cms, enum aggregation aggregation)
{
    bool *is_used = NEW_ARRAY(cms->arena, bool, cms->cases.count);
    for (size_t i = 0; i < cms->subtasks.count; i++)
        if (!add_group(cms, i, aggregation, is_used)) return false;
    for (size_t i = 0; i < cms->cases.count; i++) {
        if (is_used[i]) continue;
        diagnostics_warn(&cms->problem->diagnostics, cms->root->file, 0,
                         "cases that are in no subtask are left out, such as %03zu", i);
        break;
    }
    return true;
}

bool cms_add_cases(struct cms *cms)
{
    const struct node *type = node_get(cms->root, "score_type");
    const struct node *parameters = node_get(cms->root, "score_type_parameters");
    int choice = FIRST_GROUP_TYPE;
    if (!settings_choice(type, score_types, &choice, cms->error)) return false;
    if (parameters && !(type && node_peek(cms->root, "n_input"))) {
        settings_warn(&cms->problem->diagnostics, parameters,
                      "is ignored, as by CMS, without both `score_type` and `n_input`");
        parameters = NULL;
    }
    if (!count_cases(cms, parameters != NULL)) return false;

    bool is_sum = choice < FIRST_GROUP_TYPE;
    bool lists_subtasks = parameters && (!is_sum || parameters->kind == NODE_LIST);
    if (parameters && !lists_subtasks) return add_lone_cases(cms, parameters);
    if (lists_subtasks && !read_subtasks(cms, parameters)) return false;
    if (!cms->subtasks.count) return add_lone_cases(cms, NULL);
    /* So says the task.yaml that task-maker writes. */
    if (!type && cms->subtasks.count == 1) is_sum = str_ends_with(cms->root->file, ".orig");
    if (!add_groups(cms, is_sum ? AGGREGATE_SUM : AGGREGATE_MIN)) return false;
    LIST_EACH (group, cms->problem->groups)
        group->scoring.multiplies_shares = choice == TYPE_PRODUCT;
    return true;
}
