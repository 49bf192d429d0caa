/* A Polygon package's tests, groups and self-tests. */
#include "package/polygon/polygon.h"

#include "base/file.h"
#include "base/path.h"
#include "package/common/settings.h"

#include <math.h>
#include <string.h>

enum { MAX_TESTS = 100000, MAX_GROUPS = 1000, PROBED_BYTES = 4096 };

/* Paths */

/* Reads "%d" or "%02d" itself, since a package's text must not reach printf as a format. */
static bool numbered_path(const struct polygon *polygon, const struct node *testset,
                          const char *key, size_t number, const char **path)
{
    const struct node *node = xml_find(testset, key);
    if (!node) return NODE_FAIL(polygon->error, testset, "has no %s", key);
    const char *pattern = node->text, *percent = strchr(pattern, '%');
    size_t digits = percent ? strspn(percent + 1, "0123456789") : 0;
    bool has_number = percent && digits <= 2 && percent[digits + 1] == 'd';
    bool stays_inside = *pattern != '/' && !strstr(pattern, "..");
    if (!has_number || !stays_inside)
        return NODE_FAIL(polygon->error, node,
                         "must be a path below the package, like tests/%%02d");
    int width = digits ? percent[digits] - '0' : 0;
    *path = path_join(polygon->arena, polygon->problem->folder,
                      str_format(polygon->arena, "%.*s%0*zu%s", (int)(percent - pattern), pattern,
                                 width, number, percent + digits + 2));
    return true;
}

/* Packages made for Windows have CRLF, which the same validators refuse here. */
static bool has_crlf(const char *path)
{
    LOCAL_ARENA(arena);
    struct error ignored;
    LOCAL_FD int fd = file_open(path, &ignored);
    if (fd < 0) return false;
    struct bytes tail = fd_read_at(&arena, fd, larger(0, fd_size(fd) - PROBED_BYTES), PROBED_BYTES);
    return strstr(tail.data, "\r\n") && !memchr(tail.data, 0, tail.length);
}

/* Tests */

static bool find_generator(const struct polygon *polygon, const struct node *command,
                           struct origin *origin)
{
    struct arena *arena = polygon->arena;
    struct strings words = str_split_words(arena, command->text);
    struct elements executables = xml_all(arena, polygon->root, "files/executables", "executable");
    LIST_EACH (executable, executables) {
        const char *path = xml_text(executable, "source/@path");
        if (!words.count || !path || !str_equal(path_stem(arena, path), words.items[0])) continue;
        origin->args = (struct strings){words.items + 1, words.count - 1, words.count - 1};
        return polygon_source(polygon, executable, &origin->generator);
    }
    return NODE_FAIL(polygon->error, command, "\"%.80s\" names none of the package's executables",
                     command->text);
}

/* Sets how the files come about, unless both can be used as they are. */
static bool set_origin(const struct polygon *polygon, const struct node *test,
                       struct test_case *test_case)
{
    struct origin *origin = NEW(polygon->arena, struct origin);
    const struct node *command = xml_find(test, "@cmd");
    bool has_input = path_exists(test_case->input_path);
    if (!has_input && !command)
        return NODE_FAIL(polygon->error, test, "%s is missing, and no command generates it",
                         test_case->input_path);
    if (!has_input && !find_generator(polygon, command, origin)) return false;
    origin->output_file = xml_text(test, "@from-file");
    origin->has_crlf = has_input && has_crlf(test_case->input_path);
    if (!has_input || !path_exists(test_case->answer_path)) test_case->answer_path = NULL;
    if (!test_case->answer_path && !polygon->problem->material.reference.path)
        return NODE_FAIL(polygon->error, test,
                         "has no answer, and no `main` solution to write one");
    if (!test_case->answer_path || origin->has_crlf) test_case->origin = origin;
    return true;
}

