/* Groups whose answers are all the same, which a program passes by printing that answer. */
#pragma once

#include "tasks/audit/state.h"

/* It is a weakness where that wins the whole problem or some points. */
void answers_audit(struct auditing *auditing);
