/* Looks at what stands between the values of an input. */
#include "input/check/read.h"

struct spacing {
    const char *start;
    const char *gap;     /* where the last value ended */
    int64_t line;        /* of that */
    int64_t empty_lines; /* that may stand in the gap, for what was empty there */
    int64_t blank_lines; /* that must stand in it, by the layout */
    bool *has_values;    /* by variable, in its present run */
};

static const char *find_fault(const struct spacing *spacing, const char *at, const char *end,
                              bool ends_input)
{
    bool starts_line = at == spacing->start || at[-1] == '\n';
    if (*at == '\r') return "it ends in CRLF, not in LF";
    if (*at == '\t') return "it has a tab";
    if (*at != ' ') return "it starts with a byte order mark";
    if (starts_line) return "it starts with a space";
    if (at + 1 == end && !ends_input) return NULL;
    return at + 1 < end && at[1] == ' ' ? "it has two spaces in a row" : "it ends in a space";
}

static bool check_gap(struct reader *reader, const char *end, bool ends_input)
{
    struct spacing *spacing = reader->context;
    for (const char *at = spacing->gap; at < end; at++) {
        bool starts_line = at == spacing->start || at[-1] == '\n';
        const char *fault = NULL;
        if (*at != '\n')
            fault = find_fault(spacing, at, end, ends_input);
        else if (starts_line && spacing->blank_lines)
            spacing->blank_lines--;
        else if (starts_line && spacing->empty_lines-- <= 0)
            fault = "it is blank";
        if (fault) {
            reader->line = spacing->line;
            return read_fail(reader, "%s", fault);
        }
        spacing->line += *at == '\n';
    }
    spacing->empty_lines = 0;
    if (!spacing->blank_lines) return true;
    reader->line = spacing->line;
    return read_fail(reader, "a blank line should stand here");
}

static bool note_blank_line(struct reader *reader)
{
    struct spacing *spacing = reader->context;
    spacing->blank_lines++;
    return true;
}

static bool check_token(struct reader *reader, const struct read_token *token)
{
    struct spacing *spacing = reader->context;
    if (token->variable != NO_VARIABLE) spacing->has_values[token->variable] = true;
    if (!token->text.length) {
        spacing->empty_lines++;
        return true;
    }
    if (!check_gap(reader, token->text.data, false)) return false;
    spacing->gap = token->text.data + token->text.length;
    return true;
}

static bool note_run_end(struct reader *reader, int variable)
{
    struct spacing *spacing = reader->context;
    spacing->empty_lines += !spacing->has_values[variable];
    spacing->has_values[variable] = false;
    return true;
}

bool spec_check_spacing(const struct spec *spec, struct bytes input, struct error *error)
{
    LOCAL_ARENA(arena);
    struct spacing spacing = {
        .start = input.data,
        .gap = input.data,
        .line = 1,
        .has_values = NEW_ARRAY(&arena, bool, spec->variables.count),
    };
    struct reader reader = {
        .values = values_new(&arena, spec),
        .on_token = check_token,
        .on_run_end = note_run_end,
        .on_blank_line = note_blank_line,
        .context = &spacing,
        .error = error,
    };
    if (!read_input(&reader, input)) return false;
    if (!check_gap(&reader, input.data + input.length, true)) return false;
    if (!input.length || input.data[input.length - 1] == '\n') return true;
    reader.line = spacing.line;
    return read_fail(&reader, "it has no newline at its end");
}