static bool add_test(const struct polygon *polygon, const struct node *testset,
                     const struct node *test, size_t number)
{
    struct arena *arena = polygon->arena;
    struct problem *problem = polygon->problem;
    const char *input, *answer, *group = xml_text(test, "@group");
    if (!numbered_path(polygon, testset, "input-path-pattern", number, &input)) return false;
    if (!numbered_path(polygon, testset, "answer-path-pattern", number, &answer)) return false;
    size_t index = problem_group(arena, problem, group ? group : "");
    if (index >= MAX_GROUPS)
        return NODE_FAIL(polygon->error, test, "makes more than %d groups", MAX_GROUPS);
    struct test_case *test_case =
        problem_add_case_to(arena, problem, index, path_name(input), input, answer);
    node_settle_keys(test, "@method @sample @description");
    test_case->is_sample = str_equal(xml_text(test, "@sample"), "true");
    struct validator_args row = {0};
    strings_extend(arena, &row.args, STRINGS("--testset", "tests"));
    if (group) strings_extend(arena, &row.args, STRINGS("--group", group));
    LIST_PUSH(arena, &test_case->validator_args, row);
    problem->scoring.is_scored |= xml_find(test, "@points") != NULL;
    if (!node_number(xml_find(test, "@points"), &test_case->points, polygon->error)) return false;
    return set_origin(polygon, test, test_case);
}

/* Groups */

/* A group that has no tests is not kept, and holds no other back. */
static struct group *find_group(const struct problem *problem, const char *name)
{
    LIST_EACH (group, problem->groups)
        if (str_equal(group->name, name)) return group;
    return NULL;
}

static void warn_of_empty_group(const struct polygon *polygon, const struct node *element)
{
    const char *text = xml_text(element, "@points");
    double points = 0;
    node_settle(element);
    if (text && parse_number(text, &points) && points > 0)
        settings_warn(&polygon->problem->diagnostics, element,
                      "has no tests, so nothing earns its points");
}

static bool is_declared(struct elements groups, const char *name)
{
    LIST_EACH (group, groups)
        if (str_equal(xml_text(group, "@name"), name)) return true;
    return false;
}

/* Under each-test, only the tests' points are paid. */
static void check_sum(const struct polygon *polygon, const struct group *group,
                      const struct node *points)
{
    const struct problem *problem = polygon->problem;
    double sum = 0;
    LIST_EACH (test_case, problem->cases)
        if (&problem->groups.items[test_case->group] == group) sum += test_case->points;
    if (fabs(sum - group->scoring.max_score.value) > SCORE_TOLERANCE)
        settings_warn(
            &polygon->problem->diagnostics, points,
            str_format(polygon->arena, "is ignored: the group pays for each test, %g in all", sum));
}

static bool read_group(const struct polygon *polygon, struct elements groups,
                       const struct node *element)
{
    static const char *const policies[] = {"each-test", "complete-group", NULL};
    struct problem *problem = polygon->problem;
    struct group *group = find_group(problem, xml_text(element, "@name"));
    node_settle_keys(element, "@feedback-policy");
    if (!group) {
        warn_of_empty_group(polygon, element);
        return true;
    }
    struct group_scoring *rules = &group->scoring;
    const struct node *points = xml_find(element, "@points");
    int is_complete = 0;
    if (!settings_choice(xml_find(element, "@points-policy"), policies, &is_complete,
                         polygon->error))
        return false;
    rules->is_all_or_nothing = is_complete;
    rules->stops_at_failure = rules->is_all_or_nothing;
    rules->max_score.is_known = points && rules->is_all_or_nothing;
    problem->scoring.is_scored |= points != NULL;
    struct elements dependencies = xml_all(polygon->arena, element, "dependencies", "dependency");
    LIST_EACH (dependency, dependencies) {
        const char *name = xml_text(dependency, "@group");
        const struct group *needed = find_group(problem, name);
        if (!needed && !is_declared(groups, name))
            settings_warn(&problem->diagnostics, dependency, "names no group, and is ignored");
        if (needed && needed != group)
            LIST_PUSH(polygon->arena, &rules->dependencies,
                      (size_t)(needed - problem->groups.items));
    }
    if (!node_number(points, &rules->max_score.value, polygon->error)) return false;
    if (points && !is_complete) check_sum(polygon, group, points);
    return true;
}

/* The test set */

static const struct node *main_testset(const struct polygon *polygon)
{
    struct arena *arena = polygon->arena;
    struct elements testsets = xml_all(arena, polygon->root, "judging", "testset");
    const struct node *found = NULL;
    LIST_EACH (testset, testsets) {
        const char *name = xml_text(testset, "@name");
        if (!found && str_equal(name, "tests")) {
            found = testset;
            continue;
        }
        const char *reason =
            str_format(arena, "the test set `%s`: only `tests` is judged", name ? name : "");
        strings_push(arena, &polygon->problem->material.skipped, reason);
        node_settle(testset);
        /* Pretests are, as a rule, some of the tests again. */
        if (!str_equal(name, "pretests") && xml_find(testset, "tests/test"))
            diagnostics_warn(&polygon->problem->diagnostics, testset->file, testset->line, "%s",
                             reason);
    }
    return found;
}

