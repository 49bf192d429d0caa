/* Whose fault a failed compilation is, going by the compiler's words. */
#pragma once

#include "base/text.h"

/* Whether the compiler, in words of its own and not the source's, speaks of a lack of room, memory
 * or processes, of a missing part of itself, or of flags that it does not know. */
bool blame_is_on_machine(const char *messages);

/* Whether it says that what it wrote outgrew the limit on the size of a file. */
bool blame_is_on_size(const char *messages);
