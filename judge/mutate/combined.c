/* Copies a source, and opens and closes a switch round the span of each mutant. Spans nest. */
#include "mutate/combined.h"

#include "base/embed.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

EMBED(mutant_switch_c, EMBEDDED_FILE("mutate/injected/switch.h"));
EMBED(mutant_switch_python, EMBEDDED_FILE("mutate/injected/switch.py"));

enum { MARK_BYTE = 037, MARK_DIGITS = 4 };

/* What goes before the changed expression, between it and the original, and after that.
 * TEST stands for the question whether this mutant is chosen. */
struct wrapping {
    const char *start, *middle, *end;
};

static const struct wrapping wrappings[][SWITCH_NONE] = {
    [SYNTAX_C] =
        {
            [SWITCH_TRAP] = {.start = " if (TEST) __builtin_trap(); "},
            [SWITCH_LONE_TRAP] = {.start = " if (TEST) __builtin_trap(); else "},
            [SWITCH_STATEMENT] = {.start = " if (TEST) {} else "},
            [SWITCH_CONDITION] = {"(TEST ? !!(", ") : !!(", "))"},
            [SWITCH_VALUE] = {"(TEST ? (", ") : (", "))"},
        },
    [SYNTAX_PYTHON] =
        {
            [SWITCH_TRAP] = {.start = "TEST and _judge_trap(); "},
            [SWITCH_STATEMENT] = {.start = "if not (TEST): "},
            [SWITCH_CONDITION] = {"((", ") if TEST else (", "))"},
            [SWITCH_VALUE] = {"((", ") if TEST else (", "))"},
        },
};

struct writer {
    struct arena *arena;
    const struct tokens *tokens;
    const struct mutant *mutants;
    struct text text;
    struct combined combined;
    size_t done, line; /* of the original */
};

/* Each line that the text starts has that origin. */
static void add_lines(struct writer *writer, const char *text, struct line_origin origin)
{
    text_add(&writer->text, text);
    for (const char *at = text; (at = strchr(at, '\n')); at++)
        LIST_PUSH(writer->arena, &writer->combined.lines, origin);
}

static void copy_up_to(struct writer *writer, size_t end)
{
    const char *source = writer->tokens->source;
    if (end <= writer->done) return;
    text_add_bytes(&writer->text, source + writer->done, end - writer->done);
    for (; writer->done < end; writer->done++)
        if (source[writer->done] == '\n')
            LIST_PUSH(writer->arena, &writer->combined.lines,
                      (struct line_origin){.line = ++writer->line});
}

static const struct wrapping *wrapping_of(const struct writer *writer, const struct mutant *mutant)
{
    return &wrappings[writer->tokens->syntax][mutant->form];
}

static void open_switch(struct writer *writer, const struct mutant *mutant)
{
    struct arena *arena = writer->arena;
    const struct wrapping *wrapping = wrapping_of(writer, mutant);
    size_t index = (size_t)(mutant - writer->mutants);
    const char *test = writer->tokens->syntax == SYNTAX_C
                           ? str_format(arena, "JUDGE_IS(%zu)", index)
                           : str_format(arena, "_judge_on[%zu] and _judge_is(%zu)", index, index);
    copy_up_to(writer, mutant->span.start);
    text_add(&writer->text, str_replace(arena, wrapping->start, "TEST", test));
    if (!wrapping->middle) return;

    const char *changed = mutant_apply(arena, writer->tokens->source, mutant, mutant->span);
    add_lines(writer, str_format(arena, "\n%s", changed),
              (struct line_origin){writer->line, index, .is_changed = true});
    add_lines(writer, "\n", (struct line_origin){.line = writer->line});
    text_add(&writer->text, str_replace(arena, wrapping->middle, "TEST", test));
}

static void close_switch(struct writer *writer, const struct mutant *mutant)
{
    copy_up_to(writer, mutant->span.end);
    text_add(&writer->text, wrapping_of(writer, mutant)->end);
}

