/* What the parts of the loader of CMS and task-maker share.
 *
 *   cms.c       which folders are such tasks, and task.yaml
 *   programs.c  the checker or manager, graders and validator
 *   plan.c      the cases and subtasks that gen/GEN or gen/cases.gen lists
 *   subtasks.c  `score_type`, and the problem's cases and groups
 *   solutions.c sol/, and what its comments expect */
#pragma once

#include "base/document.h"
#include "model/problem.h"

enum { CMS_MAX_CASES = 10000, CMS_MAX_SUBTASKS = 1000, CMS_MAX_MEMBERS = 200000 };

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

bool cms_add_programs(struct cms *cms);
bool cms_add_solutions(struct cms *cms);
bool cms_read_plan(struct cms *cms);
bool cms_add_cases(struct cms *cms);

/* The groups must be there. */
void cms_add_expectations(struct cms *cms);
