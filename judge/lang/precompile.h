/* A precompiled <bits/stdc++.h>, for each compiler and set of flags. The build that first wants
 * one goes without; it is made afterwards, when nobody is waiting. */
#pragma once

#include "lang/toolchain.h"

/* The folder to put on the include path, or NULL if the source does not open with that header,
 * it is not ready, or the user's folders may hold another. */
const char *precompile_find(struct arena *arena, const struct toolchain *compiler,
                            struct strings flags, struct strings header_folders,
                            const char *source_path);

bool precompile_is_pending(void);

/* Makes the header that was first missed. */
void precompile_pending(void);
