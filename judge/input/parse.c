/* Gives each token of an input its cells, and decides which lists may be shortened. */
#include "input/parse.h"

#include "base/units.h"

#include <ctype.h>
#include <string.h>

/* A word this short may be a keyword, and a run this short that never varies a fixed board. */
enum { LONGEST_KEYWORD = 8, LARGEST_BOARD = 16 };

struct parser {
    struct parsed_input input;
    bool has_validator;
    bool is_in_doubt; /* a spare number may describe a free extent in a way that we do not see */
    unsigned counting_slots; /* a bit for each slot that counts a list */
    int32_t last_list;
    struct parsed_cell next; /* where the next cell stands */
};

static bool is_counting_slot(const struct parser *parser, int slot)
{
    return parser->counting_slots & (1U << slot);
}

static int32_t list_of_slot(const struct parser *parser, int slot)
{
    return parser->next.first_list + slot;
}

static int32_t new_list(struct parser *parser)
{
    return ++parser->last_list;
}

static void survey_slots(struct parser *parser, const struct layout *layout)
{
    unsigned header_slots = 0;
    bool has_free_extent = false;
    for (int i = 0; i < layout->step_count; i++) {
        const struct layout_step *step = &layout->steps[i];
        if (step->rows.kind == EXTENT_COUNTED) parser->counting_slots |= 1U << step->rows.slot;
        if (step->width.kind == EXTENT_COUNTED) parser->counting_slots |= 1U << step->width.slot;
        if (layout_step_is_header(step))
            header_slots |= ((1U << step->width.plus) - 1) << step->first_slot;
        has_free_extent |= step->rows.kind == EXTENT_FREE;
        has_free_extent |= step->width.kind == EXTENT_FREE && !step->of_letters;
    }
    bool has_spare_number = header_slots & ~parser->counting_slots;
    parser->is_in_doubt = !parser->has_validator && has_free_extent && has_spare_number;
}

static struct parsed_cell *add_cell(struct parser *parser, enum parsed_role role)
{
    struct parsed_cell *cell = &parser->input.cells.items[parser->input.cells.count++];
    *cell = parser->next;
    cell->role = (uint8_t)role;
    return cell;
}

static bool is_ascii(const char *token)
{
    for (; *token; token++)
        if (!isascii((unsigned char)*token)) return false;
    return true;
}

/* The entry of the row or column at `offset`. Of 2n, each two share an entry; n - 1 start at the
 * second; and the first of n + 1 has none. */
static struct parsed_entry entry_at(int32_t list, const struct layout_extent *extent, size_t offset)
{
    int32_t index = (int32_t)offset;
    if (extent->kind == EXTENT_COUNTED) index -= extent->plus;
    if (!list || index < 0) return (struct parsed_entry){0};
    if (extent->times > 1) index /= extent->times;
    return (struct parsed_entry){list, index};
}

/* Of a token that is no number. */
static bool may_edit_letters(const struct parser *parser, const char *token, bool is_frozen)
{
    if (!is_ascii(token)) return false;
    if (parser->has_validator) return true;
    return !is_frozen && strlen(token) > LONGEST_KEYWORD;
}

static void add_token(struct parser *parser, const char *token, bool is_frozen)
{
    parser->next.token++;
    struct token_number number;
    bool is_number = token_read_number(token, &number);
    if (is_number && !is_frozen) {
        struct parsed_cell *cell = add_cell(parser, CELL_NUMBER);
        cell->value = number.value;
        cell->decimals = (uint8_t)number.decimals;
    } else if (!is_number && may_edit_letters(parser, token, is_frozen)) {
        int32_t list = new_list(parser);
        for (int32_t i = 0; token[i]; i++) {
            struct parsed_cell *cell = add_cell(parser, CELL_LETTER);
            cell->value = (unsigned char)token[i];
            cell->entries[AXIS_LETTER] = (struct parsed_entry){list, i};
        }
    } else {
        add_cell(parser, CELL_TEXT)->text = token;
    }
}

static void add_count(struct parser *parser, const char *token, int32_t list)
{
    parser->next.token++;
    struct parsed_cell *cell = add_cell(parser, CELL_COUNT);
    parse_integer(token, &cell->value);
    cell->list = list;
}

/* Of a free extent. */
static bool may_shorten(const struct parser *parser, const struct layout_extent *extent)
{
    if (parser->has_validator) return true;
    bool is_board = extent->least == extent->most && extent->most <= LARGEST_BOARD;
    return !parser->is_in_doubt && !is_board;
}

/* The widths of ragged rows may follow a rule that we do not see. */
static bool is_frozen_step(const struct parser *parser, const struct layout_step *step)
{
    return layout_step_is_ragged(step) && !parser->has_validator;
}

/* The list of a step's rows, or 0 if all must stay. */
static int32_t list_of_rows(struct parser *parser, const struct layout_step *step)
{
    if (step->rows.kind == EXTENT_COUNTED) return list_of_slot(parser, step->rows.slot);
    if (layout_step_is_single_row(step) || is_frozen_step(parser, step)) return 0;
    return may_shorten(parser, &step->rows) ? new_list(parser) : 0;
}

/* The list of a row's columns, or 0 if all must stay. */
static int32_t list_of_columns(struct parser *parser, const struct layout_step *step,
                               const struct token_line *line)
{
    const struct layout_extent *width = &step->width;
    if (width->kind == EXTENT_COUNTED)
        return is_counting_slot(parser, width->slot) ? list_of_slot(parser, width->slot) : 0;
    bool is_word = step->of_letters && isalpha((unsigned char)*token_line_first(line));
    if (width->kind == EXTENT_FREE && !is_word && !may_shorten(parser, width)) return 0;
    if (is_frozen_step(parser, step)) return 0;
    if (layout_step_is_single_row(step)) return list_of_slot(parser, step->first_slot);
    return new_list(parser);
}

