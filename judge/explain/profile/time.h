/* Where the time of a TLE went. */
#pragma once

#include "explain/subject.h"
#include "model/explanation.h"

/* `judged` is of the run that got the verdict. Returns a NOTE_TIME for each of the lines that took
 * most, or a NOTE_CAUSE for the line that waits, and then hints. */
struct notes time_explain(const struct subject *subject, const struct outcome *judged);
