/* All that is to be graded, found and opened before anything is judged. */
#pragma once

#include "model/rubric.h"
#include "package/class/layout.h"
#include "tasks/grade/request.h"
#include "tasks/grade/secrets.h"

/* One problem, with all that grading it takes. */
struct assignment {
    const char *where; /* as it was named, or NULL */
    struct problem problem;
    struct rubric rubric;
    struct source reference; /* an output-only problem may have none, and then it has no path */
    struct layout_request layout;
};

struct course {
    struct arena *arena;
    const struct grade_task *task;
    struct report *report;
    bool is_class;   /* else one submission */
    bool only_looks; /* the problems are loaded, and nothing is built or run */

    struct submissions submissions;
    LIST(struct assignment *) assignments;
    struct secrets secrets;
};

/* Fills in all after `only_looks`. The report gets the warnings. */
bool course_open(struct course *course, struct error *error);

/* As layout_find, but a folder of outputs is taken whole where the problem accepts one. */
struct layout course_find_layout(struct arena *arena, const struct submission *submission,
                                 const struct layout_request *request);
