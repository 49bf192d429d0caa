/* What the files of the loader for IOI's Task Preparation System share. */
#pragma once

#include "base/syntax/document.h"
#include "model/problem.h"

/* Its paths are set unless its origin makes the files. */
struct tps_case {
    const char *name, *input_path, *answer_path;
    const struct origin *origin;
    size_t last_set; /* the number, from 1, of the newest set that holds it */
};

/* A subtask or, in gen/data, a test set. */
struct tps_set {
    const char *name;
    const struct node *place;
    bool is_subtask;
    LIST(struct tps_case *) cases;
};

struct tps {
    struct arena *arena;
    struct problem *problem;
    bool is_exported; /* for CMS; else it is as prepared */
    LIST(struct tps_set) sets;
    size_t case_count; /* of all the sets */
    struct error *error;
};

/* Of a file in the task's folder. */
const char *tps_path(const struct tps *tps, const char *name);

/* One of the task's own programs. */
struct source tps_source(const char *path);

/* NULL if there is none. */
struct tps_set *tps_find_set(const struct tps *tps, const char *name);

/* Both fail past the limits, and point at `place`. A pointer lasts until the next set is added. */
struct tps_set *tps_add_set(struct tps *tps, const struct node *place, const char *name);
bool tps_add_to_set(struct tps *tps, const struct node *place, struct tps_set *set,
                    struct tps_case *added);

/* Fills in the sets from gen/data. */
bool tps_read_gen_data(struct tps *tps);

/* Adds the groups and their cases. The solutions must be known. */
bool tps_add_subtasks(struct tps *tps);

/* `root` is that of subtasks.json. The cases must be there. */
bool tps_add_validators(const struct tps *tps, const struct node *root);

bool tps_add_solutions(const struct tps *tps);
