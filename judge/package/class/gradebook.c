/* Finds a gradebook's column for the grades and its full marks, and fills it in.
 *
 *     Moodle   Identifier, Full name, ..., Status, Grade, Maximum grade, ...
 *     Canvas   Student, ID, ..., Title (1234), ...    and a row of Points Possible, with no ID */
#include "package/class/gradebook.h"

#include "base/units.h"

#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define NO_COLUMN SIZE_MAX /* beyond the end of every row, so its cells are empty */

static const char *title_of(struct arena *arena, const struct gradebook *book, size_t column)
{
    return table_cell(arena, &book->table, book->header, column);
}

/* In any letter case. */
static size_t column_titled(const struct table *table, size_t header, const char *title)
{
    LOCAL_ARENA(arena);
    for (size_t column = 0; column < table->rows.items[header].count; column++)
        if (strcasecmp(table_cell(&arena, table, header, column), title) == 0) return column;
    return NO_COLUMN;
}

/* With a point or a comma for decimals. */
static bool parse_mark(const char *cell, double *mark)
{
    LOCAL_ARENA(arena);
    return parse_number(str_replace(&arena, cell, ",", "."), mark);
}

static bool is_student_row(const struct gradebook *book, size_t row)
{
    LOCAL_ARENA(arena);
    return row > book->header && *table_cell(&arena, &book->table, row, book->key_column);
}

static bool is_moodle(const struct gradebook *book)
{
    return book->students.items[0].hand_in.system == SYSTEM_MOODLE;
}

/* Moodle's maximum is the same for all, and stands right of the grade. NULL if it does not. */
static const char *maximum_after(struct arena *arena, const struct gradebook *book, size_t column)
{
    const char *first = NULL;
    LIST_EACH (student, book->students) {
        if (!student->row) continue;
        double mark;
        const char *grade = table_cell(arena, &book->table, student->row, column);
        const char *maximum = table_cell(arena, &book->table, student->row, column + 1);
        if (*grade && !parse_mark(grade, &mark)) return NULL;
        if (!first) first = maximum;
        if (!str_equal(maximum, first) || !parse_mark(maximum, &mark) || mark <= 0) return NULL;
    }
    return first;
}

/* In an English worksheet the columns may have been moved. */
static const char *moodle_maximum(struct arena *arena, const struct gradebook *book)
{
    const struct gradebook_student *student = book->students.items;
    while (!student->row) student++; /* one has a row */
    size_t column = column_titled(&book->table, book->header, "maximum grade");
    if (column != NO_COLUMN) return table_cell(arena, &book->table, student->row, column);
    return maximum_after(arena, book, book->grade_column);
}

static const char *points_possible(struct arena *arena, const struct gradebook *book, size_t column)
{
    for (size_t row = book->header + 1; row < book->table.rows.count; row++) {
        const char *cell = table_cell(arena, &book->table, row, column);
        if (is_student_row(book, row)) break;
        if (*cell && strchr(DIGITS, *cell)) return cell;
    }
    return NULL;
}

/* The length of "Title" in Canvas's "Title (1234)", or 0. */
static size_t assignment_length(const char *title)
{
    const char *open = strrchr(title, '(');
    size_t digits = open ? strspn(open + 1, DIGITS) : 0;
    if (!digits || open == title || !str_equal(open + 1 + digits, ")")) return 0;
    return (size_t)(open - title) - (open[-1] == ' ');
}

enum sign { SIGN_GIVEN, SIGN_GRADE, SIGN_MAXIMUM, SIGN_ASSIGNMENT, SIGN_PROBLEM, SIGN_COUNT };

static bool has_sign(const struct gradebook *book, size_t column, enum sign sign,
                     const char *problem)
{
    LOCAL_ARENA(arena);
    const char *title = title_of(&arena, book, column);
    const char *assignment = str_copy_bytes(&arena, title, assignment_length(title));
    switch (sign) {
    case SIGN_GIVEN:
        return !strcasecmp(title, book->title) || !strcasecmp(assignment, book->title);
    case SIGN_GRADE:
        return strcasecmp(title, "grade") == 0;
    case SIGN_MAXIMUM:
        return is_moodle(book) && maximum_after(&arena, book, column);
    case SIGN_ASSIGNMENT:
        return *assignment;
    default:
        return !strcasecmp(title, problem) || !strcasecmp(assignment, problem);
    }
}

