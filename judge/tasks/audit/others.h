/* The problem's other accepted solutions, which must agree with the reference on new inputs. */
#pragma once

#include "tasks/audit/state.h"

/* The reference first. */
struct sources others_list_accepted(struct arena *arena, const struct problem *problem);

/* Builds all but the one that answers, as far as the time allows, and notes those left out. */
void others_build(struct auditing *auditing, int64_t deadline_us);

/* The result, if the solution fails on the slot's case; else one with the verdict SKIP. */
struct result others_find_failure(const struct auditing *auditing, struct worker *worker,
                                  struct arena *arena, const struct program *program,
                                  const struct input_slot *slot);
