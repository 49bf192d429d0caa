/* LaTeX from users' text. Nothing in it can become a command, but for plain formulas. */
#pragma once

#include "base/text.h"

const char *latex_of_text(struct arena *arena, const char *text);

/* Headings, paragraphs, lists, code, emphasis, links, pictures and $formulas$. A table is set as
 * it was typed. */
const char *latex_of_markdown(struct arena *arena, const char *markdown);
