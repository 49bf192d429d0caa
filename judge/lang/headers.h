/* Where the compiler looks for the headers that an online judge lacks. */
#pragma once

#include "lang/language.h"
#include "model/program.h"

/* The words of the language's configured command and flags. */
struct strings headers_configured_flags(struct arena *arena, const struct language *language);

/* In the compiler's order. `flags` are those of the command line. */
struct strings headers_folders(struct arena *arena, const struct language *language,
                               const struct source *source, struct strings flags);
