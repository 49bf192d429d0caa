/* judge(1), in roff. */
#pragma once

#include "base/text.h"

const char *manual_page(struct arena *arena);
