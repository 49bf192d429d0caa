/* A CSV file as a spreadsheet or a course system saved it, to be written back in the same way. */
#pragma once

#include "base/text.h"

struct table {
    LIST(struct strings) rows; /* of cells in UTF-8; rows may differ in length */
    char separator;
    const char *encoding; /* as iconv names it */
    const char *preamble; /* a byte order mark and a line such as `sep=;`, where it had them */
    const char *line_end;
};

bool table_read(struct arena *arena, const char *path, struct table *table, struct error *error);

/* Only for a table that was read. */
struct bytes table_bytes(struct arena *arena, const struct table *table);

/* Without the blanks around it; "" beyond the end of its row. */
const char *table_cell(struct arena *arena, const struct table *table, size_t row, size_t column);
void table_set(struct arena *arena, struct table *table, size_t row, size_t column,
               const char *text);
