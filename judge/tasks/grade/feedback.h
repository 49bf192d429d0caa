/* The folder that a class's results go to: grades.csv, and NAME.txt for each submission. */
#pragma once

#include "model/report.h"

struct feedback_request {
    const char *folder; /* or NULL for a new one */
    bool may_replace;
};

/* Fails, before any work, if feedback for these names would replace a file unasked. */
bool feedback_check(const struct feedback_request *request, struct strings names,
                    struct error *error);

/* Says where it wrote. */
bool feedback_save(const struct feedback_request *request, const struct report *report,
                   struct error *error);
