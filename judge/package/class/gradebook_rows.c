/* Takes the column that names the most students for the key, and matches the rows by it. */
#include "package/class/gradebook_rows.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* Moodle's identifier is a translated word and then the number. */
static bool is_moodle_key(const char *cell, const char *id)
{
    if (!str_ends_with(cell, id) || strlen(cell) == strlen(id)) return false;
    return strcspn(cell, "0123456789") == strlen(cell) - strlen(id);
}

/* A login may stand there as an email address. */
static bool is_name_key(const char *cell, const char *name)
{
    size_t length = strlen(name);
    return strncasecmp(cell, name, length) == 0 && (!cell[length] || cell[length] == '@');
}

/* A team's number, or one of another assignment, may be some student's too. Only runs of ASCII
 * letters are sure to be spelt alike in both. */
static bool bears_out_name(struct strings row, const char *name)
{
    LOCAL_ARENA(arena);
    const char *whole = str_join(&arena, row, " ");
    struct strings words = str_split(&arena, name, " _-,.'");
    LIST_EACH (word, words) {
        size_t length = 0;
        while (isalpha((unsigned char)(*word)[length])) length++;
        if (length && !(*word)[length] && !strcasestr(whole, *word)) return false;
    }
    return true;
}

static bool is_key(const char *cell, struct strings row, const struct gradebook_student *student)
{
    const char *id = student->hand_in.id;
    switch (student->hand_in.system) {
    case SYSTEM_MOODLE:
        return is_moodle_key(cell, id) && bears_out_name(row, student->name);
    case SYSTEM_CANVAS:
        return str_equal(cell, id);
    default:
        return is_name_key(cell, student->name);
    }
}

/* NULL if the cell is nobody's key. */
static struct gradebook_student *student_at(const struct gradebook *book, size_t row, size_t column)
{
    LOCAL_ARENA(arena);
    const char *cell = table_cell(&arena, &book->table, row, column);
    if (!*cell) return NULL;
    LIST_EACH (student, book->students)
        if (is_key(cell, book->table.rows.items[row], student)) return student;
    return NULL;
}

static size_t count_filled(const struct gradebook *book, size_t row)
{
    size_t count = 0;
    LIST_EACH (cell, book->table.rows.items[row]) count += (*cell)[strspn(*cell, " \t")] != '\0';
    return count;
}

/* A title may stand above it, but no row has more cells filled. */
static void find_header(struct gradebook *book)
{
    for (size_t row = 1; row < book->table.rows.count; row++)
        if (count_filled(book, row) > count_filled(book, book->header)) book->header = row;
    book->width = book->table.rows.items[book->header].count;
}

static size_t count_keys(const struct gradebook *book, size_t column)
{
    size_t count = 0;
    for (size_t row = book->header + 1; row < book->table.rows.count; row++)
        count += student_at(book, row, column) != NULL;
    return count;
}

/* Canvas's numbers could be anyone's scores, so its ID column has no rival. */
static bool find_key_column(struct gradebook *book)
{
    LOCAL_ARENA(arena);
    size_t most = 0;
    bool is_canvas = book->students.items[0].hand_in.system == SYSTEM_CANVAS;
    for (size_t column = 0; column < book->width; column++) {
        size_t count = count_keys(book, column);
        const char *title = table_cell(&arena, &book->table, book->header, column);
        bool is_certain = is_canvas && strcasecmp(title, "ID") == 0;
        if (count <= most && !is_certain) continue;
        most = count;
        book->key_column = column;
        if (is_certain) break;
    }
    return most > 0;
}

static bool has_nobody(const struct gradebook *book, struct error *error)
{
    const struct gradebook_student *first = &book->students.items[0];
    if (!first->hand_in.system)
        return FAIL(error,
                    "%s: has no row for any submission; some column must hold their names, such "
                    "as %s",
                    book->path, first->name);
    return FAIL(error,
                "%s: has no row for any submission, such as %s with the ID %s; export it from the "
                "same assignment%s",
                book->path, first->name, first->hand_in.id,
                first->hand_in.system == SYSTEM_MOODLE ? ", as its grading worksheet" : "");
}

bool gradebook_find_rows(struct gradebook *book, struct error *error)
{
    if (!book->table.rows.count) return has_nobody(book, error);
    find_header(book);
    if (!find_key_column(book)) return has_nobody(book, error);
    for (size_t row = book->header + 1; row < book->table.rows.count; row++) {
        struct gradebook_student *student = student_at(book, row, book->key_column);
        if (!student) continue;
        if (student->row)
            return FAIL(error, "%s: has two rows for %s; remove one", book->path, student->name);
        student->row = row;
    }
    return true;
}