/* An array, a string or a row of a grid: all of it is one field. */
static void add_sequence(struct parser *parser, const struct layout_step *step,
                         const struct token_line *line)
{
    int32_t list = list_of_columns(parser, step, line);
    size_t first = step->width.kind == EXTENT_PREFIXED ? 1 : 0;
    if (first) add_count(parser, token_line_first(line), list);
    /* If this row must keep its width, so must those that take theirs from it. */
    if (!list && layout_step_slot_count(step)) parser->counting_slots &= ~(1U << step->first_slot);

    const char *letters = line->tokens.items[line->tokens.count - 1];
    if (step->of_letters && is_ascii(letters)) {
        parser->next.token++;
        for (size_t i = 0; letters[i]; i++) {
            parser->next.entries[AXIS_COLUMN] = entry_at(list, &step->width, i);
            add_cell(parser, CELL_LETTER)->value = (unsigned char)letters[i];
        }
        return;
    }
    for (size_t i = first; i < line->tokens.count; i++) {
        parser->next.entries[AXIS_COLUMN] = entry_at(list, &step->width, i - first);
        add_token(parser, line->tokens.items[i], is_frozen_step(parser, step));
    }
}

/* Each token is a field of its own, and fills a slot. */
static void add_header(struct parser *parser, const struct layout_step *step,
                       const struct token_line *line)
{
    int slot = step->first_slot;
    LIST_EACH (token, line->tokens) {
        parser->next.list = list_of_slot(parser, slot);
        if (is_counting_slot(parser, slot))
            add_count(parser, *token, parser->next.list);
        else
            add_token(parser, *token, parser->is_in_doubt);
        parser->next.field++;
        slot++;
    }
}

/* An edge or a query: each token is a field of its own, and each key has its own fields. */
static void add_record(struct parser *parser, const struct layout_step *step,
                       const struct token_line *line)
{
    bool is_keyed = step->width.kind == EXTENT_KEYED;
    if (is_keyed) parser->next.field += (int16_t)(layout_step_key(step, line) * step->width.most);
    for (size_t i = 0; i < line->tokens.count; i++) {
        bool is_key = is_keyed && i == 0;
        add_token(parser, line->tokens.items[i], is_key);
        parser->next.field++;
    }
}

static bool has_field_per_token(const struct layout_step *step)
{
    return step->width.kind == EXTENT_FIXED || step->width.kind == EXTENT_KEYED;
}

static int16_t count_fields(const struct layout_step *step)
{
    if (!has_field_per_token(step)) return 1;
    return (int16_t)(step->width.most * larger(step->key_count, 1));
}

static void add_step(struct parser *parser, const struct layout_step *step,
                     const struct token_lines *lines, struct layout_cursor *cursor)
{
    size_t first_line = cursor->line;
    struct layout_step copy = *step; /* since reading notes sizes and keys in it */
    layout_read_step(&copy, lines, cursor);

    int32_t list = list_of_rows(parser, step);
    struct parsed_cell row_start = parser->next;
    for (size_t i = first_line; i < cursor->line; i++) {
        const struct token_line *line = &lines->items[i];
        parser->next.line = (int32_t)i;
        parser->next.follows_blank = line->follows_blank;
        parser->next.entries[AXIS_ROW] = entry_at(list, &step->rows, i - first_line);
        if (layout_step_is_header(step))
            add_header(parser, step, line);
        else if (has_field_per_token(step))
            add_record(parser, step, line);
        else
            add_sequence(parser, step, line);
        row_start.token = parser->next.token;
        parser->next = row_start;
    }
    parser->next.field += count_fields(step);
}

static void add_test(struct parser *parser, int32_t test, const struct token_lines *lines,
                     struct layout_cursor *cursor)
{
    const struct layout *layout = parser->input.layout;
    int32_t list = layout->has_tests ? PARSED_LIST_OF_TESTS : 0;
    parser->next.entries[AXIS_TEST] = (struct parsed_entry){list, test};
    parser->next.first_list = parser->last_list + 1;
    parser->next.field = 0;
    parser->last_list += PARSED_LISTS_PER_TEST;
    for (int i = 0; i < layout->step_count; i++) {
        parser->next.step = (uint8_t)i;
        add_step(parser, &layout->steps[i], lines, cursor);
    }
}

/* At most, each character is a cell. */
static size_t most_cells(const struct token_lines *lines)
{
    size_t count = 0;
    LIST_EACH (line, *lines)
        LIST_EACH (token, line->tokens) count += strlen(*token);
    return count;
}

struct parsed_input parse_by_layout(struct arena *arena, const struct layout *layout,
                                    const struct token_lines *lines, bool has_validator)
{
    LOCAL_ARENA(scratch);
    struct parser parser = {
        .input.layout = layout,
        .input.cells.items = NEW_ARRAY(&scratch, struct parsed_cell, most_cells(lines)),
        .has_validator = has_validator,
        .last_list = PARSED_LIST_OF_TESTS,
    };
    survey_slots(&parser, layout);
    struct layout_cursor cursor;
    int64_t tests = layout_start(layout, lines, &cursor);
    if (layout->has_tests)
        add_count(&parser, token_line_first(&lines->items[0]), PARSED_LIST_OF_TESTS);
    for (int32_t test = 0; test < tests; test++) add_test(&parser, test, lines, &cursor);
    parser.input.field_count = parser.next.field;
    return parsed_input_copy(arena, &parser.input);
}
