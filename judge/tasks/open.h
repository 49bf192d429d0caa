/* The one way to open a problem:
 *
 *     load -> generate cases -> apply overrides -> derive the time limit -> choose cases
 *
 * Cases are generated first, so that no option changes what the reference answers. */
#pragma once

#include "model/problem.h"
#include "tasks/settings.h"

enum open_purpose {
    OPEN_TO_JUDGE,
    OPEN_TO_VERIFY,   /* unless cases are chosen, the caller derives the time limit as it judges */
    OPEN_TO_EXPORT,   /* as to judge, with the include folders given to all of its programs */
    OPEN_TO_RECHECK,  /* a package that was just exported: its warnings are not announced */
    OPEN_TO_GENERATE, /* every generated case is made afresh */
    OPEN_FOR_NEW_CASES, /* it may have none, and none is generated but to derive the time limit */
    OPEN_TO_BUNDLE,     /* one that was not named may have no cases; any may lack its interactor */
    OPEN_FOR_SAMPLES,   /* it is only loaded, and may have no cases; nothing is built or run */
    OPEN_FOR_LIMITS,    /* a problem with no cases and default rules, under the source's limits */
};

struct open_request {
    enum open_purpose purpose;
    const char *where, *source; /* as for package_load */
    const struct overrides *overrides;
};

/* Announces the warnings, and adds them to the report, after a failure too. */
bool problem_open(struct arena *arena, const struct open_request *request, struct problem *problem,
                  struct report *report, struct error *error);
