/* Compares the cases that BAPCtools' generators.yaml lists with those that data/ holds. */
#include "package/icpc/generators.h"

#include "base/folder.h"
#include "base/path.h"
#include "package/common/settings.h"

#include <string.h>

#define DIGITS "0123456789"

static const char *top_folder(struct arena *arena, const struct listed *entry)
{
    return str_copy_bytes(arena, entry->name, strcspn(entry->name, "/"));
}

static bool is_judged(const struct listed *entry)
{
    return path_below(entry->name, "sample") || path_below(entry->name, "secret");
}

/* What data/ holds */

/* `name` is the one that it has there. */
static void hold(const struct icpc *icpc, struct listed *entry, const char *name)
{
    struct arena *arena = icpc->arena;
    const char *answer = icpc_path(icpc, str_format(arena, "data/%s.ans", name));
    entry->state = LISTED_HELD;
    entry->input_path = icpc_path(icpc, str_format(arena, "data/%s.in", name));
    entry->answer_path = path_exists(answer) ? answer : NULL;
    entry->settings_file = str_format(arena, "data/%s.yaml", name);
}

static const char *without_numbers(struct arena *arena, const char *name)
{
    struct strings parts = str_split(arena, name, "/");
    LIST_EACH (part, parts) *part += strspn(*part, DIGITS);
    return str_join(arena, parts, "/");
}

/* Whether the first is the second, or that with a count after it. */
static bool is_alike(const char *listed, const char *held)
{
    if (!str_starts_with(listed, held)) return false;
    const char *rest = listed + strlen(held);
    return !*rest || (*rest == '-' && !rest[strspn(rest, "-" DIGITS)]);
}

/* Other versions of BAPCtools number the cases in other ways, and none may be judged twice. */
static void hold_renumbered(const struct icpc *icpc, struct generators *generators,
                            struct strings unlisted)
{
    size_t count = 0;
    struct strings shapes = {0};
    LIST_EACH (name, unlisted)
        strings_push(icpc->arena, &shapes, without_numbers(icpc->arena, *name));
    LIST_EACH (entry, generators->entries) {
        const char *shape = without_numbers(icpc->arena, entry->name);
        if (str_equal(shape, entry->name)) continue;
        for (size_t i = 0; entry->state == LISTED_MISSING && i < shapes.count; i++) {
            if (!shapes.items[i] || !is_alike(shape, shapes.items[i])) continue;
            hold(icpc, entry, unlisted.items[i]);
            shapes.items[i] = NULL;
            count++;
        }
    }
    if (count)
        diagnostics_notice(&icpc->problem->diagnostics,
                           "%s: guessed that data/ has %zu of its cases under other numbers",
                           generators->root->file, count);
}

static bool find_held(const struct icpc *icpc, struct generators *generators)
{
    struct strings files = {0}, unlisted = {0};
    const char *data = icpc_path(icpc, "data");
    if (path_is_folder(data) && !folder_list_files(icpc->arena, data, &files, icpc->error))
        return false;
    LIST_EACH (file, files) {
        if (!str_ends_with(*file, ".in")) continue;
        const char *name = str_copy_bytes(icpc->arena, *file, strlen(*file) - strlen(".in"));
        struct listed *entry = generators_find(generators, name);
        if (entry && entry->state == LISTED_MISSING)
            hold(icpc, entry, name);
        else
            strings_push(icpc->arena, &unlisted, name);
    }
    hold_renumbered(icpc, generators, unlisted);
    return true;
}

/* What it lacks */

static bool copy_original(const struct icpc *icpc, const struct generators *generators,
                          struct listed *entry)
{
    const struct listed *original = &generators->entries.items[entry->original - 1];
    entry->input_path = original->input_path;
    entry->answer_path = original->answer_path;
    entry->output_path = original->output_path;
    entry->settings_file = original->settings_file;
    entry->origin = original->origin;
    if (original->state != LISTED_MISSING) return true;
    return NODE_FAIL(icpc->error, entry->rule, "%s, which it includes, is missing", original->name);
}

