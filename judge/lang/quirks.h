/* What a language's runtime needs of the judge: folders, variables and the kind of memory limit. */
#pragma once

#include "lang/language.h"
#include "model/program.h"

void quirks_add(struct arena *arena, const struct language *language, struct program *program);
