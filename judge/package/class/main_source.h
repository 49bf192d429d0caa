/* Which of a submission's sources starts its program for a problem. */
#pragma once

#include "package/class/submissions.h"

struct layout_request {
    const struct problem *problem;
    struct strings other_problems; /* the names of those that are graded with it */
    struct source settings;        /* the language and include folders that the user gave */
};

/* A source or header of the submission. */
struct member {
    const char *name; /* below the submission's folder */
    const char *path;
    struct strings tokens;
    bool can_start;
};

struct members {
    const struct member **items;
    size_t count, capacity;
};

struct candidates {
    struct members usable; /* the sources and headers that belong to no other problem */
    struct members mains;  /* one if the choice is plain; none if nothing is for this problem */
    bool is_given_main;    /* the problem's own files start the program, so mains are rivals */
};

struct candidates main_source_find(struct arena *arena, const struct submission *submission,
                                   const struct layout_request *request);

/* Whether some source is named for the problem. */
bool main_source_is_named(const struct submission *submission, const char *problem_name);

/* NAME.c, or any source in a folder NAME/. */
bool member_is_named_for(const char *name, const char *problem_name);

/* Whether another of them, which is no test, includes or imports it. */
bool member_is_used(const struct member *member, struct members others);
