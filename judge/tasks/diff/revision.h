/* A source as it was in a git revision. The working tree, the index and the repository are only
 * read: the revision goes through an index of its own into the scratch folder. */
#pragma once

#include "base/diagnostics.h"

struct revision {
    const char *top, *copy; /* of the working tree; of the revision's files */
    const char *path;       /* of the source, below both */
    struct diagnostics diagnostics;
};

/* The colon of REV:PATH, or NULL. */
const char *revision_colon(const char *spec);

/* PATH starts at the top, as in git; if it is not there, or starts with ./ or ../, at the working
 * folder. Test data and files over 1 MiB, other than the source, are left out of the copy. */
bool revision_export(struct arena *arena, const char *spec, struct revision *revision,
                     struct error *error);
