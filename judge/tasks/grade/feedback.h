/* The folder that a class's results go to: grades.csv, NAME.txt for each submission, and what the
 * course system takes back. */
#pragma once

#include "model/report.h"
#include "tasks/grade/feedback_request.h"

/* Fails, before any work, if feedback for these names would replace a file unasked. */
bool feedback_check(const struct feedback_request *request, struct strings names,
                    struct error *error);

/* Writes all that was asked for, and says where. It marks the report's late runs. */
bool feedback_save(const struct feedback_request *request, struct report *report,
                   struct error *error);
