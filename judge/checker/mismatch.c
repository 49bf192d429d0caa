/* Shows the answer and the output round their first difference:
 *
 *     expected  2 | 1 2 3
 *               3 | 4 5 6
 *     output    2 | 1 2 3
 *               3 | 4 7 6
 *                 |   ^
 */
#include "checker/mismatch.h"

#include "base/units.h"
#include "checker/excerpt.h"
#include "checker/match.h"
#include "checker/mismatch_hint.h"

#include <string.h>

enum { LINE_COLUMNS = 68 };

struct view {
    struct text text;
    const struct spacing *spacing;
    const char *label; /* for the next row */
    int number_width, context_lines;
};

static void add_row(struct view *view, int64_t number, const char *contents)
{
    const char *numeral = number ? str_format(view->text.arena, "%lld", (long long)number) : "";
    text_line(&view->text, "%-8s %*s |%s%s", view->label, view->number_width, numeral,
              *contents ? " " : "", contents);
    view->label = "";
}

/* The bytes of the space, or the escaped tab or CR, that so much of the line ends with; or 0. */
static size_t last_blank_length(const char *line, size_t length)
{
    if (length >= 1 && line[length - 1] == ' ') return 1;
    bool is_escape = length >= 2 && line[length - 2] == '\\';
    return is_escape && strchr("rt", line[length - 1]) ? 2 : 0;
}

/* Spaces that end a line become dots. Only escaped tabs and CRs can stand among them. */
static const char *mark_last_spaces(struct arena *arena, const char *line)
{
    size_t length = strlen(line);
    while (last_blank_length(line, length)) length -= last_blank_length(line, length);
    return str_format(arena, "%.*s%s", (int)length, line,
                      str_replace(arena, line + length, " ", "·"));
}

/* Blanks that the comparer forgives are left out, lest they be taken for the fault. */
static struct excerpt line_at(struct view *view, struct reader *reader, int64_t start,
                              int64_t place)
{
    struct arena *arena = view->text.arena;
    int64_t end = reader_item_end(reader, place, LF);
    int64_t shown_end = larger(start, reader_run_start(reader, end, view->spacing->forgiven & ~LF));
    struct excerpt line = excerpt_of(arena, reader, start, place, shown_end, LINE_COLUMNS);
    line.text = mark_last_spaces(arena, line.text);
    if (end == reader->size && view->spacing->file_end == END_EXACT)
        line.text = str_format(arena, "%s (no newline)", line.text);
    return line;
}

/* Shows the lines from `start` on that begin before `end`, up to so many. */
static void add_lines(struct view *view, struct reader *reader, int64_t start, int64_t end,
                      int64_t number, int count)
{
    for (int i = 0; i < count && start < end; i++) {
        add_row(view, number + i, line_at(view, reader, start, start).text);
        start = reader_item_end(reader, start, LF) + 1;
    }
}

/* The line of the cursor between its neighbours, unless the place lies far along it. */
static void add_side(struct view *view, struct reader *reader, int64_t number, bool has_caret)
{
    int64_t start = reader_item_start(reader, reader->at, LF), first = start;
    struct excerpt line = line_at(view, reader, start, reader->at);
    int context = line.is_shifted ? 0 : view->context_lines;
    int before = (int)smaller(context, number - 1);
    for (int i = 0; i < before; i++) first = reader_item_start(reader, first - 1, LF);
    add_lines(view, reader, first, start, number - before, before);
    if (start < reader->size) add_row(view, number, line.text);
    if (has_caret) add_row(view, 0, str_format(view->text.arena, "%*s^", (int)line.column, ""));
    add_lines(view, reader, reader_item_end(reader, reader->at, LF) + 1, reader->size, number + 1,
              context);
}

static void add_ordered(struct view *view, struct pair *pair, int64_t answer_line,
                        int64_t output_line)
{
    bool is_in_token = pair_parts_in_token(pair);
    bool has_output_ended = !is_in_token && pair->output.at == pair->output.size;
    view->label = "expected";
    add_side(view, &pair->answer, answer_line, has_output_ended);
    if (!is_in_token && pair->answer.at == pair->answer.size)
        add_row(view, 0, pair->answer.size ? "(end)" : "(empty)");
    view->label = "output";
    add_side(view, &pair->output, output_line, !has_output_ended);
    if (has_output_ended) add_row(view, 0, pair->output.size ? "(end)" : "(empty)");
}

static void add_unmatched(struct view *view, const char *label, struct reader *reader,
                          int64_t number)
{
    if (reader->at == NOWHERE) return;
    view->label = label;
    int64_t start = reader_item_start(reader, reader->at, LF);
    add_row(view, number, line_at(view, reader, start, reader->at).text);
}

static void add_sides(struct view *view, struct pair *pair)
{
    int64_t answer_line = reader_line_number(&pair->answer, pair->answer.at);
    int64_t output_line = reader_line_number(&pair->output, pair->output.at);
    long long last_line = larger(answer_line, output_line) + view->context_lines;
    view->number_width = snprintf(NULL, 0, "%lld", last_line);
    if (pair->rules.is_unordered) {
        add_unmatched(view, "missing", &pair->answer, answer_line);
        add_unmatched(view, "surplus", &pair->output, output_line);
    } else {
        add_ordered(view, pair, answer_line, output_line);
    }
}

void mismatch_add_notes(struct arena *arena, struct notes *notes,
                        const struct mismatch_request *request)
{
    struct pair pair;
    struct error ignored;
    bool is_open = pair_open(&pair, request->comparison, request->flags, request->output_fd,
                             request->answer_fd, &ignored);
    if (!is_open || match_or_locate(&pair)) return;

    struct view view = {.text = {.arena = arena},
                        .spacing = pair.rules.spacing,
                        .context_lines = request->context_lines};
    if (view.context_lines) add_sides(&view, &pair);
    const char *hint = NULL;
    if (request->wants_hint)
        hint = mismatch_hint_find(arena, &pair, request->comparison, request->flags);
    if (!pair_was_read(&pair, &ignored)) return;

    notes_add(arena, notes, NOTE_MISMATCH, text_string(&view.text));
    notes_add(arena, notes, NOTE_HINT, hint);
}
