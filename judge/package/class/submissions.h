/* What a class handed in: NAME.c, or NAME/ with one source for each problem. A source is a file
 * of a language in the table, so a caller first sees that languages_load succeeds. */
#pragma once

#include "model/problem.h"

/* The file that marks a folder of feedback, which is no submission unless it holds a source. */
#define GRADES_FILE "grades.csv"

struct submission {
    const char *name, *path;
    struct strings sources;  /* its path, or the sources at any depth below it */
    const char *fault;       /* why it cannot be read, or NULL */
    const char *link_target; /* its real path if it is a link that leads out of the class */
};

struct submissions {
    struct submission *items;
    size_t count, capacity;
    struct strings left_out; /* a remark on each file that is no submission */
};

/* One submission, of a file or a folder, that the user named; its links may lead anywhere. */
struct submission submission_at(struct arena *arena, const char *path);

/* All those in a folder, in the order of their names. What is wrong with one is its own fault. */
bool submissions_list(struct arena *arena, const char *folder, struct submissions *submissions,
                      struct error *error);

/* Whether some source is named for the problem: NAME.c, or NAME/ANY.c. */
bool submission_names(const struct submission *submission, const char *problem_name);

/* The source for a problem, or NULL. With `any_name`, a lone source or main.* will do. */
const char *submission_source(struct arena *arena, const struct submission *submission,
                              const struct problem *problem, bool any_name, struct error *error);

/* What to build for that source: itself, or its folder if it is main.* beside others of its kind
 * that it does not include. */
const char *submission_program(struct arena *arena, const struct submission *submission,
                               const char *source);

/* A class may lie around its problem, which is nobody's work. */
void submissions_leave_out_problem(struct arena *arena, struct submissions *submissions,
                                   const struct problem *problem);

/* Gives a fault to each submission that is a link into, or to a folder above, one of these real
 * paths. */
void submissions_refuse_links_to(struct arena *arena, struct submissions *submissions,
                                 struct strings secrets);
