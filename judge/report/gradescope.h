/* The results.json that Gradescope takes from an autograder. */
#pragma once

#include "model/ranking.h"

/* `scale` is the score of a full grade. Work that was not graded gets no score. */
void gradescope_write(struct text *out, const struct ranking *ranking,
                      const struct standing *standing, double scale);
