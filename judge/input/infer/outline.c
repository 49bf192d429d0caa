/* Gives each part of the pattern the name that a statement would likely give it. */
#include "input/infer/outline.h"

#include "base/file.h"
#include "input/check/read.h"
#include "input/spec/parse.h"

#include <inttypes.h>

enum { OPEN_ROWS, OPEN_WIDTH, OPEN_KINDS };

struct writer {
    struct arena *arena;
    const struct layout *layout;
    const char *formulas[LAYOUT_MAX_STEPS][OPEN_KINDS]; /* for open counts; NULL is "until end" */
    const char *slots[LAYOUT_MAX_SLOTS];                /* as an expression names each */
    struct strings taken;
    struct outline outline;
};

/* The first of the letters that is free, else the first with a number after it. */
static const char *take_name(struct writer *writer, const char *letters)
{
    const char *name = NULL;
    for (const char *letter = letters; *letter && !name; letter++) {
        name = str_copy_bytes(writer->arena, letter, 1);
        if (strings_contain(writer->taken, name)) name = NULL;
    }
    for (int number = 2; !name || strings_contain(writer->taken, name); number++)
        name = str_format(writer->arena, "%c%d", *letters, number);
    strings_push(writer->arena, &writer->taken, name);
    return name;
}

const char *outline_quote(struct arena *arena, const char *word)
{
    word = str_replace(arena, str_replace(arena, word, "\\", "\\\\"), "\"", "\\\"");
    return str_format(arena, "\"%s\"", word);
}

static bool is_counting_slot(const struct layout *layout, int slot)
{
    for (const struct layout_step *step = layout->steps; step < layout->steps + layout->step_count;
         step++) {
        if (step->rows.kind == EXTENT_COUNTED && step->rows.slot == slot) return true;
        if (step->width.kind == EXTENT_COUNTED && step->width.slot == slot) return true;
    }
    return false;
}

static const char *counted(const struct writer *writer, const struct layout_extent *extent)
{
    const char *count = writer->slots[extent->slot];
    if (extent->times > 1) return str_format(writer->arena, "%d*%s", extent->times, count);
    return extent->plus ? str_format(writer->arena, "%s%+d", count, extent->plus) : count;
}

/* Those up to the last count are sizes, as the n of "n m" is in a graph. */
static const char *write_header(struct writer *writer, const struct layout_step *step)
{
    int sizes = 0;
    for (int i = 0; i < step->width.plus; i++)
        if (is_counting_slot(writer->layout, step->first_slot + i)) sizes = i + 1;
    if (!step->first_slot && step->width.plus == 1) sizes = 1;
    bool follows_size = sizes || strings_contain(writer->taken, "n");
    struct strings names = {0};
    for (int i = 0; i < step->width.plus; i++) {
        const char *others = follows_size ? "kxyzdef" : "abcdefgh";
        const char *name = take_name(writer, i < sizes ? "nmqh" : others);
        writer->slots[step->first_slot + i] = name;
        strings_push(writer->arena, &names, name);
    }
    return str_join(writer->arena, names, " ");
}

static const char *write_columns(struct writer *writer, size_t count)
{
    struct strings names = {0};
    for (size_t i = 0; i < count; i++)
        strings_push(writer->arena, &names,
                     take_name(writer, count == 1 ? "abcdef" : "uvwxyzcdef"));
    return str_join(writer->arena, names, " ");
}

static const char *write_alternatives(struct writer *writer, const struct layout_step *step)
{
    struct strings lines = {0};
    for (int i = 0; i < step->key_count; i++) {
        const char *key = token_line_first(step->keys[i]);
        if (token_as_count(key) < 0) key = outline_quote(writer->arena, key);
        const char *columns = write_columns(writer, step->keys[i]->tokens.count - 1);
        strings_push(writer->arena, &lines,
                     str_trim(writer->arena, str_format(writer->arena, "%s %s", key, columns)));
    }
    return str_join(writer->arena, lines, " | ");
}

static const char *write_sequence(struct writer *writer, const struct layout_step *step,
                                  const char *formula)
{
    struct arena *arena = writer->arena;
    bool is_single = layout_step_is_single_row(step);
    const char *prefix =
        step->width.kind == EXTENT_PREFIXED ? take_name(writer, is_single ? "nmk" : "kc") : NULL;
    const char *width = prefix ? prefix : formula;
    if (step->width.kind == EXTENT_COUNTED) width = counted(writer, &step->width);
    const char *name = take_name(writer, step->of_letters ? "sgwz" : "abcdef");
    const char *text = name;
    if (step->of_letters) {
        strings_push(arena, &writer->outline.strings, name);
        if (width)
            strings_push(arena, &writer->outline.lengths,
                         str_format(arena, "|%s| = %s", name, width));
        if (!width) width = str_format(arena, "|%s|", name);
    } else if (width) {
        text = str_format(arena, "%s[%s]", name, width);
    } else {
        width = take_name(writer, "nmk");
        text = str_format(arena, "%s[%s until end]", name, width);
    }
    if (layout_step_slot_count(step)) writer->slots[step->first_slot] = width;
    return prefix ? str_format(arena, "%s %s", prefix, text) : text;
}

