/* A folder of cases that the user named: all that is below it counts. */
#include "package/loose/loose.h"

#include "base/file.h"
#include "base/path.h"
#include "package/common/pairing.h"
#include "package/native/native.h"
#include "package/unloaded.h"

#include <string.h>

enum { PROGRAM_HEAD_BYTES = 4096 };

/* A script that compares two solutions is often called check.cpp too, so a name alone is not
 * always enough. */
static const struct program_name {
    const char *stem;
    bool is_interactor, needs_testlib;
} program_names[] = {
    {.stem = "checker"},
    {.stem = "check", .needs_testlib = true},
    {.stem = "chk", .needs_testlib = true},
    {.stem = "spj", .needs_testlib = true},
    {.stem = "interactor", .is_interactor = true},
};

static bool add_program(struct arena *arena, struct problem *problem, const struct listing *listing,
                        const struct program_name *name, const char *source, struct error *error)
{
    struct source program = {0};
    bool has_one = name->is_interactor ? problem->rules.interactor.path != NULL
                                       : problem->rules.checkers.count > 0;
    if (has_one) return true;
    if (!listing_find_program(arena, listing, name->stem, &program.path, error))
        return name->needs_testlib;
    if (!program.path) return true;
    if (source && str_equal(path_name(program.path), path_name(source))) return true;
    if (name->needs_testlib &&
        !strstr(file_read_head(arena, program.path, PROGRAM_HEAD_BYTES).data, "testlib.h"))
        return true;
    diagnostics_notice(&problem->diagnostics, "taking %s as the %s", program.path,
                       name->is_interactor ? "interactor" : "checker");
    problem->rules.protocol_basis = BASIS_ASSUMED;
    if (name->is_interactor)
        problem->rules.interactor = program;
    else
        LIST_PUSH(arena, &problem->rules.checkers, program);
    return true;
}

bool loose_add_programs(struct arena *arena, struct problem *problem, const struct listing *listing,
                        const char *source, struct error *error)
{
    for (size_t i = 0; i < COUNT_OF(program_names); i++)
        if (!add_program(arena, problem, listing, &program_names[i], source, error)) return false;
    return true;
}

/* Course data such as puzzle04.txt has no answers and no markers. */
static void add_numbered_texts(struct arena *arena, struct problem *problem, struct listing listing)
{
    LIST_SORT(&listing.files, listing_compare_names);
    LIST_EACH (file, listing.files)
        if (str_ends_with(*file, ".txt") && strpbrk(*file, "0123456789"))
            problem_add_case(arena, problem, path_stem(arena, *file),
                             path_join(arena, listing.folder, *file), NULL);
    if (!problem->cases.count) return;
    diagnostics_warn(&problem->diagnostics, listing.folder, 0,
                     "no name marks an input, so each numbered .txt file is taken as one, and "
                     "none as an answer");
}

static bool may_hold_settings(const char *name)
{
    static const char others[] =
        "domjudge-problem.ini testdata.yaml test_group.yaml problem.json problem.conf problem.toml "
        "task.yaml task.toml config.json subtasks.json";
    bool is_other = word_is_among(name, strlen(name), others) || str_ends_with(name, ".cdf");
    return is_other || listing_is_settings(name);
}

static void warn_of_settings(struct arena *arena, struct problem *problem,
                             const struct listing *listing)
{
    if (unloaded_find(arena, listing->folder).path) return; /* they get words of their own */
    LIST_EACH (file, listing->files) {
        if (!may_hold_settings(*file)) continue;
        const char *advice = "";
        if (str_equal(*file, "problem.yaml"))
            advice = "; add `format_version: 1` if it is meant for this judge";
        diagnostics_warn(&problem->diagnostics, NULL, 0,
                         "%s is of no known format, so its settings are ignored%s",
                         path_join(arena, listing->folder, *file), advice);
    }
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    const char *folder = problem->folder;
    struct listing listing;
    struct pairs pairs;
    if (!listing_read(arena, folder, &listing, error)) return false;
    if (!pairing_find_all(arena, &listing, &pairs, &problem->diagnostics, error)) return false;
    if (!pairing_add_cases(arena, problem, folder, pairs, error)) return false;
    if (!pairs.count && !pairs.orphans.count) add_numbered_texts(arena, problem, listing);
    warn_of_settings(arena, problem, &listing);
    problem->cases_folder = folder;
    strings_push(arena, &problem->rules.private_folders, folder);
    struct native_folders folders = {.solutions = path_join(arena, folder, "solutions")};
    if (!loose_add_programs(arena, problem, &listing, NULL, error)) return false;
    return native_add_solutions(arena, problem, &folders, NULL, error);
}

const struct format format_loose = {.name = "loose", .load = load};
