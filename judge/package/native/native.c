/* Our own problem.yaml: its settings, and the programs beside it. */
#include "package/native/native.h"

#include "base/path.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

#include <string.h>

enum { FORMAT_VERSION = 1 };

static const char known_keys[] =
    "format_version name source source_url type limits compare ignore_case tolerance checker "
    "interactor protocol file_io reference groups generated solutions grading "
    "build cases grader module manager processes channel second_run objective";

/* Other systems use the file's name too. One that cannot be read counts as ours, so that loading
 * it says what is wrong. */
static bool recognises(const char *folder)
{
    LOCAL_ARENA(arena);
    struct error ignored;
    const char *path = path_join(&arena, folder, "problem.yaml");
    if (!path_exists(path)) return false;
    const struct node *root = document_load(&arena, path, &ignored);
    if (!root || root->kind != NODE_MAP || node_get(root, "format_version")) return true;
    bool has_our_key = !root->children.count;
    LIST_EACH (entry, root->children) {
        size_t length = strlen(entry->key);
        if (word_is_among(entry->key, length,
                          "problem_format_version validation validator_flags pid nSubmit"))
            return false;
        has_our_key |= word_is_among(entry->key, length, known_keys);
    }
    return has_our_key;
}

/* TOP/`kind`/NAME, for a folder TOP/`own_kind`/NAME; otherwise NULL. */
static const char *sibling(struct arena *arena, const char *folder, const char *own_kind,
                           const char *kind)
{
    folder = path_absolute(arena, folder);
    const char *parent = path_folder(arena, folder);
    if (!str_equal(path_name(parent), own_kind)) return NULL;
    const char *kin = path_join(arena, path_folder(arena, parent), kind);
    return path_display(arena, path_join(arena, kin, path_name(folder)));
}

const char *native_problem_of_solutions(struct arena *arena, const char *folder)
{
    const char *problem = sibling(arena, folder, "solutions", "problems");
    return problem && path_is_folder(problem) ? problem : NULL;
}

const char *native_problem_of_testdata(struct arena *arena, const char *folder)
{
    const char *problem = sibling(arena, folder, "testdata", "problems");
    return problem && path_is_folder(problem) ? problem : NULL;
}

static const char *place_of(struct arena *arena, const char *folder, const char *kind)
{
    const char *own = path_join(arena, folder, kind);
    const char *shared = sibling(arena, folder, "problems", kind);
    if (!shared || path_exists(own)) return own;
    return path_exists(shared) ? shared : NULL;
}

/* A folder that does not exist yet belongs wherever the other one is. */
static struct native_folders find_folders(struct arena *arena, const char *folder)
{
    struct native_folders folders = {place_of(arena, folder, "testdata"),
                                     place_of(arena, folder, "solutions")};
    bool has_shared_solutions =
        folders.solutions && native_problem_of_solutions(arena, folders.solutions);
    if (!folders.testdata && has_shared_solutions)
        folders.testdata = sibling(arena, folder, "problems", "testdata");
    if (!folders.testdata) folders.testdata = path_join(arena, folder, "testdata");
    if (!folders.solutions) folders.solutions = path_join(arena, folder, "solutions");
    return folders;
}

static bool check_version(const struct node *node, struct error *error)
{
    int64_t version = FORMAT_VERSION;
    if (!node_integer(node, 1, INT32_MAX, &version, error)) return false;
    if (version <= FORMAT_VERSION) return true;
    return NODE_FAIL(error, node, "version %s is newer than this judge, which reads %d; upgrade it",
                     node->text, FORMAT_VERSION);
}

static bool read_description(const struct node *root, struct problem *problem, struct error *error)
{
    if (!node_string(node_get(root, "name"), &problem->title, error)) return false;
    return node_string(node_get(root, "source_url"), &problem->url, error);
}

static bool read_limits(const struct node *map, struct problem *problem, struct error *error)
{
    struct limits *limits = &problem->limits;
    int policy = (int)limits->memory_policy;
    if (!node_is_map(map, error)) return false;
    if (!settings_choice(node_get(map, "memory_policy"), memory_policy_names, &policy, error))
        return false;
    limits->memory_policy = (enum memory_policy)policy;
    problem->has_default_time = !node_get(map, "time_limit");
    problem->has_default_memory = !node_get(map, "memory");
    settings_warn_unknown(&problem->diagnostics, map,
                          "time_limit memory output memory_policy validation_time");
    if (!node_duration(node_get(map, "time_limit"), SECOND, &limits->cpu_us, error)) return false;
    if (!node_size(node_get(map, "memory"), MIB, &limits->memory_bytes, error)) return false;
    if (!node_size(node_get(map, "output"), MIB, &limits->output_bytes, error)) return false;
    return node_duration(node_get(map, "validation_time"), SECOND,
                         &problem->rules.checker_limits.cpu_us, error);
}

