/* Which folders are Library Checker's problems, and their limits, tools and solutions. */
#include "package/library_checker/library_checker.h"

#include "base/file.h"
#include "base/path.h"
#include "base/syntax/toml.h"
#include "package/common/format.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

#include <string.h>

#define REFERENCE_NAME "correct.cpp"

enum { MAX_SOLUTIONS = 1000 };

static const char *own_path(const struct library_checker *loader, const char *below)
{
    return path_join(loader->arena, loader->problem->folder, below);
}

struct source library_checker_source(const struct library_checker *loader, const char *path)
{
    struct source source = {.path = path};
    strings_extend(loader->arena, &source.include_folders, loader->include_folders);
    strings_extend(loader->arena, &source.cpp_standards, STRINGS("-std=c++17", ""));
    return source;
}

const struct node *library_checker_name(const struct library_checker *loader,
                                        const struct node *table)
{
    const struct node *name = node_get(table, "name");
    const char *text;
    if (name) return settings_file_name(name, &text, loader->error) ? name : NULL;
    node_set_error(loader->error, table, "expected a table with a `name`");
    return NULL;
}

static bool read_limits(const struct library_checker *loader)
{
    struct limits *limits = &loader->problem->limits;
    const struct node *time = node_get(loader->root, "timelimit");
    limits->memory_bytes = GIB; /* as on the site */
    limits->output_bytes = 512 * MIB;
    if (!time) return NODE_FAIL(loader->error, loader->root, "needs a `timelimit`, in seconds");
    return node_duration(time, SECOND, &limits->cpu_us, loader->error);
}

/* Tools */

/* It is KEY.cpp unless the key names another file. */
static bool add_tool(const struct library_checker *loader, const char *key, struct sources *tools)
{
    const char *path = own_path(loader, str_format(loader->arena, "%s.cpp", key));
    if (!settings_path(loader->arena, node_get(loader->root, key), loader->problem->folder, &path,
                       loader->error))
        return false;
    if (path_exists(path)) LIST_PUSH(loader->arena, tools, library_checker_source(loader, path));
    return true;
}

static bool add_tools(const struct library_checker *loader)
{
    struct problem *problem = loader->problem;
    problem_set_protocol(problem, PROTOCOL_TESTLIB);
    if (!add_tool(loader, "checker", &problem->rules.checkers)) return false;
    if (!problem->rules.checkers.count)
        return FAIL(loader->error, "%s: is missing; restore it, or set `checker` in info.toml",
                    own_path(loader, "checker.cpp"));
    if (!add_tool(loader, "verifier", &problem->material.validators)) return false;
    if (!problem->material.validators.count)
        strings_push(loader->arena, &problem->material.skipped,
                     "verifier.cpp: there is none, so no input is checked");
    return true;
}

/* Any C++ solution with no `main` gets it. It includes common/fastio.h. */
static void add_grader(const struct library_checker *loader)
{
    struct source *additions = &loader->problem->rules.solution_additions;
    const char *grader = own_path(loader, "grader/grader.cpp");
    if (!path_is_file(grader)) return;
    strings_push(loader->arena, &additions->graders.files, grader);
    additions->graders.are_optional = true;
    if (loader->common) strings_push(loader->arena, &additions->include_folders, loader->common);
}

/* Solutions */

static bool read_expectation(const struct node *table, struct expectation *expectation,
                             struct error *error)
{
    static const char *const names[] = {"AC", "WA", "RE", "TLE", NULL};
    static const struct {
        const char *key;
        enum verdict verdict;
    } allowances[] = {
        {"allow_wa", VERDICT_WA}, {"allow_re", VERDICT_RE}, {"allow_tle", VERDICT_TLE}};

    int choice = 0;
    enum verdict expected;
    const struct node *expect = node_get(table, "expect");
    if (expect && str_equal(expect->text, "")) expect = NULL;
    if (!settings_choice(expect, names, &choice, error)) return false;
    if (expect && verdict_parse(names[choice], &expected))
        expectation->required = VERDICT_BIT(expected);
    expectation->permitted = VERDICT_BIT(VERDICT_AC) | expectation->required;
    for (size_t i = 0; i < COUNT_OF(allowances); i++) {
        bool is_allowed = false;
        if (!node_bool(node_get(table, allowances[i].key), &is_allowed, error)) return false;
        if (is_allowed) expectation->permitted |= VERDICT_BIT(allowances[i].verdict);
    }
    if (expectation->permitted == VERDICT_BIT(VERDICT_AC))
        expectation->verdicts = expectation->permitted;
    /* An old key, which generate.py no longer reads. */
    const struct node *wrong = node_peek(table, "wrong");
    if (wrong && str_equal(wrong->text, "false")) node_settle(wrong);
    return true;
}

