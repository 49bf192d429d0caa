/* The ICPC problem package, legacy and 2025-09, with DOMjudge's additions.
 *
 *   icpc.c          problem.yaml and the limits
 *   domjudge.c      its settings files, and its own way to score
 *   strays.c        files that look as if they mattered, and are not used
 *   generators*.c   the cases that BAPCtools would make; see generators.h
 *   files.c         paths, listings and YAML files
 *   programs.c      validators, the grader and included files
 *   data.c          the cases below data/, and the self-tests
 *   settings.c      testdata.yaml, test_group.yaml and the settings of single cases
 *   groups.c        the scoring rules in them
 *   submissions.c   the jury's solutions, with what their folders expect
 *   tags.c          what a comment in a solution expects
 *   expectations.c  submissions.yaml */
#pragma once

#include "base/syntax/document.h"
#include "model/problem.h"

#define GENERATORS_FILE "generators/generators.yaml"

struct icpc {
    struct arena *arena;
    struct problem *problem;
    struct error *error;
    const struct node *root; /* of problem.yaml, or NULL */
    bool is_legacy;
    bool has_legacy_groups; /* as many drafts of the newer format still do */
    bool has_custom_validator, has_custom_scores;
    struct strings validator_flags;
    struct substitutions constants;
    const struct node *ini, *timelimit;       /* DOMjudge's two files, or NULL */
    const struct node *data_settings;         /* of data/ itself, or NULL */
    LIST(const struct node *) group_settings; /* for each group its own, or NULL */
    const struct generators *generators;      /* or NULL */
    struct score best_tagged_score;           /* of the submissions' @EXPECTED_SCORE@ */
};

/* The settings of a folder or a case, which stand over those of the folders round it. */
struct icpc_level {
    const struct node *settings; /* or NULL */
    const struct icpc_level *outer;
    int depth; /* 0 for data/ */
};

const char *icpc_path(const struct icpc *icpc, const char *below);

/* The entries of a folder of the package that have valid names, in the format's order. A folder
 * that is missing has none. */
bool icpc_list(const struct icpc *icpc, const char *below, struct strings *names);

/* Leaves `root` NULL if there is no such file. Constants are replaced first. */
bool icpc_load_yaml(const struct icpc *icpc, const char *below, const struct node **root);

/* The same, for a look at a file whose keys need not all be read. */
bool icpc_peek_yaml(const struct icpc *icpc, const char *below, const struct node **root);

/* Names a part that `judge verify` cannot check. */
void icpc_skip(const struct icpc *icpc, const char *below, const char *reason);

/* Whether the entry is no program but something left beside one, such as a header or a.out. */
bool icpc_is_leftover(const char *name);

struct source icpc_source(const struct icpc *icpc, const char *below);

bool icpc_add_programs(struct icpc *icpc);
bool icpc_add_data(struct icpc *icpc);
bool icpc_add_submissions(struct icpc *icpc);

void icpc_load_domjudge_files(struct icpc *icpc);

/* Sets `generators` if there is such a file. Whatever is wrong with it gets a warning. */
void icpc_load_generators(struct icpc *icpc);

/* These come last. The first replaces the legacy rules if the package was scored by DOMjudge. */
bool icpc_choose_scoring(struct icpc *icpc);
void icpc_warn_of_strays(const struct icpc *icpc);

/* For an entry of a folder of cases that is no input, answer or folder of cases. */
void icpc_warn_of_stray_data(const struct icpc *icpc, const char *name);

/* Adds what the tags in a submission expect, and what the verdicts of its folder do. Those are 0
 * if only a tag can give them. */
void icpc_add_tags(struct icpc *icpc, unsigned of_folder, bool is_vetted_whole,
                   struct solution *solution);

const struct node *icpc_setting(const struct icpc_level *level, const char *key);
bool icpc_load_settings(const struct icpc *icpc, const char *folder, const struct node **settings);
bool icpc_load_case_settings(const struct icpc *icpc, const char *name,
                             const struct node **settings);
bool icpc_detect_legacy_groups(struct icpc *icpc);

/* Both come once a group's own cases are in place; the second is for data/ itself. */
bool icpc_set_rules(struct icpc *icpc, const struct icpc_level *level, size_t group,
                    size_t first_case);
bool icpc_set_root_rules(struct icpc *icpc, const struct icpc_level *level);

/* Adds what the newer format and the rules of submissions.yaml, if there is one, expect of the
 * submission at `path` below submissions/. */
bool icpc_add_expectations(struct icpc *icpc, const struct node *rules, const char *path,
                           struct solution *solution);

/* Warns of each rule that matches none of the submissions at those paths. */
bool icpc_check_rules_apply(const struct icpc *icpc, const struct node *rules,
                            struct strings paths);
