/* Makes the precompiled header of an opening.
 *
 * The source is compiled unchanged, after that header, so its opening is read twice. The header
 * therefore ends by putting back the macros and options that the opening changed, and the second
 * reading finds the system headers' guards set. The preprocessor has to confirm that this gives
 * the same tokens and macros as one reading. */
#pragma once

#include "lang/reuse/opening.h"

#include <stdint.h>

struct header_request {
    uint64_t key;
    struct strings command; /* the compiler and its flags */
    struct opening opening;
};

/* Puts a folder in the cache. It has the header, at the opening's `last_header`, unless the
 * opening cannot be precompiled; then the entry only spares another try. */
void precompile_header(struct arena *arena, const struct header_request *request);
