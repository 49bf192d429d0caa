/* Makes C and C++ shorter, and leaves its tokens alone. */
#pragma once

#include "lang/lines.h"

/* The lines without their comments, indentation and blank lines. A comment that speaks of a
 * copyright or a licence stays, with the lines of comments next to it. Each line that is left knows
 * its number, and its code spans as many lines as before. */
struct code_lines strip_lines(struct arena *arena, struct code_lines lines);
