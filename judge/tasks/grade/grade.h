/* `judge grade`: one source or a class, on one problem or several. */
#pragma once

#include "tasks/grade/request.h"

bool grade_is_of_class(const struct grade_task *task);

/* Adds a run for each submission and problem to the report. */
bool task_grade(struct arena *arena, const struct grade_task *task, struct report *report,
                struct error *error);
