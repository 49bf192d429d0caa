/* Asks git for a revision's files, through an index of our own. */
#include "tasks/diff/revision.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "model/verdict.h"
#include "process/pool.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define LARGEST_COPIED MIB

struct git {
    struct arena *arena;
    const char *spec, *program, *folder, *index;
    struct bytes output; /* of the last call */
    struct error *error;
};

const char *revision_colon(const char *spec)
{
    /* main@{2020-01-01 12:00} has one of its own. */
    for (int depth = 0; *spec; spec++) {
        depth += (*spec == '{') - (*spec == '}');
        if (*spec == ':' && !depth) return spec;
    }
    return NULL;
}

static bool git_run(struct git *git, struct strings args, int input_fd)
{
    struct strings argv = {0};
    strings_extend(git->arena, &argv,
                   STRINGS(git->program, "-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=",
                           "-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false"));
    strings_extend(git->arena, &argv, args);
    struct launch launch = launch_of_command(argv, TOOL_LIMITS);
    launch.folder = git->folder;
    launch.input_fd = input_fd;
    launch.reserves_address_space = true;
    strings_push(git->arena, &launch.environment, git->index);
    struct outcome outcome;
    if (!worker_run(pool_main_worker(), git->arena, &launch, &outcome, git->error)) return false;
    git->output = fd_read_at(git->arena, worker_tool_output(pool_main_worker()), 0, SIZE_MAX);
    if (!outcome.exit_code && !outcome.signal) return true;
    return FAIL(git->error, "%s: git says: %s", git->spec,
                outcome.errors.length ? escape_excerpt(git->arena, outcome.errors, 3, 200)
                                      : outcome_describe(git->arena, &outcome, &launch.limits));
}

static const char *git_line(struct git *git, struct strings args)
{
    if (!git_run(git, args, -1)) return NULL;
    return str_copy_bytes(git->arena, git->output.data, strcspn(git->output.data, "\n"));
}

static const char *find_tree(struct git *git, const char *name)
{
    const char *object = *name && *name != '-'
                             ? git_line(git, STRINGS("rev-parse", "--verify", "--quiet",
                                                     str_format(git->arena, "%s^{tree}", name)))
                             : NULL;
    if (!object)
        error_set(git->error, "%s: git knows no revision `%s`; HEAD is the last commit", git->spec,
                  name);
    return object;
}

/* Below the top, with no . or .. left; NULL if it leads outside. */
static const char *from_working_folder(struct arena *arena, const char *top, const char *path)
{
    struct strings parts = {0};
    const char *whole = path_join(arena, path_real(arena, "."), path);
    struct strings given = str_split(arena, whole, "/");
    LIST_EACH (part, given)
        if (str_equal(*part, ".."))
            parts.count -= parts.count > 0;
        else if (!str_equal(*part, "."))
            strings_push(arena, &parts, *part);
    return path_below(str_format(arena, "/%s", str_join(arena, parts, "/")), top);
}

static bool find_path(struct git *git, const char *tree, const char *given,
                      struct revision *revision)
{
    bool is_relative =
        *given == '/' || str_starts_with(given, "./") || str_starts_with(given, "../");
    const char *choices[] = {is_relative ? NULL : given,
                             from_working_folder(git->arena, revision->top, given)};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        revision->path = choices[i];
        if (!choices[i] || !*choices[i]) continue;
        const char *object = str_format(git->arena, "%s:%s", tree, choices[i]);
        if (git_run(git, STRINGS("cat-file", "-e", object), -1)) return true;
    }
    return FAIL(git->error, "%s: that revision has no %s; `git ls-tree -r REV` lists what it has",
                git->spec, given);
}

static bool is_test_data(const char *path)
{
    return strings_contain(STRINGS(".in", ".ans", ".out", ".a", ".zip", ".pdf", ".png"),
                           path_suffix(path));
}

static bool is_at_commit(struct git git, const char *submodule, const char *commit)
{
    git.folder = submodule;
    return str_equal(git_line(&git, STRINGS("rev-parse", "HEAD")), commit);
}

/* Its files are in another repository, so the working tree's stand in. */
static bool link_submodule(struct git *git, struct revision *revision, const char *path,
                           const char *commit)
{
    const char *link = path_join(git->arena, revision->copy, path);
    const char *present = path_join(git->arena, revision->top, path);
    bool is_checked_out = path_exists(path_join(git->arena, present, ".git"));
    if (is_checked_out && !is_at_commit(*git, present, commit))
        diagnostics_warn(&revision->diagnostics, NULL, 0,
                         "%s: the submodule %s is taken from the working tree, which has another "
                         "commit of it",
                         git->spec, path);
    if (!folder_make(path_folder(git->arena, link), git->error)) return false;
    return symlink(present, link) == 0 ||
           FAIL_ERRNO(git->error, "%s: cannot link the submodule %s", git->spec, path);
}

/* An entry of the listing is "MODE TYPE HASH SIZE\tPATH\0". */
static bool choose_files(struct git *git, struct bytes listing, struct revision *revision,
                         struct text *chosen)
{
    for (const char *entry = listing.data; entry < listing.data + listing.length;
         entry += strlen(entry) + 1) {
        const char *path = entry + strcspn(entry, "\t") + 1;
        char commit[65];
        long long size = 0;
        if (sscanf(entry, "%*s commit %64s", commit) == 1) {
            if (!link_submodule(git, revision, path, commit)) return false;
            continue;
        }
        bool is_small = sscanf(entry, "%*s blob %*s %lld", &size) == 1 && size <= LARGEST_COPIED;
        if (path_below(path, revision->path) || (is_small && !is_test_data(path)))
            text_add_bytes(chosen, path, strlen(path) + 1);
    }
    return true;
}

static bool copy_tree(struct git *git, const char *tree, struct revision *revision)
{
    if (!git_run(git, STRINGS("read-tree", tree), -1) ||
        !git_run(git, STRINGS("ls-tree", "-r", "-l", "-z", tree), -1))
        return false;
    struct text chosen = {.arena = git->arena};
    if (!choose_files(git, git->output, revision, &chosen)) return false;
    LOCAL_FD int paths = fd_from_bytes((struct bytes){chosen.data, chosen.length}, git->error);
    const char *prefix = str_format(git->arena, "--prefix=%s/", revision->copy);
    return paths >= 0 && git_run(git, STRINGS("checkout-index", "-z", "--stdin", prefix), paths);
}

bool revision_export(struct arena *arena, const char *spec, struct revision *revision,
                     struct error *error)
{
    struct git git = {arena, spec, path_find_program(arena, "git"), path_real(arena, "."),
                      .error = error};
    *revision = (struct revision){.diagnostics.arena = arena};
    if (!git.program) return FAIL(error, "%s: is no file, and as REV:PATH it needs git", spec);
    const char *scratch = scratch_folder(arena, "revision", error);
    if (!scratch) return false;
    git.index = str_format(arena, "GIT_INDEX_FILE=%s/index", scratch);
    revision->copy = path_join(arena, scratch, "tree");
    git.folder = revision->top = git_line(&git, STRINGS("rev-parse", "--show-toplevel"));
    if (!git.folder) return false;

    const char *colon = revision_colon(spec);
    const char *tree = find_tree(&git, str_copy_bytes(arena, spec, (size_t)(colon - spec)));
    if (!tree || !find_path(&git, tree, colon + 1, revision)) return false;
    return copy_tree(&git, tree, revision);
}
