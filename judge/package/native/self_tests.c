/* The folders of testdata/ that test the validator and the checker. They are named as ICPC's. */
#include "package/native/native.h"

#include "base/path.h"
#include "package/common/pairing.h"

#include <string.h>

static const struct kind {
    const char *folder;
    bool has_output, must_pass;
} kinds[] = {
    {"invalid_input", .has_output = false},
    {"invalid_output", .has_output = true},
    {"valid_output", .has_output = true, .must_pass = true},
};

struct reading {
    struct arena *arena;
    struct problem *problem;
    const char *testdata;
    const struct node *groups;
    struct error *error;
};

static struct strings files_in(struct arena *arena, const char *folder)
{
    struct listing listing;
    struct strings files = {0};
    struct error ignored; /* it comes again when the folder is read as a group */
    if (listing_read(arena, folder, &listing, &ignored))
        listing_add_all(arena, &listing, &files, &ignored);
    return files;
}

static bool has_suffix(struct strings files, const char *suffix)
{
    LIST_EACH (file, files)
        if (str_equal(path_suffix(*file), suffix)) return true;
    return false;
}

static bool has_files_of(const struct problem *problem, const struct kind *kind, const char *folder)
{
    LOCAL_ARENA(arena);
    struct strings files = files_in(&arena, folder);
    if (kind->has_output) return has_suffix(files, ".ans") && has_suffix(files, ".out");
    if (!problem->material.validators.count && !problem->material.description) return false;
    struct pairs pairs = pairing_find(&arena, folder, files);
    LIST_EACH (pair, pairs)
        if (pair->answer) return false;
    return has_suffix(files, ".in");
}

bool native_holds_self_tests(const struct problem *problem, const char *folder)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (str_equal(kinds[i].folder, path_name(folder)))
            return has_files_of(problem, &kinds[i], folder);
    return false;
}

static const char *file_of(const struct reading *reading, const char *name, const char *suffix)
{
    return path_join(reading->arena, reading->testdata,
                     str_format(reading->arena, "%s%s", name, suffix));
}

static bool find_part(const struct reading *reading, const char *name, const char *suffix,
                      const char **path)
{
    *path = file_of(reading, name, suffix);
    if (path_is_file(*path)) return true;
    return FAIL(reading->error,
                "%s: is missing; a test of the checker has an input X.in, its answer X.ans, and "
                "the output to judge X.out",
                *path);
}

/* An input in a folder that is named for a listed group need only be invalid in that group. */
static void hold_to_group(const struct reading *reading, const char *folder, struct self_test *test)
{
    if (!reading->groups) return;
    LIST_EACH (entry, reading->groups->children) {
        if (!str_equal(entry->key, folder)) continue;
        test->bounds = problem_find_group(reading->problem, folder)->bounds;
        native_tell_validator_group(reading->arena, &test->test_case, folder);
    }
}

/* `stem` is a path below the kind's folder. */
static bool add_test(const struct reading *reading, const struct kind *kind, const char *stem)
{
    const char *name = path_join(reading->arena, kind->folder, stem);
    struct self_test test = {
        .test_case = {name, file_of(reading, name, ".in"), .limits = reading->problem->limits},
        .must_pass = kind->must_pass,
    };
    if (kind->has_output) {
        if (!find_part(reading, name, ".ans", &test.test_case.answer_path)) return false;
        if (!find_part(reading, name, ".out", &test.output_path)) return false;
    } else {
        hold_to_group(reading, path_folder(reading->arena, stem), &test);
    }
    LIST_PUSH(reading->arena, &reading->problem->material.self_tests, test);
    return true;
}

static bool add_file(const struct reading *reading, const struct kind *kind, const char *file)
{
    struct arena *arena = reading->arena;
    const char *suffix = path_suffix(file);
    const char *stem = str_copy_bytes(arena, file, strlen(file) - strlen(suffix));
    if (str_equal(suffix, ".in")) return add_test(reading, kind, stem);
    const char *input = file_of(reading, path_join(arena, kind->folder, stem), ".in");
    if (!path_exists(input))
        diagnostics_warn(&reading->problem->diagnostics,
                         file_of(reading, path_join(arena, kind->folder, file), ""), 0,
                         "is no self-test, as there is no %s beside it", path_name(input));
    return true;
}

static bool add_kind(const struct reading *reading, const struct kind *kind)
{
    struct arena *arena = reading->arena;
    struct problem *problem = reading->problem;
    const char *folder = path_join(arena, reading->testdata, kind->folder);
    if (!path_is_folder(folder)) return true;
    if (!native_holds_self_tests(problem, folder)) {
        if (problem_find_group(problem, kind->folder))
            diagnostics_notice(&problem->diagnostics, "taking %s as ordinary cases; self-tests %s",
                               folder,
                               kind->has_output ? "have X.in, X.ans and X.out"
                                                : "have no answers, and need a validator");
        return true;
    }
    if (kind->has_output && (problem->rules.is_interactive || problem->rules.interactor.path)) {
        strings_push(arena, &problem->material.skipped,
                     str_format(arena, "%s: an output alone cannot be judged", kind->folder));
        return true;
    }
    struct listing listing;
    struct strings files = {0};
    if (!listing_read(arena, folder, &listing, reading->error)) return false;
    if (!listing_add_all(arena, &listing, &files, reading->error)) return false;
    LIST_SORT(&files, listing_compare_names);
    LIST_EACH (file, files)
        if (!add_file(reading, kind, *file)) return false;
    return true;
}

bool native_add_self_tests(struct arena *arena, struct problem *problem,
                           const struct native_folders *folders, const struct node *groups,
                           struct error *error)
{
    struct reading reading = {arena, problem, folders->testdata, groups, error};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (!add_kind(&reading, &kinds[i])) return false;
    return true;
}
