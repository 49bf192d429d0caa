/* What the parts of the loader of CMS and task-maker share.
 *
 *   cms.c       which folders are such tasks, and task.yaml
 *   programs.c  the checker or manager, and the graders
 *   plan.c      the cases and subtasks that gen/GEN or gen/cases.gen lists
 *   toml_plan.c the same from gen/gen.toml
 *   validators.c which validator checks a subtask, and with which arguments
 *   subtasks.c  `score_type`, and the problem's cases and groups
 *   solutions.c sol/, and what its comments expect */
#pragma once

#include "base/syntax/document.h"
#include "model/problem.h"

enum { CMS_MAX_CASES = 10000, CMS_MAX_SUBTASKS = 1000, CMS_MAX_MEMBERS = 200000 };

/* What a validator is told to open. */
#define CMS_VALIDATED_FILE "/dev/stdin"

/* Case N is the Nth of these. */
struct cms_case {
    const char *copied;   /* the path of its input, unless a generator makes that */
    struct origin origin; /* with no generator if the task has none */
    const char *place;    /* "FILE:LINE" that lists it, or NULL */
};

struct cms_subtask {
    const char *name; /* or NULL */
    double points;
    LIST(size_t) cases;
    struct strings included; /* the names of the subtasks whose cases count in it too */
    const char *validator;   /* its path, if the plan names one */
    struct strings validator_args;
    const char *place;
};

struct cms {
    struct arena *arena;
    struct problem *problem;
    const struct node *root;
    LIST(struct cms_case) cases;
    LIST(struct cms_subtask) subtasks; /* none if each case pays for itself */
    struct error *error;
};

const char *cms_path(const struct cms *cms, const char *below);

/* The first of the blank-separated stems, such as "check/checker", that has a source. `path` stays
 * as it is if none has. */
bool cms_find_source(const struct cms *cms, const char *stems, const char **path);

/* The same, or else an executable of that name. */
bool cms_find_tool(const struct cms *cms, const char *stems, struct source *tool);

/* A generator or validator, with the files of bounds that task-maker puts beside it. */
struct source cms_case_tool(const struct cms *cms, const char *path);

/* Fails past the limit. */
bool cms_list_case(struct cms *cms, struct cms_case listed);

bool cms_add_programs(struct cms *cms);
bool cms_add_solutions(struct cms *cms);
bool cms_read_plan(struct cms *cms);
bool cms_read_toml_plan(struct cms *cms);
bool cms_add_validators(struct cms *cms);
bool cms_add_cases(struct cms *cms);

void cms_add_validator_args(const struct cms *cms, size_t subtask, struct test_case *test_case);

/* The groups must be there. */
void cms_add_expectations(struct cms *cms);
