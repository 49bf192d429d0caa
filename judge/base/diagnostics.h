/* What a reader of users' files has to say, kept as data so that it can reach every report. */
#pragma once

#include "base/text.h"

enum diagnostic_kind {
    DIAGNOSTIC_WARNING, /* something was not understood or not applied; saved in reports */
    DIAGNOSTIC_NOTICE,  /* what was taken where there was a choice; only shown */
};

struct diagnostic {
    enum diagnostic_kind kind;
    const char *file; /* or NULL */
    int line;         /* or 0 */
    const char *text;
    const char *problem; /* in a report, the name of the problem that it is about, or NULL */
};

/* Start a list with `struct diagnostics list = {.arena = arena};`. */
struct diagnostics {
    struct arena *arena;
    struct diagnostic *items;
    size_t count, capacity;
};

/* Both copy what they are given. */
void diagnostics_warn(struct diagnostics *list, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(4);
void diagnostics_notice(struct diagnostics *list, const char *format, ...) PRINTF_LIKE(2);

/* "FILE:LINE: TEXT", with as much of the place as is known. Not escaped. */
const char *diagnostic_text(struct arena *arena, const struct diagnostic *diagnostic);

/* On stderr, in their order. */
void diagnostics_print(const struct diagnostics *list);