/* No program is run to make a self-test. */
static bool is_whole_self_test(struct arena *arena, const struct listed *entry)
{
    if (entry->origin && entry->origin->generator.path) return false;
    const char *top = top_folder(arena, entry);
    if (str_equal(top, "invalid_input")) return true;
    bool tests_checker = strings_contain(STRINGS("invalid_output", "valid_output"), top);
    return tests_checker && entry->answer_path && entry->output_path;
}

static bool prepare(const struct icpc *icpc, struct generators *generators, struct listed *entry)
{
    if (entry->original) return copy_original(icpc, generators, entry);
    return generators_prepare(icpc, generators, entry);
}

static void make_self_test(const struct icpc *icpc, struct generators *generators,
                           struct listed *entry)
{
    if (prepare(icpc, generators, entry) && is_whole_self_test(icpc->arena, entry)) {
        entry->state = LISTED_MADE;
        entry->origin = NULL;
        return;
    }
    icpc_skip(icpc, path_join(icpc->arena, "data", entry->name),
              "the judge does not make it; BAPCtools' `bt generate` does");
}

/* A sample of a dialogue may be a transcript alone. */
static bool may_lack_input(const struct icpc *icpc, const struct listed *entry)
{
    const struct rules *rules = &icpc->problem->rules;
    bool is_dialogue = rules->is_interactive || rules->max_passes > 1;
    return is_dialogue && path_below(entry->name, "sample");
}

static void make_missing(const struct icpc *icpc, struct generators *generators)
{
    size_t lacking = 0;
    const char *first_cause = NULL;
    LIST_EACH (entry, generators->entries) {
        if (entry->state != LISTED_MISSING || !generators_has_input(icpc, entry)) continue;
        if (!is_judged(entry))
            make_self_test(icpc, generators, entry);
        else if (prepare(icpc, generators, entry))
            entry->state = LISTED_MADE;
        else if (!may_lack_input(icpc, entry) && !lacking++)
            first_cause = str_copy(icpc->arena, icpc->error->message);
    }
    if (lacking)
        diagnostics_warn(&icpc->problem->diagnostics, generators->root->file, 0,
                         "lists %zu case%s that data/ lacks and that cannot be made, so a pass "
                         "does not cover all: %s",
                         lacking, plural(lacking), first_cause);
}

static bool read_file(const struct icpc *icpc, struct generators *generators, const char *path)
{
    generators->root = settings_load(icpc->arena, icpc->problem, path, icpc->error);
    if (!generators->root || !generators_read_tree(icpc, generators)) return false;
    return find_held(icpc, generators);
}

void icpc_load_generators(struct icpc *icpc)
{
    struct problem *problem = icpc->problem;
    struct generators *generators = NEW(icpc->arena, struct generators);
    const char *path = icpc_path(icpc, GENERATORS_FILE);
    if (!path_exists(path)) return;
    if (!read_file(icpc, generators, path)) {
        node_settle(generators->root);
        diagnostics_warn(&problem->diagnostics, path, 0,
                         "whether data/ has all its cases is not known: %s", icpc->error->message);
        return;
    }
    make_missing(icpc, generators);
    LIST_EACH (entry, generators->entries) {
        if (entry->state == LISTED_FOLDER || !is_judged(entry) || entry->original) continue;
        problem->material.unrun_generators = NULL;
        generators_offer_to_stress(icpc, generators, entry);
    }
    icpc->generators = generators;
    strings_push(icpc->arena, &problem->rules.private_folders, icpc_path(icpc, "generators"));
}

const struct listed *generators_made_case(const struct icpc *icpc, const char *name)
{
    const struct listed *entry = generators_find(icpc->generators, name);
    return entry && entry->state == LISTED_MADE ? entry : NULL;
}

const struct node *generators_settings(const struct icpc *icpc, const char *name)
{
    const struct listed *entry = generators_find(icpc->generators, name);
    return entry ? entry->settings : NULL;
}
