/* Believes a checker only on evidence, where its protocol is assumed or the answer is missing. */
#pragma once

#include "engine/checking/ask.h"

/* What the checkers say, if further questions bear it out. Otherwise it is JE for a checker that
 * accepts junk, and RAN, with the reason as its message, for one that needs the missing answer. */
struct check belief_in_checkers(const struct output_check *check, int output_fd);
