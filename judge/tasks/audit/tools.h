/* Checkers and validators that take what they should refuse. Each kind of junk is tried on a few
 * cases, since for one case it may be right, and counts only if it is taken for all of them. */
#pragma once

#include "tasks/audit/state.h"

/* With empty, junk and cut-off output. */
void tools_audit_checker(struct auditing *auditing);

/* With junk after the input. */
bool tools_audit_validators(struct auditing *auditing, struct error *error);
