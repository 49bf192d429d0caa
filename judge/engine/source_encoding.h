/* A source that does not compile because of its encoding. */
#pragma once

#include "base/text.h"

/* The compiler's message, after a hint if the source's bytes account for it. */
const char *source_encoding_explain(struct arena *arena, const char *path, const char *message);
