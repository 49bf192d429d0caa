/* Explains an output that a comparer rejected. */
#pragma once

#include "checker/compare.h"
#include "model/explanation.h"

struct mismatch_request {
    const struct comparison *comparison;
    struct strings flags;
    int output_fd, answer_fd;
    int context_lines; /* round the difference; 0 leaves the sides out */
    bool wants_hint;
};

/* Adds a NOTE_MISMATCH with each side near the difference, and a NOTE_HINT where there is evidence
 * of a cause. Adds nothing if the files match or cannot be read. */
void mismatch_add_notes(struct arena *arena, struct notes *notes,
                        const struct mismatch_request *request);
