/* Stages stale groups, checks their pinned hashes, and installs them. */
#include "cases/generated_folder.h"

#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/scratch.h"
#include "cases/described.h"
#include "cases/manifest.h"
#include "engine/fingerprint.h"

#include <strings.h>

static uint64_t key_of(const struct problem *problem, const struct case_programs *programs,
                       size_t group)
{
    uint64_t key = programs->answering;
    LIST_EACH (test_case, problem->cases) {
        if (!case_is_generated_in(test_case, group)) continue;
        uint64_t call = test_case->origin->described
                            ? described_key(programs->description, problem, test_case)
                            : case_programs_call_key(programs, test_case->origin);
        key = hash_bytes(key, &call, sizeof call);
    }
    return key;
}

static void stage_cases(struct arena *arena, const struct problem *problem,
                        struct staged_group *staged)
{
    LIST_EACH (test_case, problem->cases) {
        if (!case_is_generated_in(test_case, staged->group)) continue;
        struct test_case moved = *test_case;
        moved.input_path = path_join(arena, staged->folder, path_name(test_case->input_path));
        moved.answer_path = path_join(arena, staged->folder, path_name(test_case->answer_path));
        LIST_PUSH(arena, &staged->cases, moved);
    }
}

bool generated_folders_stage(struct arena *arena, const struct problem *problem,
                             const struct case_programs *programs, bool afresh,
                             struct staged_groups *staged, struct error *error)
{
    *staged = (struct staged_groups){0};
    for (size_t i = 0; i < problem->groups.count; i++) {
        const char *path = problem->groups.items[i].generated.path;
        if (!path) continue;
        struct staged_group group = {.group = i, .key = key_of(problem, programs, i)};
        if (!afresh && manifest_is_fresh(path, group.key)) continue;
        group.folder = scratch_folder(arena, "cases", error);
        if (!group.folder) return false;
        stage_cases(arena, problem, &group);
        LIST_PUSH(arena, staged, group);
    }
    return true;
}

/* Where several answers are right, another reference may write others. */
bool generated_folder_hash(const struct rules *rules, struct test_cases cases, size_t group,
                           uint64_t *hash, struct error *error)
{
    bool answers_are_unique = !rules->checkers.count && !rules->interactor.path;
    *hash = 0;
    LIST_EACH (test_case, cases) {
        if (!case_is_generated_in(test_case, group)) continue;
        const char *answer = answers_are_unique ? test_case->answer_path : NULL;
        if (!fingerprint_case_files(hash, test_case->input_path, answer, error)) return false;
    }
    return true;
}

static struct test_cases newest_cases(const struct problem *problem, struct staged_groups staged,
                                      size_t group)
{
    LIST_EACH (candidate, staged)
        if (candidate->group == group) return candidate->cases;
    return problem->cases;
}

static bool are_equal(const char *a, const char *b)
{
    uint64_t first = 0, second = 0;
    struct error ignored;
    return hash_path(&first, a, &ignored) && hash_path(&second, b, &ignored) && first == second;
}

/* Going by the cases that the folder held before, if it has any. */
static const char *what_changed(struct arena *arena, const struct problem *problem,
                                struct test_cases cases, size_t group)
{
    const char *folder = problem->groups.items[group].generated.path;
    LIST_EACH (made, cases) {
        if (!case_is_generated_in(made, group)) continue;
        const char *input = path_join(arena, folder, path_name(made->input_path));
        const char *answer = path_join(arena, folder, path_name(made->answer_path));
        if (!path_is_file(input) || !path_is_file(answer)) continue;
        if (!are_equal(input, made->input_path))
            return str_format(arena, "%s now writes another input for %s",
                              made->origin->described ? "the description" : "the generator",
                              made->name);
        if (!are_equal(answer, made->answer_path))
            return str_format(arena, "the reference now gives another answer to %s", made->name);
    }
    return "the generator, its arguments or the reference's answers have changed";
}

/* Names every group that differs, so that one round of pasting is enough. */
static bool check_hashes(const struct problem *problem, struct staged_groups staged,
                         struct error *error)
{
    LOCAL_ARENA(arena);
    struct text mismatches = {.arena = &arena};
    for (size_t i = 0; i < problem->groups.count; i++) {
        const struct group *group = &problem->groups.items[i];
        if (!group->generated.hash) continue;
        uint64_t hash;
        struct test_cases cases = newest_cases(problem, staged, i);
        if (!generated_folder_hash(&problem->rules, cases, i, &hash, error)) return false;
        if (strcasecmp(show_hash(hash).text, group->generated.hash) == 0) continue;
        text_line(&mismatches, "%s: the cases of `%s` are not the pinned ones: %s; ",
                  group->generated.place, group->name, what_changed(&arena, problem, cases, i));
        text_printf(&mismatches, "if that is meant, write `hash: %s`", show_hash(hash).text);
    }
    return !mismatches.length || FAIL(error, "%s", text_string(&mismatches));
}

bool generated_folders_install(const struct problem *problem, struct staged_groups staged,
                               struct error *error)
{
    if (!check_hashes(problem, staged, error)) return false;
    LIST_EACH (group, staged) {
        const char *path = problem->groups.items[group->group].generated.path;
        if (!manifest_install(group->folder, path, group->key, error)) return false;
        folder_remove(group->folder);
    }
    return true;
}

void generated_folders_warn_of_abandoned(const struct problem *problem,
                                         struct diagnostics *diagnostics)
{
    LIST_EACH (folder, problem->material.abandoned_folders)
        diagnostics_warn(diagnostics, *folder, 0,
                         "was generated for a group that problem.yaml no longer names, so those "
                         "cases are left out; `judge gen` removes them, or remove its %s to keep "
                         "them",
                         GENERATED_MANIFEST_NAME);
}

void generated_folders_remove_abandoned(const struct problem *problem,
                                        struct diagnostics *diagnostics)
{
    LIST_EACH (folder, problem->material.abandoned_folders) {
        struct error error;
        if (manifest_uninstall(*folder, &error))
            diagnostics_notice(diagnostics,
                               "removed the generated cases of %s, a group that problem.yaml no "
                               "longer names",
                               *folder);
        else
            diagnostics_warn(diagnostics, NULL, 0, "%s", error.message);
    }
}
