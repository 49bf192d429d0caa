/* A gradebook that a course system exported. Its headers may be in any language, so rows and
 * columns are found by what they hold. */
#pragma once

#include "package/class/gradebook_rows.h"

/* `problem` is a name that the column's title may hold. */
bool gradebook_open(struct arena *arena, struct gradebook *book, const char *problem,
                    struct error *error);

void gradebook_set(struct arena *arena, struct gradebook *book, size_t row, double percent);

/* Whether an earlier copy gives the student of that row another grade, wherever it stands. */
bool gradebook_differs(const struct gradebook *book, const struct table *earlier, size_t row);

/* By the status in Moodle's English worksheet. */
bool gradebook_says_late(const struct gradebook *book, size_t row);

/* The students of the rows that no submission has. */
struct strings gradebook_absent(struct arena *arena, const struct gradebook *book);
