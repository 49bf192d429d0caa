/* A Polygon package's settings, checker, validators and solutions. */
#include "package/polygon/polygon.h"

#include "base/file.h"
#include "base/path.h"
#include "package/common/format.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

#include <string.h>

enum {
    AC = VERDICT_BIT(VERDICT_AC),
    WA = VERDICT_BIT(VERDICT_WA),
    TLE = VERDICT_BIT(VERDICT_TLE),
    MLE = VERDICT_BIT(VERDICT_MLE),
    ANY_FAILURE = WA | TLE | MLE | VERDICT_BIT(VERDICT_OLE) | VERDICT_BIT(VERDICT_RE),
};

enum { CHECKER_MAX_BYTES = 1024 * 1024 };

/* Solutions are shown in this order. */
static const struct {
    const char *tag;
    unsigned verdicts;
} tags[] = {
    {"main", AC},
    {"accepted", AC},
    {"time-limit-exceeded-or-accepted", TLE | AC},
    {"wrong-answer", WA},
    {"presentation-error", WA},
    {"time-limit-exceeded", TLE},
    {"time-limit-exceeded-or-memory-limit-exceeded", TLE | MLE},
    {"memory-limit-exceeded", MLE},
    {"rejected", ANY_FAILURE},
    {"failed", ANY_FAILURE},
};

/* The first prefix of a type that fits; for any other type, the file's suffix decides. */
static const struct {
    const char *prefix, *language;
} types[] = {
    {"cpp.", "cpp"},          {"c.", "c"},
    {"python.2", "python2"},  {"python.pypy2", "python2"},
    {"python.pypy3", "pypy"}, {"python.3", "cpython"},
};

/* The first of these within a type names its standard. The spellings are those of older GCCs. */
static const struct {
    const char *part, *flag;
} standards[] = {
    {"++23", "-std=gnu++2b"},   {"++20", "-std=gnu++2a"}, {"++17", "-std=gnu++17"},
    {"ms2017", "-std=gnu++17"}, {"++14", "-std=gnu++14"}, {"++11", "-std=gnu++11"},
    {"++0x", "-std=gnu++11"},
};

/* Ours comes after it, for a compiler that lacks that standard. The oldest types name none. */
static struct strings standards_of(struct arena *arena, const char *type)
{
    struct strings flags = {0};
    for (size_t i = 0; i < COUNT_OF(standards) && !flags.count; i++)
        if (strstr(type, standards[i].part)) strings_push(arena, &flags, standards[i].flag);
    if (strings_contain(STRINGS("cpp.g++", "cpp.ms", "cpp.visual"), type))
        strings_extend(arena, &flags, STRINGS("-std=gnu++11", "-std=gnu++98"));
    strings_push(arena, &flags, "");
    return flags;
}

bool polygon_source(const struct polygon *polygon, const struct node *element,
                    struct source *source)
{
    const struct node *path = xml_find(element, "source/@path");
    const char *type = xml_text(element, "source/@type");
    node_settle_keys(element, "binary copy");
    if (!path) return NODE_FAIL(polygon->error, element, "has no `source` with a `path`");
    *source = (struct source){.include_folders = polygon->include_folders};
    for (size_t i = 0; type && i < COUNT_OF(types) && !source->language; i++)
        if (str_starts_with(type, types[i].prefix)) source->language = types[i].language;
    if (type && str_equal(source->language, "cpp"))
        source->cpp_standards = standards_of(polygon->arena, type);
    return settings_path(polygon->arena, path, polygon->problem->folder, &source->path,
                         polygon->error);
}

static bool read_file_name(const struct polygon *polygon, const char *attribute, const char *stream,
                           const char **name)
{
    const struct node *node = xml_find(xml_find(polygon->root, "judging"), attribute);
    if (!node || !*node->text || str_equal(node->text, stream)) return true;
    return settings_file_name(node, name, polygon->error);
}

/* By the attribute, an interactor is in both runs only if it lists them; by the tag, always. */
static void run_twice(const struct polygon *polygon, bool is_by_tag)
{
    struct rules *rules = &polygon->problem->rules;
    const struct node *interactor = xml_find(polygon->root, "assets/interactor");
    const struct node *runs = xml_find(interactor, "runs");
    node_settle(runs);
    rules->two_runs = interactor && (runs || is_by_tag) ? TWO_RUNS_INTERACTIVE : TWO_RUNS_PLAIN;
    rules->max_passes = 2;
}

