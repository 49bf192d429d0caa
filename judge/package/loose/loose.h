/* Cases with no package round them. */
#pragma once

#include "package/common/format.h"
#include "package/common/listing.h"

/* Takes the checker or interactor that lies in the listing, unless it is `source`, and says so. */
bool loose_add_programs(struct arena *arena, struct problem *problem, const struct listing *listing,
                        const char *source, struct error *error);

/* Takes the grader beside the source or in the problem's folder, if it calls the source. */
void loose_add_grader(struct arena *arena, struct problem *problem, const char *source);

/* Lets the solution use TASK.in and TASK.out, if it names the first and so do the cases. */
void loose_offer_task_files(struct arena *arena, struct problem *problem, const char *source);

/* Loads the cases in the problem's folder that belong to `source`; there may be none. With
 * `only_named`, a case must carry the source's name. */
bool beside_load(struct arena *arena, struct problem *problem, const char *source, bool only_named,
                 struct error *error);

/* Where beside_load looks, for messages. */
extern const char beside_places[];
