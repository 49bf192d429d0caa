/* A solution as one file, and what is asked of it. */
#pragma once

#include "explain/checked/faults.h"
#include "lang/bundle/site.h"
#include "lang/language.h"
#include "lang/lines.h"
#include "model/problem.h"
#include "tasks/settings.h"

struct bundle_task {
    const struct settings *settings;
    const char *source, *where; /* `where` may be NULL */
    enum site site;
    int64_t max_bytes; /* or 0 for the site's */
    bool has_site;     /* else the problem's address decides */
    bool strips;       /* every file loses its comments and blank lines, whatever the size */
};

struct bundle {
    struct source source; /* as it was named */
    const struct language *language;
    struct problem problem; /* which may have no cases */
    enum site site;
    struct bytes contents;
    struct code_lines lines;
    const char *path; /* under the source's name, alone in a temporary folder */

    /* What the checks found. One that is too large is not run. */
    int64_t max_bytes;
    bool is_too_large, may_strip_more;
    const struct error *fault; /* of the problem or the judge, which kept it from being run */
    struct run run;
    struct luck luck;         /* of a pass: undefined behaviour that the checked build met */
    const char *why_unjudged; /* if it was only compiled; else NULL */
};
