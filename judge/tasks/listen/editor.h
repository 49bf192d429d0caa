/* The user's command that opens each imported source. */
#pragma once

#include "base/text.h"

struct editor {
    struct arena *arena;
    struct strings command; /* or none */
    struct opening *latest; /* or NULL */
};

/* Fails if the command's program is not installed. */
bool editor_check(const struct editor *editor, struct error *error);

/* Returns at once. The command runs when the one before it has ended, since both may want the
 * terminal. A failure is a warning. */
void editor_open(struct editor *editor, const char *folder, const char *source_name);

/* Waits until all have ended. */
void editor_wait(struct editor *editor);