/* Old packages give only a count. */
static bool list_tests(const struct polygon *polygon, const struct node *testset,
                       struct elements *tests)
{
    const struct node *stated = xml_find(testset, "test-count");
    *tests = xml_all(polygon->arena, testset, "tests", "test");
    int64_t count = (int64_t)tests->count;
    if (!node_integer(stated, 0, MAX_TESTS, &count, polygon->error)) return false;
    if (tests->count && (size_t)count != tests->count)
        return NODE_FAIL(polygon->error, stated, "differs from the %zu tests that are listed",
                         tests->count);
    while (tests->count < (size_t)count)
        LIST_PUSH(polygon->arena, tests,
                  (struct node){.key = "test", .file = testset->file, .line = testset->line});
    return true;
}

bool polygon_add_tests(const struct polygon *polygon)
{
    struct limits *limits = &polygon->problem->limits;
    const struct node *testset = main_testset(polygon);
    struct elements tests;
    if (!testset) return NODE_FAIL(polygon->error, polygon->root, "has no testset named `tests`");
    if (!xml_find(testset, "time-limit") || !xml_find(testset, "memory-limit"))
        settings_warn(&polygon->problem->diagnostics, testset,
                      "lacks `time-limit` or `memory-limit`, so the default is used");
    if (!node_duration(xml_find(testset, "time-limit"), MILLISECOND, &limits->cpu_us,
                       polygon->error))
        return false;
    if (!node_size(xml_find(testset, "memory-limit"), 1, &limits->memory_bytes, polygon->error))
        return false;
    if (!list_tests(polygon, testset, &tests)) return false;
    for (size_t i = 0; i < tests.count; i++)
        if (!add_test(polygon, testset, &tests.items[i], i + 1)) return false;
    struct elements groups = xml_all(polygon->arena, testset, "groups", "group");
    LIST_EACH (group, groups)
        if (!read_group(polygon, groups, group)) return false;
    return true;
}

/* Self-tests */

static bool add_self_test(const struct polygon *polygon, const struct node *testset,
                          const struct node *test, size_t number)
{
    struct arena *arena = polygon->arena;
    const char *verdict = xml_text(test, "@verdict");
    struct self_test added = {.test_case.limits = polygon->problem->limits,
                              .must_pass = str_equal(verdict, "ok") || str_equal(verdict, "valid")};
    struct test_case *test_case = &added.test_case;
    if (!numbered_path(polygon, testset, "input-path-pattern", number, &test_case->input_path))
        return false;
    if (xml_find(testset, "output-path-pattern")) {
        if (!numbered_path(polygon, testset, "output-path-pattern", number, &added.output_path))
            return false;
        if (!numbered_path(polygon, testset, "answer-path-pattern", number,
                           &test_case->answer_path))
            return false;
    }
    test_case->name = test_case->input_path;
    struct validator_args row = {0};
    if (xml_find(test, "@testset"))
        strings_extend(arena, &row.args, STRINGS("--testset", xml_text(test, "@testset")));
    if (xml_find(test, "@group"))
        strings_extend(arena, &row.args, STRINGS("--group", xml_text(test, "@group")));
    LIST_PUSH(arena, &test_case->validator_args, row);
    if (!path_is_file(test_case->input_path) || str_equal(verdict, "crashed")) {
        strings_push(arena, &polygon->problem->material.skipped,
                     str_format(arena, "the self-test %s: it is missing, or expects a crash",
                                test_case->name));
        return true;
    }
    if (has_crlf(test_case->input_path)) {
        static const struct origin from_windows = {.has_crlf = true};
        test_case->origin = &from_windows;
    }
    LIST_PUSH(arena, &polygon->problem->material.self_tests, added);
    return true;
}

bool polygon_add_self_tests(const struct polygon *polygon, const struct node *element)
{
    const struct node *testset = xml_find(element, "testset");
    struct elements tests = xml_all(polygon->arena, testset, "tests", "test");
    node_settle_keys(testset,
                     "test-count input-path-pattern output-path-pattern answer-path-pattern");
    for (size_t i = 0; i < tests.count; i++)
        if (!add_self_test(polygon, testset, &tests.items[i], i + 1)) return false;
    return true;
}
