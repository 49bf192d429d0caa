/* Decodes a table with iconv, and parses and quotes it with libcsv. */
#include "base/syntax/table.h"

#include "base/file.h"
#include "base/library.h"
#include "base/units.h"

#include <csv.h>
#include <iconv.h>
#include <string.h>

#define MAX_TABLE_BYTES (8 * MIB)

#define EACH_FUNCTION(X)  \
    X(csv_init)           \
    X(csv_set_delim)      \
    X(csv_set_space_func) \
    X(csv_parse)          \
    X(csv_fini)           \
    X(csv_free)           \
    X(csv_write)

static struct {
    EACH_FUNCTION(LIBRARY_AS_FIELD)
} lib;
static const struct library_symbol symbols[] = {EACH_FUNCTION(LIBRARY_AS_SYMBOL)};

struct parsing {
    struct arena *arena;
    struct table table;
    struct strings row;
    size_t cell_count;
};

/* With no data if the text is not in that encoding. */
static struct bytes convert(struct arena *arena, struct bytes text, const char *from,
                            const char *to)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) return (struct bytes){0};
    size_t room = 4 * text.length, left = room;
    char *in = str_copy_bytes(arena, text.data, text.length);
    char *start = NEW_ARRAY(arena, char, room + 1), *out = start;
    bool is_whole = iconv(converter, &in, &text.length, &out, &left) != (size_t)-1;
    iconv_close(converter);
    return is_whole ? (struct bytes){start, room - left} : (struct bytes){0};
}

/* Latin-1 stands for any other code page, as it carries every byte there and back. */
static const char *encoding_of(struct arena *arena, struct bytes raw)
{
    if (str_starts_with(raw.data, "\xff\xfe")) return "UTF-16LE";
    if (str_starts_with(raw.data, "\xfe\xff")) return "UTF-16BE";
    return convert(arena, raw, "UTF-8", "UTF-8").data ? "UTF-8" : "ISO-8859-1";
}

static void add_cell(void *data, size_t length, void *context)
{
    struct parsing *parsing = context;
    strings_push(parsing->arena, &parsing->row,
                 length ? str_copy_bytes(parsing->arena, data, length) : "");
    parsing->cell_count++;
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    struct parsing *parsing = context;
    LIST_PUSH(parsing->arena, &parsing->table.rows, parsing->row);
    parsing->row = (struct strings){0};
}

static int is_never_trimmed(unsigned char byte)
{
    (void)byte;
    return 0;
}

static struct parsing parse(struct arena *arena, const char *text, char separator)
{
    struct parsing parsing = {.arena = arena, .table.separator = separator};
    struct csv_parser parser;
    lib.csv_init(&parser, 0);
    lib.csv_set_delim(&parser, (unsigned char)separator);
    lib.csv_set_space_func(&parser, is_never_trimmed);
    lib.csv_parse(&parser, text, strlen(text), add_cell, end_row, &parsing);
    lib.csv_fini(&parser, add_cell, end_row, &parsing);
    lib.csv_free(&parser);
    return parsing;
}

/* The separator is the one that gives the most cells. */
static struct table parse_best(struct arena *arena, const char *text)
{
    struct parsing best = parse(arena, text, ',');
    for (const char *separator = ";\t|"; *separator; separator++) {
        struct parsing other = parse(arena, text, *separator);
        if (other.cell_count > best.cell_count) best = other;
    }
    return best.table;
}

bool table_read(struct arena *arena, const char *path, struct table *table, struct error *error)
{
    struct bytes raw;
    if (!library_load("libcsv.so.3", "libcsv", symbols, COUNT_OF(symbols), error)) return false;
    if (!file_read(arena, path, MAX_TABLE_BYTES, &raw, error)) return false;
    const char *encoding = encoding_of(arena, raw);
    struct bytes text = convert(arena, raw, encoding, "UTF-8");
    if (!text.data || strlen(text.data) != text.length)
        return FAIL(error, "%s: is no CSV text; export it as CSV, in UTF-8", path);

    const char *body = bytes_skip_bom(text).data;
    if (str_starts_with(body, "sep=")) {
        body += strcspn(body, "\r\n");
        body += strspn(body, "\r\n");
    }
    *table = parse_best(arena, body);
    table->encoding = encoding;
    table->preamble = str_copy_bytes(arena, text.data, (size_t)(body - text.data));
    table->line_end = strchr(body, '\r') ? "\r\n" : "\n";
    return true;
}

static void write_cell(struct text *out, const char *cell, char separator)
{
    if (!strpbrk(cell, "\"\r\n") && !strchr(cell, separator)) {
        text_add(out, cell);
        return;
    }
    size_t length = strlen(cell), room = 2 * length + 2;
    char *quoted = NEW_ARRAY(out->arena, char, room);
    text_add_bytes(out, quoted, lib.csv_write(quoted, room, cell, length));
}

struct bytes table_bytes(struct arena *arena, const struct table *table)
{
    struct text out = {.arena = arena};
    text_add(&out, table->preamble);
    LIST_EACH (row, table->rows) {
        LIST_EACH (cell, *row) {
            if (cell > row->items) text_add_bytes(&out, &table->separator, 1);
            write_cell(&out, *cell, table->separator);
        }
        text_add(&out, table->line_end);
    }
    return convert(arena, bytes_of(text_string(&out)), "UTF-8", table->encoding);
}

const char *table_cell(struct arena *arena, const struct table *table, size_t row, size_t column)
{
    struct strings cells = table->rows.items[row];
    if (column >= cells.count) return "";
    return str_trim(arena, str_replace(arena, cells.items[column], "\xc2\xa0", " "));
}

void table_set(struct arena *arena, struct table *table, size_t row, size_t column,
               const char *text)
{
    struct strings *cells = &table->rows.items[row];
    while (cells->count <= column) strings_push(arena, cells, "");
    cells->items[column] = text;
}
