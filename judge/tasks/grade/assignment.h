/* Grades a course's submissions on one of its problems. */
#pragma once

#include "tasks/grade/course.h"
#include "tasks/grade/progress.h"

/* Adds a run for each submission to the course's report. */
bool assignment_grade(const struct course *course, struct assignment *assignment,
                      struct progress *progress, struct error *error);
