/* Visits each token, and gives its cells their entries in the lists that its counts describe. */
#include "input/shrink/cells_read.h"

#include "base/file.h"
#include "input/check/read.h"
#include "input/infer/token_lines.h"

#include <ctype.h>

/* With no validator, a word this short may be a keyword. */
enum { LONGEST_KEYWORD = 8, LONGEST_LIST = 1 << 22 };

struct builder {
    struct arena *arena;
    const struct spec *spec;
    struct field *fields;
    struct cells *input;
    bool has_validator;
    bool is_in_doubt;    /* a spare number may describe an open list in a way that we do not see */
    int32_t *lists;      /* that each variable counts at present */
    int32_t *edge_lists; /* the edges of a tree whose vertices it counts */
    int32_t last_list, tokens;
};

static const struct variable *variable_of(const struct builder *builder, int index)
{
    return &builder->spec->variables.items[index];
}

static bool is_header_number(const struct builder *builder, const struct variable *variable)
{
    return !variable->is_size && !variable_is_repeated(builder->spec, variable);
}

static bool is_in_doubt(const struct builder *builder)
{
    bool has_open_list = false, has_spare_number = false;
    LIST_EACH (variable, builder->spec->variables) {
        has_open_list |= variable->is_unwritten;
        has_spare_number |= is_header_number(builder, variable);
    }
    return !builder->has_validator && has_open_list && has_spare_number;
}

/* Whether an open list is a ragged row, or holds such rows. */
static bool counts_ragged(const struct builder *builder, int count)
{
    LIST_EACH (variable, builder->spec->variables) {
        if (!variable_is_ragged(builder->spec, variable)) continue;
        if (expr_is_variable(variable->length, count) ||
            expr_is_variable(variable->scope->count, count))
            return true;
    }
    return false;
}

static bool note_unwritten_count(struct reader *reader, int variable)
{
    struct builder *builder = reader->context;
    bool must_stay =
        builder->is_in_doubt || (!builder->has_validator && counts_ragged(builder, variable));
    builder->lists[variable] = must_stay ? 0 : ++builder->last_list;
    return true;
}

/* Of 2n, each two share an entry; n - 1 start at the second; and the first of n + 1 has none. */
static void set_entry(const struct builder *builder, struct cell *cell, enum cell_axis axis,
                      struct linear_count count, int64_t position)
{
    int32_t list = count.variable == NO_VARIABLE ? 0 : builder->lists[count.variable];
    int32_t index = (int32_t)position - count.plus;
    cell->entries[axis] = (struct cell_entry){0};
    if (!list || index < 0) return;
    cell->entries[axis] = (struct cell_entry){list, index / count.times};
    if (count.plus < 0) cell->short_axes |= (uint8_t)(1U << axis);
}

/* The n - 1 rows of a tree have a list of their own, since an edge belongs to no one vertex. */
static bool holds_tree_edges(const struct builder *builder, const struct read_frame *frame)
{
    LIST_EACH (variable, builder->spec->variables) {
        const struct field *field = &builder->fields[variable - builder->spec->variables.items];
        if (!field->is_edge_end || !field->is_in_tree || variable->scope->count != frame->count)
            continue;
        return field->limit != NO_VARIABLE &&
               field->limit == linear_count_of(frame->count).variable;
    }
    return false;
}

static void set_entries(const struct builder *builder, const struct reader *reader,
                        bool is_in_array, struct cell *cell)
{
    int rows = reader->depth - is_in_array;
    for (int depth = 0; depth < reader->depth; depth++) {
        const struct read_frame *frame = &reader->frames[depth];
        struct linear_count count = linear_count_of(frame->count);
        enum cell_axis axis = depth == rows - 1 ? AXIS_ROW : AXIS_BLOCK;
        if (depth == 0 && (builder->spec->tests || rows > 2)) axis = AXIS_TEST;
        if (depth == rows) axis = AXIS_COLUMN;
        if (axis == AXIS_ROW && holds_tree_edges(builder, frame))
            cell->entries[axis] =
                (struct cell_entry){builder->edge_lists[count.variable], (int32_t)frame->position};
        else
            set_entry(builder, cell, axis, count, frame->position);
        cell->run = (int32_t)frame->serial;
    }
}

static void add(struct builder *builder, struct cell cell, enum cell_role role)
{
    cell.role = (uint8_t)role;
    LIST_PUSH(builder->arena, &builder->input->cells, cell);
}

static void add_letters(struct builder *builder, struct cell cell, const char *text,
                        enum cell_axis axis, struct linear_count count)
{
    for (int64_t i = 0; text[i]; i++) {
        cell.value = (unsigned char)text[i];
        builder->fields[cell.field].letters[cell.value] = true;
        set_entry(builder, &cell, axis, count, i);
        add(builder, cell, CELL_LETTER);
    }
}

