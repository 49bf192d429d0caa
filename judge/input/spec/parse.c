/* Sorts the lines of a description into layout and constraints, and runs the stages. */
#include "input/spec/parse.h"

#include "base/file.h"
#include "input/spec/imply.h"
#include "input/spec/parse_constraints.h"
#include "input/spec/parse_layout.h"
#include "input/spec/pasted.h"
#include "input/spec/ranges.h"
#include "input/spec/resolve.h"

#include <string.h>

struct sorted_lines {
    struct layout_lines layout, constraints;
};

static bool is_version(const struct token *line)
{
    return token_is(line, "version") && line[1].kind == TOKEN_NUMBER && line[2].kind == TOKEN_END;
}

static bool check_version(const struct token *number, struct error *error)
{
    int64_t version;
    if (parse_integer(number->text, &version) && version == SPEC_VERSION) return true;
    return FAIL_AT(error, number->place, "Upgrade judge to read it.",
                   "this is version %s of the format, and this judge reads version %d",
                   number->text, SPEC_VERSION);
}

/* With `is_where`, each line is one of constraints. */
static bool sort_lines(struct parser *parser, const char *text, const char *name, bool is_where,
                       struct sorted_lines *lines)
{
    for (int number = 1; *text; number++) {
        size_t length = strcspn(text, "\n");
        struct place place = {.file = name, .line_number = is_where ? 0 : number};
        place.line =
            str_copy_bytes(parser->arena, text, length - (length && text[length - 1] == '\r'));
        text += length + (text[length] != '\0');
        const struct token *line = lexer_read_line(parser->arena, place, parser->error);
        if (!line) return false;
        if (line->kind == TOKEN_END) continue;
        if (is_where || parse_is_constraint(line))
            LIST_PUSH(parser->arena, &lines->constraints, line);
        else if (!is_version(line))
            LIST_PUSH(parser->arena, &lines->layout, line);
        else if (!check_version(line + 1, parser->error))
            return false;
    }
    return true;
}

static const char *whole_text(struct arena *arena, const char *text, struct strings where)
{
    struct text whole = {.arena = arena};
    text_add(&whole, text);
    if (!str_ends_with(text, "\n")) text_add(&whole, "\n");
    LIST_EACH (constraints, where) text_printf(&whole, "%s\n", *constraints);
    return text_string(&whole);
}

static bool read_all(struct parser *parser, const char *text, struct strings where)
{
    struct spec *spec = parser->spec;
    if (strlen(spec->text) > SPEC_MAX_BYTES)
        return FAIL(parser->error, "%s: a description has at most %s; shorten it", spec->file,
                    show_size(SPEC_MAX_BYTES).text);
    struct sorted_lines lines = {0};
    if (!sort_lines(parser, text, spec->file, false, &lines)) return false;
    LIST_EACH (constraints, where)
        if (!sort_lines(parser, *constraints, "--where", true, &lines)) return false;
    if (!lines.layout.count)
        return FAIL(parser->error,
                    "%s: it gives no layout; start with the input's first line, as n m",
                    spec->file);
    if (!parse_layout(parser, lines.layout)) return false;
    LIST_EACH (line, lines.constraints) {
        const struct token *first = pasted_constraints(parser->arena, *line, parser->error);
        if (!first || !parse_constraints(parser, first)) return false;
    }
    return spec_resolve(parser);
}

static struct spec *read_spec(struct arena *arena, const char *text, const char *name,
                              struct strings where, struct error *error)
{
    text = bytes_skip_bom(bytes_of(text)).data;
    struct spec *spec = NEW(arena, struct spec);
    *spec = (struct spec){.text = whole_text(arena, text, where), .file = str_copy(arena, name)};
    struct parser parser = {.arena = arena, .spec = spec, .error = error};
    return read_all(&parser, text, where) ? spec : NULL;
}

struct spec *spec_parse_for_reading(struct arena *arena, const char *text, const char *name,
                                    struct strings where, struct error *error)
{
    struct spec *spec = read_spec(arena, text, name, where, error);
    if (spec) spec_attach_rules(arena, spec);
    return spec;
}

struct spec *spec_parse(struct arena *arena, const char *text, const char *name,
                        struct strings where, struct error *error)
{
    struct spec *spec = read_spec(arena, text, name, where, error);
    if (!spec) return NULL;
    spec_add_implied_rules(arena, spec);
    spec_attach_rules(arena, spec);
    return spec_find_ranges(arena, spec, error) ? spec : NULL;
}
