/* A gradebook, and which of its rows is whose. */
#pragma once

#include "base/syntax/table.h"
#include "model/report.h"

struct gradebook_student {
    const char *name;
    struct hand_in hand_in;
    size_t row; /* 0 if it has none */
};

struct gradebook {
    const char *path;
    LIST(struct gradebook_student) students;
    const char *title; /* of the column to fill; if NULL, it is found */
    double scale;      /* a full grade; if 0, it is found */

    /* Filled in. */
    struct table table;
    size_t header, width;
    size_t key_column, grade_column;
    bool has_decimal_comma;
};

/* Sets the header, the width, the key column and each student's row. */
bool gradebook_find_rows(struct gradebook *book, struct error *error);
