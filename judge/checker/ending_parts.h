/* How a checker or interactor ended, and what the readers of all protocols ask of that. */
#pragma once

#include "checker/check.h"
#include "checker/request.h"

enum { MAX_MESSAGE_BYTES = 4096 };

struct ending {
    struct arena *arena;
    const struct check_request *request;
    const char *role; /* "checker" or "interactor" */
    const struct outcome *outcome;
    struct bytes printed; /* the start of its stdout, followed by a NUL */
};

enum { ICPC_ACCEPTED = 42, ICPC_REJECTED = 43 };

#define NO_MESSAGE ((struct bytes){"", 0})

/* Both quote the first of these that says anything: `message`, stderr, stdout. A failure is JE. */
struct check ending_judgement(const struct ending *ending, bool is_accepted, struct bytes message);
struct check ending_failure(const struct ending *ending, const char *cause, struct bytes message);

/* By itself and within its limits, with any status. */
bool ending_has_exited(const struct ending *ending);

/* Its runtime reported an uncaught error, and it exited with a status other than 0. */
bool ending_has_crashed(const struct ending *ending);

/* Its status, its signal or the limit that it passed. */
const char *ending_describe(const struct ending *ending);

/* The first word of the text, if it is a number from 0 to `max`. */
struct score ending_read_score(const struct ending *ending, const char *text, double max);

/* Without the blanks round it, or "" past the end. The index counts from 0. */
const char *ending_line(const struct ending *ending, struct bytes text, size_t index);
const char *ending_word(const struct ending *ending, struct bytes text, size_t index);

/* The start of its stdout and then of its stderr, trimmed. */
const char *ending_all_words(const struct ending *ending);

struct bytes ending_trim(struct bytes text);
