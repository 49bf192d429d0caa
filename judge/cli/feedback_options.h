/* The options that `judge grade` and `judge report` share. */
#pragma once

#include "cli/option.h"
#include "tasks/grade/feedback.h"

extern const struct option_set feedback_options; /* --feedback, --force */

const struct feedback_request *feedback_request(void);
