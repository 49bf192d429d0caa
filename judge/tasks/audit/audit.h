/* `judge audit`: whether a wrong solution would pass a problem's cases. Its steps, in order:
 *
 *     answers, tools   one answer for a whole group; a checker or validator that takes junk
 *     target, builds   the accepted solution, and its mutants in one program
 *     screen           which mutants each case reaches, and which it catches
 *     bounds           stated bounds that no case touches
 *     search           inputs, from `sources`, on which a survivor or one of the `others` fails
 *     prove            each such failure again in a build of its own, and shrunk to a new case
 *     survivors        what became of the mutants, as findings */
#pragma once

#include "tasks/settings.h"

#define AUDIT_DEFAULT_US (60 * SECOND)

struct audit_request {
    const struct settings *settings;
    const char *where;
    const char *solution;       /* to mutate, or NULL for the problem's own */
    struct strings constraints; /* on the description of the input */
    int64_t duration_us;
    int64_t runs; /* the most inputs to search, or 0 */
    bool saves;
};

/* Adds one audit to the report, or else the error as a fault. */
bool task_audit(struct arena *arena, const struct audit_request *request, struct report *report,
                struct error *error);