/* Most tags only name a topic. */
static void read_tags(const struct polygon *polygon)
{
    struct elements all = xml_all(polygon->arena, polygon->root, "tags", "tag");
    LIST_EACH (tag, all) {
        const char *value = xml_text(tag, "@value");
        if (str_equal(value, "run-twice") && !xml_find(polygon->root, "judging/@run-count"))
            run_twice(polygon, true);
        if (str_equal(value, "output-only")) polygon->problem->rules.is_output_only = true;
    }
}

static void read_properties(const struct polygon *polygon)
{
    struct elements all = xml_all(polygon->arena, polygon->root, "properties", "property");
    LIST_EACH (property, all) {
        const char *name = xml_text(property, "@name");
        node_settle(property);
        if (name && !str_equal(name, "tests-wellformed"))
            settings_warn(&polygon->problem->diagnostics, property,
                          str_format(polygon->arena, "`%.80s` is unknown and ignored", name));
    }
}

static bool read_judging(struct polygon *polygon)
{
    struct problem *problem = polygon->problem;
    const struct node *judging = xml_find(polygon->root, "judging");
    int64_t runs = 1;
    if (!node_integer(xml_find(judging, "@run-count"), 1, 2, &runs, polygon->error)) return false;
    if (runs == 2) run_twice(polygon, false);
    node_settle_keys(judging, "@cpu-name @cpu-speed");
    bool is_percent = false;
    if (!node_bool(xml_find(judging, "@treat-points-from-checker-as-percent"), &is_percent,
                   polygon->error))
        return false;
    problem->rules.points.scale = is_percent ? POINTS_PERCENT : POINTS_ABSOLUTE;
    if (!read_file_name(polygon, "@input-file", "stdin", &problem->rules.input_file)) return false;
    return read_file_name(polygon, "@output-file", "stdout", &problem->rules.output_file);
}

/* Older copies of testlib refuse the options that tell it. */
static bool asks_for_group(const char *path)
{
    LOCAL_ARENA(arena);
    const char *text = file_read_head(&arena, path, CHECKER_MAX_BYTES).data;
    return strstr(text, "checker.group()") || strstr(text, "checker.testset()");
}

/* The package's own copy of a standard checker is built, unless it lacks that or testlib.h. */
static bool add_checker(struct polygon *polygon)
{
    struct problem *problem = polygon->problem;
    const struct node *checker = xml_find(polygon->root, "assets/checker");
    if (!checker) return NODE_FAIL(polygon->error, polygon->root, "has no assets/checker");
    const char *name = xml_text(checker, "@name");
    const struct node *type = xml_find(checker, "@type");
    if (type && !str_equal(type->text, "testlib"))
        settings_warn(&problem->diagnostics, type,
                      "is unknown, so the checker is guessed to use testlib's protocol");
    struct source source;
    bool has_source = polygon_source(polygon, checker, &source);
    if (name && str_starts_with(name, "std::") && !(has_source && polygon->has_testlib)) {
        problem->rules.comparison.mode = COMPARE_STANDARD;
        problem->rules.comparison.standard = path_stem(polygon->arena, name + strlen("std::"));
    } else if (has_source) {
        source.added_files = polygon->checker_files;
        polygon->checker_takes_group = asks_for_group(source.path);
        LIST_PUSH(polygon->arena, &problem->rules.checkers, source);
    } else {
        return false;
    }
    return polygon_add_self_tests(polygon, checker);
}

