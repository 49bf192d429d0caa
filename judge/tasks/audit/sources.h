/* Where new inputs come from: the problem's generators, its description, or a guess at one. */
#pragma once

#include "tasks/audit/state.h"
#include "tasks/stress/schedule.h"

/* Fills in auditing->sources and written_spec. The reference and validators must be built. */
bool sources_gather(struct auditing *auditing, struct error *error);

/* The first that has a description, or NULL. */
const struct input_source *sources_described(const struct auditing *auditing);

/* That of the search from a description, if there is one. */
struct schedule sources_schedule(const struct auditing *auditing);

/* Puts the source's input of that number into the slot, and says where it came from. NULL if it
 * cannot be made. */
const char *sources_make(const struct input_source *source, const struct schedule *schedule,
                         int64_t number, const struct input_slot *slot, struct worker *worker,
                         struct arena *arena);

/* Puts the input of a request into the slot of a described source, in the same way. */
const char *sources_make_described(const struct input_slot *slot, struct input_request request,
                                   struct arena *arena);

/* Whether the slot's input is valid by all that the problem has, and the reference answers it. */
bool sources_answer(const struct auditing *auditing, const struct input_slot *slot,
                    struct worker *worker, int64_t *reference_us);