static const char *write_step(struct writer *writer, int index)
{
    const struct layout_step *step = &writer->layout->steps[index];
    if (layout_step_is_header(step)) return write_header(writer, step);
    const char *rows = writer->formulas[index][OPEN_ROWS];
    if (step->rows.kind == EXTENT_COUNTED) rows = counted(writer, &step->rows);
    if (step->rows.kind == EXTENT_FREE && !rows)
        rows = str_format(writer->arena, "%s until end", take_name(writer, "r"));
    const char *row;
    if (step->width.kind == EXTENT_FIXED)
        row = write_columns(writer, (size_t)step->width.plus);
    else if (step->width.kind == EXTENT_KEYED)
        row = write_alternatives(writer, step);
    else
        row = write_sequence(writer, step, writer->formulas[index][OPEN_WIDTH]);
    return rows ? str_format(writer->arena, "repeat %s: %s", rows, row) : row;
}

static void write_all(struct writer *writer)
{
    bool has_tests = writer->layout->has_tests;
    struct text text = {.arena = writer->arena};
    writer->taken = (struct strings){0};
    writer->outline = (struct outline){0};
    if (has_tests) text_add(&text, "t\nrepeat t:\n");
    for (int i = 0; i < writer->layout->step_count; i++)
        text_printf(&text, "%s%s\n", has_tests ? "  " : "", write_step(writer, i));
    writer->outline.layout = text_string(&text);
}

const char *outline_text(struct arena *arena, const struct outline *outline)
{
    struct text text = {.arena = arena};
    text_add(&text, outline->layout);
    LIST_EACH (name, outline->strings) text_printf(&text, "%s in [!-~]\n", *name);
    return text_string(&text);
}

static bool reads_all(const struct writer *writer, struct strings examples)
{
    LOCAL_ARENA(arena);
    struct error error;
    const char *text = outline_text(&arena, &writer->outline);
    const struct spec *spec = spec_parse_for_reading(&arena, text, "", (struct strings){0}, &error);
    if (!spec) return false;
    LIST_EACH (example, examples) {
        struct reader reader = {.values = values_new(&arena, spec), .error = &error};
        if (!read_input(&reader, bytes_of(*example))) return false;
    }
    return true;
}

/* In each, A and B stand for earlier numbers. Those with i are for the rows of a triangle. */
static const char *const formulas[] = {
    "i",     "A-i",   "A-i+1", "i+1", "A*B",       "A+B",       "3*A",   "2^A", "2^A-1",
    "2*A-1", "2*A+1", "A-2",   "A+2", "A*(A-1)/2", "A*(A+1)/2", "A+B-1", "4*A",
};

static bool try_formulas(struct writer *writer, const char **formula, int slots,
                         struct strings examples)
{
    for (size_t i = 0; i < COUNT_OF(formulas); i++)
        for (int pair = 0; pair < slots * slots; pair++) {
            *formula = str_replace(writer->arena, formulas[i], "A", writer->slots[pair % slots]);
            const char *whole =
                str_replace(writer->arena, *formula, "B", writer->slots[pair / slots]);
            if (pair >= slots && str_equal(whole, *formula)) break;
            *formula = whole;
            write_all(writer);
            if (reads_all(writer, examples)) return true;
        }
    return false;
}

static void close_extent(struct writer *writer, int index, int kind, struct strings examples)
{
    const struct layout_step *step = &writer->layout->steps[index];
    const struct layout_extent *extent = kind == OPEN_ROWS ? &step->rows : &step->width;
    const char **formula = &writer->formulas[index][kind];
    if (extent->kind != EXTENT_FREE || (kind == OPEN_WIDTH && step->of_letters)) return;
    if (extent->least == extent->most)
        *formula = str_format(writer->arena, "%" PRId64, extent->most);
    else if (!try_formulas(writer, formula, step->first_slot, examples))
        *formula = NULL;
    write_all(writer);
    if (reads_all(writer, examples)) return;
    *formula = NULL;
    write_all(writer);
}

struct outline outline_write(struct arena *arena, const struct layout *layout,
                             struct strings examples)
{
    struct writer writer = {.arena = arena, .layout = layout};
    write_all(&writer);
    for (int i = 0; examples.count && i < layout->step_count; i++)
        for (int kind = 0; kind < OPEN_KINDS; kind++) close_extent(&writer, i, kind, examples);
    return writer.outline;
}
