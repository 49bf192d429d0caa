/* `judge grade`: one source or a class, on one problem or several. */
#pragma once

#include "tasks/grade/request.h"

bool grade_is_of_class(const struct grade_task *task);

/* Adds a run for each submission and problem to the report. */
bool task_grade(struct arena *arena, const struct grade_task *task, struct report *report,
                struct error *error);

/* These two grade nothing; see tasks/grade/inventory.h. */
bool task_grade_list(struct arena *arena, const struct grade_task *task, struct bytes *list,
                     struct error *error);
bool task_grade_sources(struct arena *arena, const struct grade_task *task, const char *folder,
                        struct error *error);
