/* Makes one file of a C or C++ source and its local headers, with no compiler's help. */
#pragma once

#include "base/units.h"
#include "lang/lines.h"

#define INLINE_MAX_BYTES (4 * MIB)
enum { INLINE_MAX_DEPTH = 100, INLINE_MAX_INCLUDES = 10000 };

struct inlined {
    struct text text;
    struct code_lines lines; /* those of the text, each with the place that it came from */
    struct strings probed;   /* the local headers that __has_include was answered for */
    struct strings files;    /* the source and its headers, missing ones too; set after a failure */
};

/* A quoted name is looked for beside the file that includes it, and any name in the folders. An
 * include or __has_include that is not found stays. The result means the same as the source,
 * whichever way its conditions turn out. */
bool inline_includes(struct arena *arena, const char *path, struct strings include_folders,
                     struct inlined *inlined, struct error *error);

/* Which files lose their comments and blank lines; see lang/bundle/strip.h. */
enum stripping { STRIP_NOTHING, STRIP_HEADERS, STRIP_ALL };

bool inline_and_strip(struct arena *arena, const char *path, struct strings include_folders,
                      enum stripping stripping, struct inlined *inlined, struct error *error);

/* Turns the number of a line of the bundle into the place that it came from, if that is known. */
bool inline_trace_line(struct code_lines lines, const char **path, int64_t *number);

/* Does so to each "PATH:LINE" in what a program said of the bundle at `path`. */
const char *inline_trace_places(struct arena *arena, struct code_lines lines, const char *path,
                                const char *message);
