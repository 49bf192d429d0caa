/* What a checker or interactor means by the way it ends. Nothing here runs a program. */
#pragma once

#include "checker/ending_parts.h"

/* In the feedback folder. */
#define SCORE_FILE "score.txt"
#define MESSAGE_FILE "judgemessage.txt"

/* All give JE for a crash, an overrun, or an ending that the protocol does not know. */
struct check ending_testlib(const struct ending *ending);
struct check ending_icpc(const struct ending *ending);
struct check ending_lemon(const struct ending *ending);
struct check ending_syzoj(const struct ending *ending);
struct check ending_cms(const struct ending *ending);
struct check ending_uoj(const struct ending *ending);
struct check ending_sinol(const struct ending *ending);
struct check ending_exit_status(const struct ending *ending);

/* The case's first checker argument, else 100. */
const char *lemon_full_score(const struct check_request *request);