/* What a rule such as |g| = m says the length is; else the string counts its own letters. */
static struct linear_count length_of(const struct builder *builder, int index)
{
    LIST_EACH (rule, variable_of(builder, index)->rules) {
        const struct expr *bound = rule_bound_on(*rule, index);
        if ((*rule)->relation == RELATION_EQUAL && bound && expr_last_variable(bound) < index)
            return linear_count_of(bound);
    }
    return (struct linear_count){index, 1, 0};
}

static bool is_ascii(const char *token)
{
    for (; *token; token++)
        if (!isascii((unsigned char)*token)) return false;
    return true;
}

/* Whether the variable gives the length of a string, or is a size by the layout. */
static bool is_count(const struct builder *builder, int index, int64_t value)
{
    const struct variable *variable = variable_of(builder, index);
    bool is_size = variable->is_size || builder->fields[index].counts_indices;
    LIST_EACH (rule, variable->rules) {
        int last =
            (int)larger(expr_last_variable((*rule)->left), expr_last_variable((*rule)->right));
        is_size |=
            variable_of(builder, last)->alphabet && length_of(builder, last).variable == index;
    }
    return is_size && !variable->length && value >= 0 && value <= LONGEST_LIST;
}

static void add_value(struct builder *builder, struct cell cell, int index)
{
    const struct variable *variable = variable_of(builder, index);
    const char *text = cell.text;
    struct token_number number;
    bool is_number = variable->kind == VARIABLE_NUMBER && token_read_number(text, &number);
    bool is_frozen = !builder->has_validator && cell.is_ragged;
    if (is_number && !number.decimals && is_count(builder, index, number.value)) {
        cell.value = number.value;
        cell.list = builder->lists[index];
        add(builder, cell, CELL_COUNT);
        return;
    }
    is_frozen |= builder->is_in_doubt && is_header_number(builder, variable);
    bool may_edit = is_ascii(text) && !is_frozen && variable->kind != VARIABLE_WORD;
    if (is_number && may_edit) {
        cell.value = number.value;
        cell.decimals = (uint8_t)number.decimals;
        add(builder, cell, CELL_NUMBER);
    } else if (may_edit && variable->kind == VARIABLE_STRING) {
        add_letters(builder, cell, text, variable->length ? AXIS_LETTER : AXIS_COLUMN,
                    length_of(builder, index));
    } else if (may_edit && (builder->has_validator || bytes_of(text).length > LONGEST_KEYWORD)) {
        add_letters(builder, cell, text, AXIS_LETTER, (struct linear_count){index, 1, 0});
    } else {
        add(builder, cell, CELL_TEXT);
    }
}

static bool add_token(struct reader *reader, const struct read_token *token)
{
    struct builder *builder = reader->context;
    int index = token->variable;
    struct cell cell = {
        .text = str_copy_bytes(builder->arena, token->text.data, token->text.length),
        .line = (int32_t)reader->line,
        .token = ++builder->tokens,
        .field = (int16_t)(index == NO_VARIABLE ? builder->input->field_count - 1 : index),
        .follows_blank = token->follows_blank,
    };
    set_entries(builder, reader, index != NO_VARIABLE && variable_of(builder, index)->length,
                &cell);
    if (index == NO_VARIABLE) {
        add(builder, cell, CELL_TEXT);
        return true;
    }
    builder->lists[index] = ++builder->last_list;
    builder->edge_lists[index] = ++builder->last_list;
    int limit = builder->fields[index].limit;
    cell.indexed_list = limit == NO_VARIABLE ? 0 : builder->lists[limit];
    cell.is_ragged = variable_is_ragged(builder->spec, variable_of(builder, index));
    add_value(builder, cell, index);
    return true;
}

bool cells_read(struct arena *arena, const struct spec *spec, struct field *fields,
                const char *input, bool has_validator, struct cells *cells)
{
    *cells = (struct cells){.field_count = (int)spec->variables.count + 1};
    struct builder builder = {arena, spec, fields, cells, .has_validator = has_validator};
    builder.is_in_doubt = is_in_doubt(&builder);
    builder.lists = NEW_ARRAY(arena, int32_t, spec->variables.count);
    builder.edge_lists = NEW_ARRAY(arena, int32_t, spec->variables.count);
    struct error error;
    struct reader reader = {.values = values_new(arena, spec),
                            .on_token = add_token,
                            .on_count = note_unwritten_count,
                            .context = &builder,
                            .error = &error};
    return read_input(&reader, bytes_of(input)) && cells->cells.count;
}
