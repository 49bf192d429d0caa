/* Olympiad scoring, which several formats share: subtasks of cases, worth 100 points in all. */
#pragma once

#include "base/syntax/document.h"
#include "model/problem.h"
#include "package/common/pairing.h"

struct subtask_case {
    const char *name, *input_path, *answer_path;
    struct limits limits;
    struct score points;
};

struct subtask {
    int64_t id;
    enum aggregation aggregation;
    struct score points;
    struct limits limits;     /* for the cases that are found by their names */
    const struct node *needs; /* the ids of the subtasks that must pass first, or NULL */
    LIST(struct subtask_case) cases;
};

struct subtasks {
    struct subtask *items;
    size_t count, capacity;
};

enum { MAX_SUBTASKS = 1000, MAX_SUBTASK_CASES = 100000 /* in all */, FULL_SCORE = 100 };

/* The subtask with the id of `model`, which is added if there is none. NULL past the limit. */
struct subtask *subtasks_get(struct arena *arena, struct subtasks *subtasks, struct subtask model);

/* Points, which are not negative. A NULL node leaves them unknown. */
bool subtasks_read_points(const struct node *node, struct score *points, struct error *error);

/* The numbered cases in the problem's folder. Its checker must be known: without one, an input
 * that has no answer is left out, with a warning. */
bool subtasks_find_pairs(struct arena *arena, struct problem *problem, struct pairs *pairs,
                         struct error *error);
struct subtask_case subtasks_case_of(struct arena *arena, const struct problem *problem,
                                     const struct pair *pair, struct limits limits);

/* Lemon's protocol tells the checker what each case is worth. The cases must be there already. */
void subtasks_tell_checker_points(struct arena *arena, struct problem *problem);

/* For a loader that has added the groups and cases itself: gives each repeated case a name of its
 * own, makes the problem a scored one, and hides its folder from solutions. */
void subtasks_finish(struct arena *arena, struct problem *problem);

/* Adds the subtasks as groups, in the order of their ids. What has no points of its own shares
 * those that are left. The groups take the problem's rule for verdicts. */
bool subtasks_add(struct arena *arena, struct problem *problem, struct subtasks subtasks,
                  struct error *error);
