/* The solutions of a TPS task, and what is expected of them. */
#include "package/tps/tps.h"

#include "base/folder.h"
#include "base/path.h"
#include "lang/language.h"
#include "package/common/settings.h"

#define CRASH (VERDICT_BIT(VERDICT_RE) | VERDICT_BIT(VERDICT_MLE))
#define MODEL "model_solution"

/* TPS cannot tell a lack of memory from a crash, and a partial score is WA to us. */
static const struct tag {
    const char *name;
    unsigned verdicts;
} tags[] = {
    {MODEL, VERDICT_BIT(VERDICT_AC)},
    {"correct", VERDICT_BIT(VERDICT_AC)},
    {"incorrect", VERDICT_BIT(VERDICT_WA)},
    {"partially_correct", VERDICT_BIT(VERDICT_WA)},
    {"time_limit", VERDICT_BIT(VERDICT_TLE)},
    {"memory_limit", CRASH},
    {"runtime_error", CRASH},
    {"time_limit_and_runtime_error", VERDICT_BIT(VERDICT_TLE) | CRASH},
    {"failed", VERDICT_BIT(VERDICT_WA) | VERDICT_BIT(VERDICT_TLE) | CRASH},
};

/* 0 for an unknown name. */
static unsigned verdicts_of(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        if (str_equal(tags[i].name, name)) return tags[i].verdicts;
    return 0;
}

static void expect(const struct tps *tps, const struct node *tag, struct expectation expectation,
                   struct solution *solution)
{
    if (!node_mark(tag)) return;
    expectation.verdicts = verdicts_of(tag->text);
    if (expectation.verdicts)
        LIST_PUSH(tps->arena, &solution->expectations, expectation);
    else
        settings_warn(&tps->problem->diagnostics, tag,
                      "is no verdict of TPS, so nothing is expected");
}

static void add_solution(const struct tps *tps, struct solution solution, const char *tag)
{
    struct material *material = &tps->problem->material;
    if (str_equal(tag, MODEL) && !material->reference.path) material->reference = solution.source;
    LIST_PUSH(tps->arena, &material->solutions, solution);
}

static bool add_listed(const struct tps *tps, const struct node *entry)
{
    const struct node *tag = node_get(entry, "verdict"), *exceptions = node_get(entry, "except");
    if (!node_is_map(entry, tps->error) || !node_is_map(exceptions, tps->error)) return false;
    const char *path = path_join(tps->arena, tps_path(tps, "solution"), entry->key);
    if (!settings_is_file_name(entry->key) || !path_is_file(path)) {
        settings_warn(&tps->problem->diagnostics, entry, "is no file of solution/");
        return true;
    }
    struct solution solution = {.source = tps_source(path)};
    size_t count = exceptions ? exceptions->children.count : 0;
    expect(tps, tag, (struct expectation){.scope = count ? SCOPE_OTHER_GROUPS : SCOPE_ALL},
           &solution);
    for (size_t i = 0; i < count; i++) {
        const struct node *exception = &exceptions->children.items[i];
        expect(tps, exception, (struct expectation){SCOPE_GROUP, .subset = exception->key},
               &solution);
    }
    add_solution(tps, solution, tag ? tag->text : NULL);
    return true;
}

static bool add_prepared(const struct tps *tps)
{
    const char *path = tps_path(tps, "solutions.json");
    if (!path_exists(path)) return true;
    const struct node *root = settings_load(tps->arena, tps->problem, path, tps->error);
    if (!root || !node_is_map(root, tps->error)) return false;
    LIST_EACH (entry, root->children)
        if (!add_listed(tps, entry)) return false;
    return true;
}

/* By custom, solutions/TAG/. The exceptions are lost, so only a pass can be expected. */
static bool add_exported(const struct tps *tps)
{
    struct strings files, unchecked = {0};
    const char *folder = tps_path(tps, "solutions");
    if (!path_is_folder(folder)) return true;
    if (!folder_list_files(tps->arena, folder, &files, tps->error)) return false;
    LIST_EACH (file, files) {
        if (!language_is_known_source(*file)) continue;
        const char *tag = path_folder(tps->arena, *file);
        struct solution solution = {.source = tps_source(path_join(tps->arena, folder, *file))};
        struct expectation expectation = {.verdicts = verdicts_of(tag)};
        if (expectation.verdicts && expectation.verdicts != VERDICT_BIT(VERDICT_AC))
            expectation = (struct expectation){.is_partial = true};
        if (verdicts_of(tag))
            LIST_PUSH(tps->arena, &solution.expectations, expectation);
        else
            strings_push(tps->arena, &unchecked, *file);
        add_solution(tps, solution, tag);
    }
    if (unchecked.count)
        strings_push(tps->arena, &tps->problem->material.skipped,
                     str_format(tps->arena,
                                "the verdicts of %s, as no folder named for one expects any",
                                str_join(tps->arena, unchecked, ", ")));
    return true;
}

bool tps_add_solutions(const struct tps *tps)
{
    return tps->is_exported ? add_exported(tps) : add_prepared(tps);
}