static bool read_function(const struct library_checker *loader, const struct node *node,
                          struct source *source)
{
    bool is_function = false;
    if (!node_bool(node, &is_function, loader->error)) return false;
    if (!is_function) return true;
    source->graders.files = loader->problem->rules.solution_additions.graders.files;
    if (source->graders.files.count) return true;
    return NODE_FAIL(loader->error, node, "needs %s, which is missing",
                     own_path(loader, "grader/grader.cpp"));
}

/* A NULL table asks for AC. */
static bool add_solution(const struct library_checker *loader, const char *path,
                         const struct node *table)
{
    struct solution solution = {.source = library_checker_source(loader, path)};
    struct expectation expectation = {0};
    if (!read_expectation(table, &expectation, loader->error)) return false;
    if (!read_function(loader, node_get(table, "function"), &solution.source)) return false;
    LIST_PUSH(loader->arena, &solution.expectations, expectation);
    LIST_PUSH(loader->arena, &loader->problem->material.solutions, solution);
    return true;
}

static void skip_unlisted(const struct library_checker *loader, struct strings listed)
{
    struct listing listing;
    struct error ignored;
    if (!listing_read(loader->arena, own_path(loader, "sol"), &listing, &ignored)) return;
    LIST_SORT(&listing.files, listing_compare_names);
    LIST_EACH (name, listing.files) {
        if (!str_ends_with(*name, ".cpp") && !str_ends_with(*name, ".py")) continue;
        if (strings_contain(listed, *name)) continue;
        strings_push(loader->arena, &loader->problem->material.skipped,
                     str_format(loader->arena, "sol/%s: info.toml does not list it", *name));
    }
}

static bool add_solutions(const struct library_checker *loader)
{
    struct arena *arena = loader->arena;
    const char *path = own_path(loader, "sol/" REFERENCE_NAME);
    if (!path_is_file(path))
        return FAIL(loader->error, "%s: is missing; restore it, since it writes the answers", path);
    loader->problem->material.reference = library_checker_source(loader, path);
    if (!add_solution(loader, path, NULL)) return false;

    struct strings listed = {0};
    strings_push(arena, &listed, REFERENCE_NAME);
    const struct node *tables = node_get(loader->root, "solutions");
    if (!settings_is_list(tables, loader->error)) return false;
    if (tables && tables->children.count > MAX_SOLUTIONS)
        return NODE_FAIL(loader->error, tables, "there are more than %d", MAX_SOLUTIONS);
    for (size_t i = 0; tables && i < tables->children.count; i++) {
        const struct node *table = &tables->children.items[i];
        const struct node *name = library_checker_name(loader, table);
        if (!name) return false;
        if (strings_contain(listed, name->text)) continue; /* its other keys get a warning */
        strings_push(arena, &listed, name->text);
        if (!settings_path(arena, name, own_path(loader, "sol"), &path, loader->error))
            return false;
        if (!add_solution(loader, path, table)) return false;
    }
    skip_unlisted(loader, listed);
    return true;
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    struct library_checker loader = {.arena = arena, .problem = problem, .error = error};
    loader.root = settings_load(arena, problem, own_path(&loader, "info.toml"), error);
    if (!loader.root) return false;
    node_settle_keys(loader.root, "forum");
    if (!node_string(node_get(loader.root, "title"), &problem->title, error)) return false;
    problem->material.overruns_count_as_re = true;
    struct strings private_names = STRINGS("gen", "sol", "in", "out");
    LIST_EACH (name, private_names)
        strings_push(arena, &problem->rules.private_folders, own_path(&loader, *name));

    if (!read_limits(&loader)) return false;
    if (!library_checker_find_headers(&loader)) return false;
    if (!add_tools(&loader)) return false;
    add_grader(&loader);
    if (!add_solutions(&loader)) return false;
    return library_checker_add_tests(&loader);
}

/* By its text, so that a damaged file gets this format's errors. */
static bool recognises(const char *folder)
{
    LOCAL_ARENA(arena);
    if (!folder_has(folder, "info.toml")) return false;
    if (folder_has(folder, "sol/" REFERENCE_NAME)) return true;
    const char *path = path_join(&arena, folder, "info.toml");
    return strstr(file_read_head(&arena, path, TOML_MAX_BYTES).data, "[[tests]]");
}

const struct format format_library_checker = {"library-checker", recognises, load};
