/* What a call of `judge grade` would work on, for other tools. Nothing is built or run. */
#pragma once

#include "tasks/grade/course.h"

/* Pairs of a kind and a value, each ended by NUL; docs/grading.md lists the kinds. */
struct bytes inventory_list(const struct course *course);

/* Copies each submission's sources and headers to FOLDER/NAME/. The folder must be new. */
bool inventory_copy_sources(const struct course *course, const char *folder, struct error *error);