bool native_read_comparison(const struct node *root, struct comparison *comparison,
                            struct error *error)
{
    const struct node *tolerance = node_get(root, "tolerance");
    int mode = COMPARE_LINES;
    if (!settings_choice(node_get(root, "compare"), compare_mode_names, &mode, error)) return false;
    if (!node_bool(node_get(root, "ignore_case"), &comparison->ignore_case, error)) return false;
    if (!node_number(tolerance, &comparison->tolerance, error)) return false;
    comparison->mode = (enum compare_mode)mode;
    comparison->has_tolerance = tolerance;
    comparison->is_stated = tolerance || comparison->ignore_case || node_get(root, "compare");
    if (comparison->tolerance >= 0) return true;
    return NODE_FAIL(error, tolerance, "must not be negative");
}

static bool read_file_io(struct arena *arena, const struct node *node, struct problem *problem,
                         struct error *error)
{
    if (!node || node->kind != NODE_MAP) return settings_file_io(arena, node, problem, error);
    settings_warn_unknown(&problem->diagnostics, node, "input output");
    if (!settings_file_name(node_get(node, "input"), &problem->rules.input_file, error))
        return false;
    return settings_file_name(node_get(node, "output"), &problem->rules.output_file, error);
}

static bool add_program(struct arena *arena, const struct listing *listing, const char *stem,
                        struct sources *programs, struct error *error)
{
    struct source program = {0};
    if (!listing_find_program(arena, listing, stem, &program.path, error)) return false;
    if (program.path) LIST_PUSH(arena, programs, program);
    return true;
}

static bool read_programs(struct arena *arena, const struct node *root, struct problem *problem,
                          struct error *error)
{
    const struct node *checker = node_get(root, "checker"), *named = node_get(root, "interactor");
    const char **interactor = &problem->rules.interactor.path;
    struct listing listing;
    int protocol = PROTOCOL_TESTLIB;
    if (!settings_choice(node_get(root, "protocol"), protocol_names, &protocol, error))
        return false;
    if (!listing_read(arena, problem->folder, &listing, error)) return false;
    problem->rules.protocol = (enum protocol)protocol;
    if (!node_get(root, "protocol")) problem->rules.protocol_basis = BASIS_ASSUMED;
    problem->rules.points.accepts_partial = protocol == PROTOCOL_ICPC;
    if (!settings_checker(arena, checker, problem, error)) return false;
    if (!checker && !add_program(arena, &listing, "checker", &problem->rules.checkers, error))
        return false;
    if (!settings_path(arena, named, problem->folder, interactor, error)) return false;
    if (!named && !listing_find_program(arena, &listing, "interactor", interactor, error))
        return false;
    if (strings_contain(listing.files, NATIVE_DESCRIPTION_NAME))
        problem->material.description = path_join(arena, problem->folder, NATIVE_DESCRIPTION_NAME);
    if (!add_program(arena, &listing, "validator", &problem->material.validators, error))
        return false;
    return listing_find_program(arena, &listing, "generator", &problem->material.generator.path,
                                error);
}

static void warn_of_idle_comparison(const struct node *root, struct problem *problem)
{
    if (!problem->rules.checkers.count && !problem->rules.interactor.path) return;
    struct strings keys = STRINGS("compare", "ignore_case", "tolerance");
    LIST_EACH (key, keys) {
        const struct node *node = node_get(root, *key);
        if (!node) continue;
        settings_warn(&problem->diagnostics, node,
                      "has no effect, as the checker or interactor judges the output");
    }
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    const char *path = path_join(arena, problem->folder, "problem.yaml");
    const struct node *root = settings_load(arena, problem, path, error);
    if (!root) return false;
    if (!node_is_map(root, error)) return false;
    if (!check_version(node_get(root, "format_version"), error)) return false;
    settings_warn_unknown(&problem->diagnostics, root, known_keys);
    node_settle_keys(root, "source grading"); /* the rubric has a reader of its own */
    struct native_folders folders = find_folders(arena, problem->folder);
    if (!read_description(root, problem, error)) return false;
    if (!read_limits(node_get(root, "limits"), problem, error)) return false;
    if (!native_read_comparison(root, &problem->rules.comparison, error)) return false;
    if (!read_file_io(arena, node_get(root, "file_io"), problem, error)) return false;
    if (!read_programs(arena, root, problem, error)) return false;
    if (!native_read_kind(arena, root, problem, error)) return false;
    if (!native_read_build(arena, problem, node_get(root, "build"), error)) return false;
    warn_of_idle_comparison(root, problem);
    if (!native_add_cases(arena, problem, &folders, node_get(root, "generated"), error))
        return false;
    const struct node *groups = node_get(root, "groups");
    if (!native_read_case_settings(arena, problem, node_get(root, "cases"), error)) return false;
    if (!native_arrange_groups(arena, problem, groups, error)) return false;
    if (!native_add_self_tests(arena, problem, &folders, groups, error)) return false;
    if (!native_add_solutions(arena, problem, &folders, root, error)) return false;
    native_leave_answers_to_reference(problem);
    return true;
}

const struct format format_native = {"native", recognises, load};