/* Whether just one column has the sign. */
static bool choose_column(struct gradebook *book, enum sign sign, const char *problem)
{
    size_t count = 0;
    for (size_t column = 0; column < book->width; column++) {
        if (column == book->key_column || !has_sign(book, column, sign, problem)) continue;
        book->grade_column = column;
        count++;
    }
    return count == 1;
}

static bool find_column(struct arena *arena, struct gradebook *book, const char *problem,
                        struct error *error)
{
    if (book->title && choose_column(book, SIGN_GIVEN, problem)) return true;
    for (enum sign sign = SIGN_GRADE; !book->title && sign < SIGN_COUNT; sign++)
        if (choose_column(book, sign, problem)) return true;
    const char *titles = str_join(arena, book->table.rows.items[book->header], " | ");
    if (book->title)
        return FAIL(error, "%s: has no one column '%s'; its columns are: %s", book->path,
                    book->title, titles);
    return FAIL(error,
                "%s: it is not plain which column takes the grades; give --column one of: %s",
                book->path, titles);
}

static bool find_scale(struct arena *arena, struct gradebook *book, struct error *error)
{
    const char *full = is_moodle(book) ? moodle_maximum(arena, book)
                                       : points_possible(arena, book, book->grade_column);
    const char *decimals = full ? strpbrk(full, ",.") : NULL;
    book->has_decimal_comma = decimals ? *decimals == ',' : book->table.separator == ';';
    if (book->scale > 0) return true;
    if (!full)
        return FAIL(error, "%s: does not give the full marks of '%s'; give --scale, such as 100",
                    book->path, book->title);
    bool may_be_thousands = decimals && strlen(decimals) == strlen(",000");
    if (!may_be_thousands && parse_mark(full, &book->scale) && book->scale > 0) return true;
    return FAIL(error, "%s: the full marks of '%s' are unclear from '%s'; give --scale", book->path,
                book->title, full);
}

bool gradebook_open(struct arena *arena, struct gradebook *book, const char *problem,
                    struct error *error)
{
    if (!table_read(arena, book->path, &book->table, error)) return false;
    if (!gradebook_find_rows(book, error)) return false;
    if (!find_column(arena, book, problem, error)) return false;
    book->title = title_of(arena, book, book->grade_column);
    return find_scale(arena, book, error);
}

void gradebook_set(struct arena *arena, struct gradebook *book, size_t row, double percent)
{
    const char *mark = str_format(arena, "%.2f", percent * book->scale / 100);
    if (book->has_decimal_comma) mark = str_replace(arena, mark, ".", ",");
    table_set(arena, &book->table, row, book->grade_column, mark);
}

bool gradebook_differs(const struct gradebook *book, const struct table *earlier, size_t row)
{
    LOCAL_ARENA(arena);
    if (book->header >= earlier->rows.count) return false;
    size_t keys = column_titled(earlier, book->header, title_of(&arena, book, book->key_column));
    size_t grades = column_titled(earlier, book->header, book->title);
    const char *key = table_cell(&arena, &book->table, row, book->key_column);
    const char *grade = table_cell(&arena, &book->table, row, book->grade_column);
    for (size_t other = book->header + 1; other < earlier->rows.count; other++) {
        if (!str_equal(key, table_cell(&arena, earlier, other, keys))) continue;
        const char *before = table_cell(&arena, earlier, other, grades);
        return *before && !str_equal(before, grade);
    }
    return false;
}

bool gradebook_says_late(const struct gradebook *book, size_t row)
{
    LOCAL_ARENA(arena);
    size_t column = column_titled(&book->table, book->header, "status");
    const char *status = table_cell(&arena, &book->table, row, column);
    return strings_contain(str_split(&arena, status, " "), "late");
}

static bool is_taken(const struct gradebook *book, size_t row)
{
    LIST_EACH (student, book->students)
        if (student->row == row) return true;
    return false;
}

struct strings gradebook_absent(struct arena *arena, const struct gradebook *book)
{
    struct strings absent = {0};
    size_t key = book->key_column, names = column_titled(&book->table, book->header, "full name");
    if (names == NO_COLUMN || names == key) names = key && !is_moodle(book) ? key - 1 : key + 1;
    for (size_t row = 0; row < book->table.rows.count; row++) {
        if (!is_student_row(book, row) || is_taken(book, row)) continue;
        const char *id = table_cell(arena, &book->table, row, key);
        const char *name = table_cell(arena, &book->table, row, names);
        bool has_name = *name && names != book->grade_column;
        strings_push(arena, &absent, has_name ? str_format(arena, "%s (%s)", name, id) : id);
    }
    return absent;
}