/* Of those that start together, the outermost comes first. */
static int compare_nesting(const struct mutant *a, const struct mutant *b)
{
    if (a->span.start != b->span.start) return a->span.start < b->span.start ? -1 : 1;
    bool are_expressions = a->form >= SWITCH_CONDITION && b->form >= SWITCH_CONDITION;
    if (are_expressions && a->span.end != b->span.end) return a->span.end > b->span.end ? -1 : 1;
    return a->form == b->form ? (a > b) - (a < b) : (int)a->form - (int)b->form;
}

static int compare_in_c(const void *a, const void *b)
{
    return compare_nesting(*(const struct mutant *const *)a, *(const struct mutant *const *)b);
}

/* Python takes an `if` only at the start of a line, so that goes before the trap. */
static int compare_in_python(const void *a, const void *b)
{
    const struct mutant *x = *(const struct mutant *const *)a,
                        *y = *(const struct mutant *const *)b;
    bool are_statements = x->form <= SWITCH_STATEMENT && y->form <= SWITCH_STATEMENT;
    bool are_swapped = are_statements && x->span.start == y->span.start;
    return are_swapped ? compare_nesting(y, x) : compare_nesting(x, y);
}

/* Python's `from __future__` must come before everything else. */
static size_t place_of_switch(const struct tokens *tokens)
{
    if (tokens->syntax == SYNTAX_C) return tokens->code_start;
    size_t place = 0;
    bool is_future = false;
    LIST_EACH (token, *tokens) {
        if (token->kind == TOKEN_END && is_future) place = token->end;
        is_future = token->kind != TOKEN_END && (is_future || token_in(token, "__future__"));
    }
    return place;
}

static void add_switch(struct writer *writer)
{
    const char *text = writer->tokens->syntax == SYNTAX_C ? mutant_switch_c : mutant_switch_python;
    copy_up_to(writer, place_of_switch(writer->tokens));
    add_lines(writer, str_format(writer->arena, "\n%s", text), (struct line_origin){0});
    add_lines(writer, "\n", (struct line_origin){.line = writer->line});
}

struct combined combined_write(struct arena *arena, const struct tokens *tokens,
                               struct mutants mutants, const bool *is_held)
{
    LIST(const struct mutant *) held = {0}, open = {0};
    for (size_t i = 0; i < mutants.count; i++)
        if (is_held[i]) LIST_PUSH(arena, &held, &mutants.items[i]);
    LIST_SORT(&held, tokens->syntax == SYNTAX_C ? compare_in_c : compare_in_python);

    struct writer writer = {arena, tokens, mutants.items, .text.arena = arena, .line = 1};
    LIST_PUSH(arena, &writer.combined.lines, (struct line_origin){.line = 1});
    add_switch(&writer);
    for (size_t i = 0; i <= held.count; i++) {
        size_t start = i < held.count ? held.items[i]->span.start : SIZE_MAX;
        while (open.count && open.items[open.count - 1]->span.end <= start)
            close_switch(&writer, open.items[--open.count]);
        if (i == held.count) break;
        open_switch(&writer, held.items[i]);
        if (wrapping_of(&writer, held.items[i])->end) LIST_PUSH(arena, &open, held.items[i]);
    }
    copy_up_to(&writer, strlen(tokens->source));
    writer.combined.text = text_string(&writer.text);
    return writer.combined;
}

const char *combined_setting(struct arena *arena, size_t mutant)
{
    return str_format(arena, "JUDGE_MUTANT=%zu", mutant);
}

bool combined_read_marks(struct bytes errors, bool *is_reached, size_t count)
{
    bool has_marks = false;
    for (size_t at = 0; at + MARK_DIGITS < errors.length; at++) {
        if (errors.data[at] != MARK_BYTE) continue;
        size_t mutant = 0, digits = 0;
        for (; digits < MARK_DIGITS && isdigit((unsigned char)errors.data[at + 1 + digits]);
             digits++)
            mutant = 10 * mutant + (size_t)(errors.data[at + 1 + digits] - '0');
        if (digits < MARK_DIGITS || mutant >= count) continue;
        is_reached[mutant] = has_marks = true;
    }
    return has_marks;
}
