/* What took the memory of an MLE. */
#pragma once

#include "explain/subject.h"
#include "model/explanation.h"

/* `judged` is of the run that got the verdict. Returns notes of the kind NOTE_MEMORY, the largest
 * first. */
struct notes memory_explain(const struct subject *subject, const struct outcome *judged);
