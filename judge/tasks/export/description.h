/* What becomes of input.spec in a package. */
#pragma once

#include "tasks/export/draft.h"

/* Gives the draft the problem's validators, or else one that is made of its description. */
bool description_choose_validators(struct draft *draft);

/* Whether only a description that the package lacks refuses this invalid input. */
bool description_alone_refuses(const struct draft *draft, const struct test_case *invalid,
                               bool *is_alone);
