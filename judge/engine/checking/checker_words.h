/* Whether a checker that exited with 0 put another verdict into its words. */
#pragma once

#include "engine/checking/ask.h"

/* Returns `pass`, or JE if the checker speaks of the output otherwise than of a right one. */
struct check checker_words_doubt(const struct output_check *check, int output_fd,
                                 struct check pass);