static bool add_tools(struct polygon *polygon)
{
    struct problem *problem = polygon->problem;
    const struct node *interactor = xml_find(polygon->root, "assets/interactor");
    problem->rules.is_interactive = interactor != NULL;
    if (interactor && !polygon_source(polygon, interactor, &problem->rules.interactor))
        return false;
    problem->rules.interactor.added_files = polygon->interactor_files;
    const struct node *scorer = xml_find(polygon->root, "assets/scorer");
    if (scorer)
        settings_warn(&problem->diagnostics, scorer,
                      "is not run, so scores may differ from Polygon's");
    struct elements validators =
        xml_all(polygon->arena, polygon->root, "assets/validators", "validator");
    const struct node *sole = xml_find(polygon->root, "assets/validator");
    if (sole) LIST_PUSH(polygon->arena, &validators, *sole);
    LIST_EACH (validator, validators) {
        struct source source;
        if (!polygon_source(polygon, validator, &source)) return false;
        source.added_files = polygon->validator_files;
        if (!polygon_add_self_tests(polygon, validator)) return false;
        LIST_PUSH(polygon->arena, &problem->material.validators, source);
    }
    if (!validators.count)
        strings_push(polygon->arena, &problem->material.skipped,
                     "assets/validators: there are none, so no input is checked");
    return add_checker(polygon);
}

static size_t rank_of(const struct node *solution)
{
    size_t rank = 0;
    while (rank < COUNT_OF(tags) && !str_equal(xml_text(solution, "@tag"), tags[rank].tag)) rank++;
    return rank;
}

static int compare_solutions(const void *a, const void *b)
{
    const struct node *x = a, *y = b;
    return rank_of(x) != rank_of(y) ? (int)rank_of(x) - (int)rank_of(y) : x->line - y->line;
}

/* A package that lacks a solution can still judge others, so that is only named. */
static void add_solution(const struct polygon *polygon, const struct node *element)
{
    struct arena *arena = polygon->arena;
    struct problem *problem = polygon->problem;
    size_t rank = rank_of(element);
    struct solution solution = {0};
    const char *tag = xml_text(element, "@tag");
    const struct node *extra = xml_find(element, "extra-tags");
    node_settle_keys(element, "@note extra-tags");
    if (!polygon_source(polygon, element, &solution.source)) {
        strings_push(arena, &problem->material.skipped, str_copy(arena, polygon->error->message));
    } else if (rank == COUNT_OF(tags)) {
        strings_push(
            arena, &problem->material.skipped,
            str_format(arena, "%s: its tag is `%s`", solution.source.path, tag ? tag : ""));
    } else {
        struct expectation expectation = {.scope = SCOPE_ALL, .verdicts = tags[rank].verdicts};
        LIST_PUSH(arena, &solution.expectations, expectation);
        if (extra && extra->children.count)
            strings_push(arena, &problem->material.skipped,
                         str_format(arena, "%s: its tags for single groups and test sets",
                                    solution.source.path));
        if (str_equal(tag, "main")) problem->material.reference = solution.source;
        LIST_PUSH(arena, &problem->material.solutions, solution);
    }
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    struct polygon polygon = {.arena = arena, .problem = problem, .error = error};
    polygon.root = xml_load(arena, path_join(arena, problem->folder, "problem.xml"), error);
    if (!accounting_track(arena, &problem->documents, polygon.root)) return false;
    node_settle_keys(polygon.root, "@revision @short-name @url @uuid-from-history names statements "
                                   "tutorials documents materials stresses");
    /* An executable matters only where a test's command or an asset names it. */
    node_settle_keys(xml_find(polygon.root, "files"), "executables attachments");
    problem->title = xml_text(polygon.root, "names/name/@value");
    problem->material.timing = (struct timing){.lower_margin = 2, .upper_margin = 2};
    strings_extend(arena, &problem->rules.private_folders,
                   STRINGS(path_join(arena, problem->folder, "tests"),
                           path_join(arena, problem->folder, "solutions")));
    read_properties(&polygon);
    if (!read_judging(&polygon)) return false;
    read_tags(&polygon);
    if (!polygon_add_resources(&polygon)) return false;
    struct elements solutions = xml_all(arena, polygon.root, "assets/solutions", "solution");
    LIST_SORT(&solutions, compare_solutions);
    LIST_EACH (solution, solutions) add_solution(&polygon, solution);
    if (!polygon_add_tests(&polygon)) return false;
    if (!add_tools(&polygon)) return false;
    if (!polygon.checker_takes_group) return true;
    LIST_EACH (test_case, problem->cases)
        test_case->checker_args = test_case->validator_args.items[0].args;
    return true;
}

static bool recognises(const char *folder)
{
    return folder_has(folder, "problem.xml");
}

const struct format format_polygon = {"polygon", recognises, load};
