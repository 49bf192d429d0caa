/* What is shown of a case, beyond the evidence of a failure. Each is an explain_function for an
 * engine that explains passes. */
#pragma once

#include "engine/trial.h"

/* Adds the start of an output that has no answer to be compared with. */
void shown_in_brief(const struct trial *trial, struct notes *notes);

/* The same, and the end of a passing transcript: for a case that is judged alone. */
void shown_alone(const struct trial *trial, struct notes *notes);

/* Whole texts in place of excerpts, and the stderr and transcript of a pass. The engine must keep
 * copies. A text is cut at COPY_MAX_BYTES, and past 64 MiB in all, cases are shown in brief. */
void shown_whole(const struct trial *trial, struct notes *notes);

/* Starts that count of 64 MiB afresh. */
void shown_reset(void);
