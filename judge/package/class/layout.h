/* Which of a submission's files make up its program for a problem. It reads them, and builds
 * nothing, so where it is unsure it offers several ways to try. */
#pragma once

#include "package/class/main_source.h"

enum layout_status {
    LAYOUT_FOUND,
    LAYOUT_MISSING, /* nothing fit was handed in, which earns 0 */
    LAYOUT_UNCLEAR, /* there may be good work in it, so it is not graded */
};

struct layout {
    enum layout_status status;
    const char *message;     /* unless it was found: why not */
    const char *main;        /* the path of the source that stands for it */
    struct sources attempts; /* the first that builds is the program */
    size_t likeliest;        /* the attempt whose errors are shown if none does */
};

struct layout layout_find(struct arena *arena, const struct submission *submission,
                          const struct layout_request *request);

/* "built from a.c and b.c, without test.c", or NULL where there was no choice. */
const char *layout_describe(struct arena *arena, const struct submission *submission,
                            const struct source *built);
