/* What Hydro's settings and programs may ask for, and we do not do. */
#include "package/hydro/hydro.h"

#include "base/file.h"
#include "base/path.h"
#include "package/common/settings.h"

#include <string.h>

enum problem_kinds { BATCH = 1, INTERACTIVE = 2, EITHER = BATCH | INTERACTIVE };

static const struct unapplied_key {
    const char *key;
    enum problem_kinds kinds;
    const char *warning; /* NULL if it cannot change a verdict */
} unapplied_keys[] = {
    {"time_limit_rate", EITHER, "is not supported: all languages get the same limits"},
    {"memory_limit_rate", EITHER, "is not supported: all languages get the same limits"},
    {"langs", EITHER, "is not enforced: a solution in any language is judged"},
    {"redirect", EITHER, "is not followed: the cases in this folder are judged"},
    {"score", EITHER, "is ignored, as by Hydro; a subtask or a case can have one"},
    {"interactor", BATCH, "is ignored, as by Hydro, until `type` is interactive"},
    {"checker", INTERACTIVE, "is ignored, as by Hydro, since the interactor judges"},
    {"filename", INTERACTIVE, "is ignored, as by Hydro, since the problem is interactive"},
    {"checker_type", INTERACTIVE, NULL},
    {"detail", EITHER, NULL},
    {"subType", EITHER, NULL},
    {"target", EITHER, NULL},
};

static void warn_of_keys(struct problem *problem, const struct node *root)
{
    enum problem_kinds kind = problem->rules.is_interactive ? INTERACTIVE : BATCH;
    for (size_t i = 0; i < COUNT_OF(unapplied_keys); i++) {
        const struct unapplied_key *row = &unapplied_keys[i];
        const struct node *node = row->kinds & kind ? node_get(root, row->key) : NULL;
        if (!node) continue;
        bool is_empty = !node->children.count && (!node->text || !*node->text);
        node_settle(node);
        if (row->warning && !is_empty) settings_warn(&problem->diagnostics, node, row->warning);
    }
}

static void warn_of_judge_files(struct problem *problem, const struct node *list)
{
    if (!list) return;
    LIST_EACH (file, list->children) {
        if (!file->text) continue;
        node_mark(file);
        if (str_starts_with(path_suffix(file->text), ".h")) continue;
        settings_warn(&problem->diagnostics, file,
                      "the checker can include this file, but cannot open it");
    }
}

/* Hydro's names of languages are suffixes, with a variant after a dot, as in cc.cc17. */
static void warn_of_language(struct problem *problem, const struct node *program)
{
    const struct node *file = node_peek(program, "file"), *language = node_get(program, "lang");
    if (!file || !file->text || !language || !language->text) return;
    const char *suffix = path_suffix(file->text);
    suffix += *suffix == '.';
    const char *fitting = word_is_among(suffix, strlen(suffix), "cpp cxx") ? "cc" : suffix;
    if (str_equal(language->text, "auto")) return;
    if (word_is_among(language->text, strcspn(language->text, "."), fitting)) return;
    settings_warn(&problem->diagnostics, language,
                  "is not applied: the file's suffix gives its language");
}

/* What a checker or interactor does otherwise on Hydro, by the text that its source then holds. */
static const struct extension {
    const char *mark, *warning;
} extensions[] = {
    {"HYDRO_", "Hydro's environment variables are not set"},
    {"\"user_code\"", "the solution's code is not given to it"},
    {"\"score(", "score(N) in its message is not applied"},
    {"score(%", "score(N) in its message is not applied"},
    {"\"status(", "status(N) in its message is not applied"},
    {"status(%", "status(N) in its message is not applied"},
};

static void warn_of_extensions(struct arena *arena, struct problem *problem, const char *path)
{
    if (!path) return;
    const char *text = file_read_head(arena, path, MIB).data;
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        if (!strstr(text, extensions[i].mark)) continue;
        diagnostics_warn(&problem->diagnostics, path, 0, "%s, so results may differ from Hydro's",
                         extensions[i].warning);
    }
}

void hydro_warn_of_unapplied(struct arena *arena, struct problem *problem, const struct node *root)
{
    struct strings programs = STRINGS("checker", "interactor", "validator");
    warn_of_keys(problem, root);
    warn_of_judge_files(problem, node_get(root, "judge_extra_files"));
    LIST_EACH (key, programs) warn_of_language(problem, node_peek(root, *key));
    LIST_EACH (checker, problem->rules.checkers) warn_of_extensions(arena, problem, checker->path);
    warn_of_extensions(arena, problem, problem->rules.interactor.path);
}
