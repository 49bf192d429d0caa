/* The one folder, under $TMPDIR, that holds every temporary file of this call of the judge.
 * `process/fork_server.c` removes it however the judge ends. */
#pragma once

#include "base/text.h"

#include <limits.h>

struct scratch {
    char root[PATH_MAX]; /* empty if it could not be made */
    struct error error;
};

/* Makes the folder, at start-up. If that fails, scratch_exists and scratch_folder say why. */
const struct scratch *scratch_create(void);

/* Uses the folder that another process made. */
void scratch_adopt(const struct scratch *made);

/* Whether the folder was made; if not, the error says why. */
bool scratch_exists(struct error *error);

/* Its real path, or NULL if there is none. */
const char *scratch_root(void);

/* A new empty folder inside it, or NULL. */
const char *scratch_folder(struct arena *arena, const char *purpose, struct error *error);

/* Whether its disk has too little room for a program's failure to be the program's own. */
bool scratch_is_full(void);
