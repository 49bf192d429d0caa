/* The teacher's record of a class: the JSON report beside its folder of feedback. It holds the
 * hidden cases too, which is why it is not in that folder. */
#pragma once

#include "model/report.h"
#include "package/class/submissions.h"

#define RECORD_SUFFIX ".teacher.json"

const char *record_path(struct arena *arena, const char *folder);

/* An earlier report there is kept under another name unless it may be replaced, and any other file
 * stays. A failure is a warning, as only --only needs the record. */
void record_save(const char *folder, const struct report *report, bool may_replace);

/* The last of grades, grades-2 and so on that has a record, or NULL. */
const char *record_newest_folder(struct arena *arena);

/* Whether at least half of its students are among these. */
bool record_is_of_class(const struct report *record, struct submissions class);

/* Puts the report's runs in the place of that submission's in the record, and makes the report the
 * whole. `changed` gets the submissions whose feedback is no longer true. */
bool record_update(struct arena *arena, struct report record, struct report *report,
                   struct strings *changed, struct error *error);
