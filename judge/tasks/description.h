/* Where the description of a problem's input is looked for, and what it may be guessed from. */
#pragma once

#include "input/find.h"
#include "model/problem.h"

/* `source` may be NULL. The samples are the first of the cases, but for those that `judge stress`
 * or `judge audit` saved: a guess must not feed on its own inputs. */
struct spec_search description_search(struct arena *arena, const struct problem *problem,
                                      const char *source);
