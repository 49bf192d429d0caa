/* The cases that [[tests]] lists, each pinned by hash.json. */
#include "package/library_checker/library_checker.h"

#include "base/path.h"
#include "base/sha.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

#include <string.h>

enum { MAX_CASES = 5000 };

struct reading {
    const struct library_checker *loader;
    const char *folder;        /* gen/ */
    const struct node *hashes; /* or NULL */
    struct strings stems;      /* of the tests so far */
    struct strings used;       /* the files of gen/ that they name */
    struct strings unpinned;
};

static bool read_pin(struct reading *reading, const char *name, const char *suffix, struct pin *pin)
{
    struct arena *arena = reading->loader->arena;
    const char *file = str_format(arena, "%s%s", name, suffix);
    const struct node *node = node_get(reading->hashes, file);
    if (!node) {
        strings_push(arena, &reading->unpinned, file);
        return true;
    }
    if (!node_string(node, &pin->sha256, reading->loader->error)) return false;
    pin->place = str_format(arena, "%s: %s", settings_place(arena, node), file);
    size_t digits = strspn(pin->sha256, "0123456789abcdef");
    if (digits == SHA256_DIGITS && !pin->sha256[digits]) return true;
    return NODE_FAIL(reading->loader->error, node, "%s",
                     node_say_expected(arena, node, "a SHA-256 in lower-case hex"));
}

/* With no generator, the input is a file of gen/. */
static bool add_case(struct reading *reading, const struct node *test_name, struct source generator,
                     int index)
{
    const struct library_checker *loader = reading->loader;
    struct arena *arena = loader->arena;
    const char *name = str_format(arena, "%s_%02d", path_stem(arena, test_name->text), index);
    const char *file = str_format(arena, "%s.in", name);
    const char *input = path_join(arena, reading->folder, file);
    struct origin *origin = NEW(arena, struct origin);
    origin->generator = generator;
    if (generator.path)
        strings_push(arena, &origin->args, str_format(arena, "%d", index));
    else if (path_is_file(input))
        strings_push(arena, &reading->used, file);
    else
        return NODE_FAIL(loader->error, test_name, "%s is missing; restore it, or lower `number`",
                         input);
    struct test_case *added = problem_add_case(arena, loader->problem, name, input, NULL);
    added->origin = origin;
    added->is_sample = str_starts_with(name, "example_");
    if (!read_pin(reading, name, ".in", &origin->input_pin)) return false;
    return read_pin(reading, name, ".out", &origin->answer_pin);
}

/* `judge stress` takes the first call, and is best served by small random inputs. */
static int rank_for_stress(const struct seeded_call *call)
{
    const char *name = path_name(call->generator.path);
    bool is_small = strstr(name, "small") || strstr(name, "tiny");
    return 2 * is_small + (strstr(name, "random") != NULL);
}

static void offer_to_stress(struct arena *arena, struct material *material, struct source generator)
{
    struct seeded_call call = {.generator = generator};
    strings_push(arena, &call.args, SEED_FIELD);
    LIST_PUSH(arena, &material->seeded_calls, call);
    struct seeded_call *first = material->seeded_calls.items;
    if (rank_for_stress(&call) <= rank_for_stress(first)) return;
    first[material->seeded_calls.count - 1] = *first;
    *first = call;
}

static bool add_test(struct reading *reading, const struct node *test)
{
    const struct library_checker *loader = reading->loader;
    struct arena *arena = loader->arena;
    const struct node *name = library_checker_name(loader, test);
    const struct node *number = node_get(test, "number");
    int64_t count = 0;
    if (!name) return false;
    if (!number) return NODE_FAIL(loader->error, test, "the test needs a `number` of cases");
    if (!node_integer(number, 0, MAX_CASES, &count, loader->error)) return false;
    if (loader->problem->cases.count + (size_t)count > MAX_CASES)
        return NODE_FAIL(loader->error, number, "makes more than %d cases in all", MAX_CASES);
    if (!count) return true;

    const char *stem = path_stem(arena, name->text);
    if (strings_contain(reading->stems, stem))
        return NODE_FAIL(loader->error, name, "an earlier test makes %s_00 too; rename one", stem);
    strings_push(arena, &reading->stems, stem);

    struct source generator = {0};
    if (!str_ends_with(name->text, ".in")) {
        const char *path;
        if (!settings_path(arena, name, reading->folder, &path, loader->error)) return false;
        generator = library_checker_source(loader, path);
        strings_push(arena, &reading->used, name->text);
        offer_to_stress(arena, &loader->problem->material, generator);
    }
    for (int index = 0; index < count; index++)
        if (!add_case(reading, name, generator, index)) return false;
    return true;
}

static void warn_of_unused(const struct reading *reading)
{
    struct arena *arena = reading->loader->arena;
    struct listing listing;
    struct error ignored;
    if (!listing_read(arena, reading->folder, &listing, &ignored)) return;
    LIST_SORT(&listing.files, listing_compare_names);
    LIST_EACH (name, listing.files) {
        if (!str_ends_with(*name, ".cpp") && !str_ends_with(*name, ".in")) continue;
        if (strings_contain(reading->used, *name)) continue;
        diagnostics_warn(&reading->loader->problem->diagnostics,
                         path_join(arena, reading->folder, *name), 0,
                         "not used: [[tests]] in info.toml takes no case from it");
    }
}

static void warn_of_unpinned(const struct reading *reading, const char *path)
{
    struct diagnostics *diagnostics = &reading->loader->problem->diagnostics;
    size_t count = reading->unpinned.count;
    if (!count) return;
    diagnostics_warn(diagnostics, path, 0, "%s, so %zu file%s cannot be checked, from %s on",
                     reading->hashes ? "is incomplete" : "is missing", count, plural(count),
                     reading->unpinned.items[0]);
}

bool library_checker_add_tests(const struct library_checker *loader)
{
    struct arena *arena = loader->arena;
    struct problem *problem = loader->problem;
    struct reading reading = {loader, .folder = path_join(arena, problem->folder, "gen")};
    const char *hashes = path_join(arena, problem->folder, "hash.json");
    if (path_exists(hashes)) {
        reading.hashes = settings_load(arena, problem, hashes, loader->error);
        if (!reading.hashes || !node_is_map(reading.hashes, loader->error)) return false;
    }
    const struct node *tests = node_get(loader->root, "tests");
    if (!tests) return NODE_FAIL(loader->error, loader->root, "has no [[tests]]");
    if (!settings_is_list(tests, loader->error)) return false;
    LIST_EACH (test, tests->children)
        if (!add_test(&reading, test)) return false;
    warn_of_unused(&reading);
    warn_of_unpinned(&reading, hashes);
    return true;
}
