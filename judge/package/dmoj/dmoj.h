/* What the files of the loader for DMOJ share. */
#pragma once

#include "base/syntax/document.h"
#include "package/common/made_files.h"

struct dmoj {
    struct arena *arena;
    struct problem *problem;
    const struct node *root;
    const char *unpacked; /* the folder with the contents of its archive, or NULL */
    bool is_binary;       /* line ends are left as they are */
    struct made_files made;
    struct error *error;
};

/* A file of the problem's folder, or else of its archive. */
bool dmoj_find_file(const struct dmoj *dmoj, const struct node *node, const char **path);

/* The checker, the interactor and the signature grader. */
bool dmoj_add_programs(struct dmoj *dmoj);

/* Sets the origin's generator, and the arguments that it has if its case gives none. */
bool dmoj_read_generator(const struct dmoj *dmoj, const struct node *node, struct origin *origin);

/* A list like that of `test_cases`, made from the names in the archive. NULL on failure. */
const struct node *dmoj_match_cases(const struct dmoj *dmoj);

bool dmoj_add_cases(struct dmoj *dmoj);
