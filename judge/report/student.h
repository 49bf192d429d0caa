/* What a student is told. All text for a student is made here, and none of it comes from a case
 * whose feedback is less than full. */
#pragma once

#include "model/ranking.h"
#include "report/style.h"

/* `late_penalty` is the percentage that the gradebook takes off late work. */
void student_add_feedback(struct page *page, const struct ranking *ranking,
                          const struct standing *standing, double late_penalty);

/* The case's own name, or for a hidden one its group and its place there: "secret #3". */
const char *student_case_name(struct arena *arena, const struct run *run,
                              const struct result *result);
