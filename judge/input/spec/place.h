/* A stretch of one line of a description, and errors that point at it. */
#pragma once

#include "base/text.h"

struct place {
    const char *file, *line;
    int line_number; /* 0 on the command line */
    int start, end;  /* in bytes */
};

const char *place_text(struct arena *arena, struct place place);

/* Sets the error to the cause, the line with a caret under the place, and the way out. */
void place_error(struct error *error, struct place place, const char *way_out, const char *format,
                 ...) PRINTF_LIKE(4);

#define FAIL_AT(error, ...) (place_error(error, __VA_ARGS__), false)
