/* What a checker or interactor is given for one case. */
#pragma once

#include "model/rules.h"

/* Paths are absolute. */
struct check_request {
    enum protocol protocol;
    enum protocol_basis basis;
    const struct program *program;
    const struct limits *limits;
    struct strings args;
    const char *input_path;
    const char *answer_path;     /* an empty file where the case has no answer */
    const char *feedback_folder; /* the checker's to write in; empty at the first pass */
    const char *working_folder;  /* or NULL for that one */
};
