/* A Polygon package's resources, checker, validators and solutions. */
#include "package/polygon/polygon.h"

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

bool polygon_source(const struct polygon *polygon, const struct node *element,
                    struct source *source)
{
    const struct node *path = xml_find(element, "source/@path");
    const char *type = xml_text(element, "source/@type");
    if (!path) return NODE_FAIL(polygon->error, element, "has no `source` with a `path`");
    *source = (struct source){.include_folders = polygon->include_folders};
    for (size_t i = 0; type && i < COUNT_OF(types) && !source->language; i++)
        if (str_starts_with(type, types[i].prefix)) source->language = types[i].language;
    return settings_path(polygon->arena, path, polygon->problem->folder, &source->path,
                         polygon->error);
}

/* A resource that is marked for solutions is a grader, or a header that goes with one. */
static bool add_resource(struct polygon *polygon, const struct node *file)
{
    struct arena *arena = polygon->arena;
    const struct node *name = xml_find(file, "@path");
    const char *path = NULL;
    bool is_for_solutions = false;
    struct elements assets = xml_all(arena, file, "assets", "asset");
    LIST_EACH (asset, assets) is_for_solutions |= str_equal(xml_text(asset, "@name"), "solution");
    if (!name || !(is_for_solutions || str_ends_with(name->text, ".h"))) return true;
    if (!is_for_solutions && !folder_has(polygon->problem->folder, name->text)) return true;
    if (!settings_path(arena, name, polygon->problem->folder, &path, polygon->error)) return false;
    if (is_for_solutions)
        strings_push(arena, &polygon->problem->rules.solution_additions.added_files, path);
    else if (!strings_contain(polygon->include_folders, path_folder(arena, path)))
        strings_push(arena, &polygon->include_folders, path_folder(arena, path));
    return true;
}

static bool read_file_name(const struct polygon *polygon, const char *attribute, const char *stream,
                           const char **name)
{
    const struct node *node = xml_find(xml_find(polygon->root, "judging"), attribute);
    if (!node || !*node->text || str_equal(node->text, stream)) return true;
    return settings_file_name(node, name, polygon->error);
}

static bool read_judging(struct polygon *polygon)
{
    struct problem *problem = polygon->problem;
    const struct node *runs = xml_find(polygon->root, "judging/@run-count");
    if (runs && !str_equal(runs->text, "1"))
        return NODE_FAIL(polygon->error, runs,
                         "Polygon problems that run a solution twice are not supported");
    struct elements resources = xml_all(polygon->arena, polygon->root, "files/resources", "file");
    LIST_EACH (file, resources)
        if (!add_resource(polygon, file)) return false;
    if (!read_file_name(polygon, "@input-file", "stdin", &problem->rules.input_file)) return false;
    return read_file_name(polygon, "@output-file", "stdout", &problem->rules.output_file);
}

/* The package's own copy of a standard checker is built, unless it lacks that or testlib.h. */
static bool add_checker(const struct polygon *polygon)
{
    struct problem *problem = polygon->problem;
    const struct node *checker = xml_find(polygon->root, "assets/checker");
    if (!checker) return NODE_FAIL(polygon->error, polygon->root, "has no assets/checker");
    const char *name = xml_text(checker, "@name");
    struct source source;
    bool has_source = polygon_source(polygon, checker, &source);
    if (name && str_starts_with(name, "std::") && !(has_source && polygon->include_folders.count)) {
        problem->rules.comparison.mode = COMPARE_STANDARD;
        problem->rules.comparison.standard = path_stem(polygon->arena, name + strlen("std::"));
    } else if (has_source) {
        LIST_PUSH(polygon->arena, &problem->rules.checkers, source);
    } else {
        return false;
    }
    return polygon_add_self_tests(polygon, checker);
}

static bool add_tools(const struct polygon *polygon)
{
    struct problem *problem = polygon->problem;
    const struct node *interactor = xml_find(polygon->root, "assets/interactor");
    problem->rules.is_interactive = interactor != NULL;
    if (interactor && !polygon_source(polygon, interactor, &problem->rules.interactor))
        return false;
    struct elements validators =
        xml_all(polygon->arena, polygon->root, "assets/validators", "validator");
    const struct node *sole = xml_find(polygon->root, "assets/validator");
    if (sole) LIST_PUSH(polygon->arena, &validators, *sole);
    LIST_EACH (validator, validators) {
        struct source source;
        if (!polygon_source(polygon, validator, &source)) return false;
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
    if (!polygon_source(polygon, element, &solution.source)) {
        strings_push(arena, &problem->material.skipped, str_copy(arena, polygon->error->message));
    } else if (rank == COUNT_OF(tags)) {
        strings_push(
            arena, &problem->material.skipped,
            str_format(arena, "%s: its tag is `%s`", solution.source.path, tag ? tag : ""));
    } else {
        struct expectation expectation = {.scope = SCOPE_ALL, .verdicts = tags[rank].verdicts};
        LIST_PUSH(arena, &solution.expectations, expectation);
        if (str_equal(tag, "main")) problem->material.reference = solution.source;
        LIST_PUSH(arena, &problem->material.solutions, solution);
    }
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    struct polygon polygon = {.arena = arena, .problem = problem, .error = error};
    polygon.root = xml_load(arena, path_join(arena, problem->folder, "problem.xml"), error);
    if (!polygon.root) return false;
    problem->title = xml_text(polygon.root, "names/name/@value");
    problem->rules.points.scale = POINTS_ABSOLUTE;
    problem->material.timing = (struct timing){.lower_margin = 2, .upper_margin = 2};
    strings_extend(arena, &problem->rules.private_folders,
                   STRINGS(path_join(arena, problem->folder, "tests"),
                           path_join(arena, problem->folder, "solutions")));
    if (!read_judging(&polygon)) return false;
    struct elements solutions = xml_all(arena, polygon.root, "assets/solutions", "solution");
    LIST_SORT(&solutions, compare_solutions);
    LIST_EACH (solution, solutions) add_solution(&polygon, solution);
    if (!polygon_add_tests(&polygon)) return false;
    return add_tools(&polygon);
}

static bool recognises(const char *folder)
{
    return folder_has(folder, "problem.xml");
}

const struct format format_polygon = {"polygon", recognises, load};
