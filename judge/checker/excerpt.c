/* Cuts a stretch of a file to a number of columns. */
#include "checker/excerpt.h"

#include "base/escape.h"
#include "base/units.h"

#include <string.h>

#define CUT "..."
enum { MAX_CHARACTER_BYTES = 4, CUT_COLUMNS = sizeof CUT - 1 };

/* Steps back from the middle of a UTF-8 character. */
static int64_t character_start(struct reader *reader, int64_t start, int64_t offset)
{
    for (int64_t at = offset; at >= start && at > offset - MAX_CHARACTER_BYTES; at--) {
        int byte = reader_byte(reader, at);
        if (byte >= 0xc0) return at;
        if (byte < 0x80) break;
    }
    return offset;
}

/* Adds characters while they fit, and returns where it stopped. */
static int64_t add_characters(struct text *text, struct reader *reader, int64_t at, int64_t end,
                              size_t columns)
{
    struct bytes raw = reader_copy(text->arena, reader, at,
                                   smaller(end, at + MAX_CHARACTER_BYTES * (int64_t)(columns + 1)));
    for (size_t length; raw.length; raw.data += length, raw.length -= length) {
        uint32_t code_point;
        size_t before = text->length;
        length = (size_t)larger(1, (int64_t)utf8_decode(raw, &code_point));
        escape_into(text, (struct bytes){raw.data, length}, false);
        size_t width = utf8_width(text->data + before);
        if (width > columns) {
            text->length = before;
            text->data[before] = '\0';
            break;
        }
        columns -= width;
        at += (int64_t)length;
    }
    return at;
}

/* Whether the stretch takes at most that many columns. */
static bool fits(struct reader *reader, int64_t start, int64_t end, size_t columns)
{
    LOCAL_ARENA(arena);
    return add_characters(&(struct text){.arena = &arena}, reader, start, end, columns) == end;
}

/* A place that lies far along is brought to the middle. */
static int64_t first_shown(struct reader *reader, int64_t start, int64_t place, size_t columns)
{
    if (fits(reader, start, place, columns * 2 / 3)) return start;
    int64_t first = larger(start, place - (int64_t)columns / 2);
    for (; first < place; first++) {
        bool starts_character = character_start(reader, start, first) == first;
        if (starts_character && fits(reader, first, place, columns / 2)) break;
    }
    return first;
}

struct excerpt excerpt_of(struct arena *arena, struct reader *reader, int64_t start, int64_t place,
                          int64_t end, size_t columns)
{
    place = character_start(reader, start, smaller(place, end));
    int64_t first = first_shown(reader, start, place, columns);
    struct text text = {.arena = arena};
    text_add(&text, first > start ? CUT : "");
    add_characters(&text, reader, first, place, columns);
    size_t column = utf8_width(text.data), left = columns - column;
    bool is_cut = !fits(reader, place, end, left);
    add_characters(&text, reader, place, end, is_cut ? left - CUT_COLUMNS : left);
    text_add(&text, is_cut ? CUT : "");
    return (struct excerpt){text.data, column, first > start};
}
