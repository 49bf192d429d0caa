/* What a checker or interactor means by the way it ends. Nothing here runs a program. */
#pragma once

#include "checker/check.h"
#include "checker/request.h"

/* In the feedback folder. */
#define SCORE_FILE "score.txt"
#define MESSAGE_FILE "judgemessage.txt"

enum { MAX_MESSAGE_BYTES = 4096 };

struct ending {
    struct arena *arena;
    const struct check_request *request;
    const char *role; /* "checker" or "interactor" */
    const struct outcome *outcome;
    struct bytes printed; /* the start of its stdout, followed by a NUL */
};

/* All give JE for a crash, an overrun, or an ending that the protocol does not know. */
struct check ending_testlib(const struct ending *ending);
struct check ending_icpc(const struct ending *ending);
struct check ending_lemon(const struct ending *ending);
struct check ending_syzoj(const struct ending *ending);
struct check ending_exit_status(const struct ending *ending);

/* The case's first checker argument, else 100. */
const char *lemon_full_score(const struct check_request *request);
