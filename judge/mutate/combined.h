/* One source that holds many mutants, so that they cost one build:
 *
 *     if (a < b) n++;      if (JUDGE_IS(7) ? a <= b : a < b) if (JUDGE_IS(8)) {} else n++;
 *
 * A variable of the environment chooses the mutant by its index. Without it the program does as the
 * original, and marks on stderr each mutant that it passes by. */
#pragma once

#include "mutate/mutant.h"

/* Where a line of the combined source comes from. */
struct line_origin {
    size_t line;     /* of the original, or 0 */
    size_t mutant;   /* whose changed expression it is, if `is_changed` */
    bool is_changed; /* such an expression has lines of its own, so an error there is its alone */
};

struct combined {
    const char *text;
    LIST(struct line_origin) lines;
};

/* `is_held` says for each mutant whether it goes in. None with SWITCH_NONE may. */
struct combined combined_write(struct arena *arena, const struct tokens *tokens,
                               struct mutants mutants, const bool *is_held);

/* NAME=VALUE. */
const char *combined_setting(struct arena *arena, size_t mutant);

/* Sets the entry of each mutant that is marked in the text, and returns whether any is. */
bool combined_read_marks(struct bytes errors, bool *is_reached, size_t count);
