/* A problem as every format loads it. It has four parts, and code takes only those that it needs:
 * the rules of judging, the cases in their groups, the scoring, and the author's material.
 * Opening it fills in what the package leaves to be made: generated cases, missing answers and a
 * derived time limit. Judging only reads it, and nothing copies it to get a variant. */
#pragma once

#include "base/diagnostics.h"
#include "base/syntax/accounting.h"
#include "model/material.h"
#include "model/rules.h"
#include "model/scoring.h"
#include "model/test_case.h"

/* The file in a generated group's folder that lists what the judge made. */
#define GENERATED_MANIFEST_NAME ".generated"

/* Where the generated cases of a group are kept, beside the committed ones. */
struct generated_folder {
    const char *path;  /* NULL unless the group has such cases; see case_is_generated_in */
    const char *hash;  /* that the cases must have, or NULL */
    const char *place; /* "FILE:LINE" of the setting that asks for them */
};

struct group {
    const char *name; /* "" for cases that stand in no group */
    struct generated_folder generated;
    bool has_parent; /* else it stands directly in the problem */
    size_t parent;   /* an index below its own */
    struct group_scoring scoring;
    struct input_bounds bounds;
    enum feedback feedback;
    bool states_feedback; /* else loading ends by setting it from the name */
};

struct problem {
    const char *name;   /* short, as in reports */
    const char *title;  /* or NULL */
    const char *url;    /* of its page, or NULL */
    const char *format; /* the name of its loader, for messages only */
    const char *folder;
    bool is_package;                /* else it is loose cases, with no settings file of its own */
    const char *cases_folder;       /* where a new hand-made case belongs, or NULL if nowhere */
    bool takes_unanswered_cases;    /* in that folder, even if all its cases have answers */
    struct diagnostics diagnostics; /* all that its loader had to say */
    struct documents documents;     /* its settings files, while it is being loaded */

    struct rules rules;

    struct limits limits;    /* a case may have others */
    struct test_cases cases; /* in judging order */
    LIST(struct group) groups;
    bool has_default_time, has_default_memory; /* nobody stated it, and it is ours */
    size_t cases_left_out;                     /* by --case */
    bool has_unclear_cases; /* those beside the source may be other problems', so it has none */
    bool has_linked_cases;  /* it may hold a case several times, so equal ones are looked for */

    struct scoring scoring;
    struct material material;
};

/* A problem with the default rules and limits, and no cases. */
struct problem problem_new(struct arena *arena, const char *name, const char *folder);

/* Sets the protocol, and what it means for points. Whether the problem is scored must be known. */
void problem_set_protocol(struct problem *problem, enum protocol protocol);

/* NULL if it has none of that name. */
const struct group *problem_find_group(const struct problem *problem, const char *name);

/* Its group's, or if that states none, no more than the name of the case's folder allows. */
enum feedback problem_case_feedback(const struct problem *problem,
                                    const struct test_case *test_case);

/* Returns the index of the group of that name, which is added if it is new. */
size_t problem_group(struct arena *arena, struct problem *problem, const char *name);

/* Adds a case with the problem's limits, in the group that the folder of its name gives. The
 * pointer lasts until the next case is added. */
struct test_case *problem_add_case(struct arena *arena, struct problem *problem, const char *name,
                                   const char *input_path, const char *answer_path);
/* The same, for a group that the name does not give. */
struct test_case *problem_add_case_to(struct arena *arena, struct problem *problem, size_t group,
                                      const char *name, const char *input_path,
                                      const char *answer_path);
