/* What works on one's own machine and commonly fails on an online judge. */
#pragma once

#include "lang/bundle/site.h"
#include "lang/lines.h"

struct destination {
    enum site site;
    bool uses_files; /* the problem has a file in place of a standard stream */
};

/* "FILE:LINE: advice" for the first line with each kind of pitfall. Lines under an #if are taken
 * to be meant for home. */
struct strings pitfalls_find(struct arena *arena, struct code_lines lines, const char *language,
                             struct destination destination);
