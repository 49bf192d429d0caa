/* What `judge verify` found in one problem. */
#pragma once

#include "model/report.h"

struct verification {
    const char *problem;
    size_t case_count, solution_count;
    LIST(struct run) runs; /* one for each solution that was judged, held to its expectations */
    const char *timing;    /* the advice on the time limit, or NULL */
    const char *reuse;     /* how many results were reused, if that was asked for; or NULL */
    struct strings duplicates;
    struct strings skipped; /* what could not be checked, and why */
    struct strings faults;  /* of the problem itself */
};

/* The label of each list of remarks, in text and in saved reports. */
#define LABEL_DUPLICATE "duplicate: "
#define LABEL_SKIPPED "skipped: "
#define LABEL_FAULT "fault: "
