/* The `Score = N` line that the tools of heuristic contests print. */
#pragma once

#include "checker/ending_parts.h"

/* Of the last such line in the text. */
struct score score_line_find(const char *text);

/* The protocol of a tool that only prints that line. */
struct check ending_score_line(const struct ending *ending);
