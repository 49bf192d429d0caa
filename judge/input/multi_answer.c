/* Divides the answer to many tests, and rewrites labels such as "Case #3". */
#include "input/multi_answer.h"

#include "input/lines.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MAX_LABEL_BYTES = 24, MAX_NUMBER_BYTES = 32 };

static struct bytes skip_bytes(struct bytes text, size_t count)
{
    return (struct bytes){text.data + count, text.length - count};
}

static bool starts_with_digit(struct bytes text)
{
    return text.length && isdigit((unsigned char)text.data[0]);
}

/* The length of the label and that test's number, if the text starts with them; else 0. */
static size_t label_length(struct bytes text, const char *label, size_t test)
{
    struct bytes rest = lines_skip_space(text);
    if (!label || !rest.length || rest.data[0] != label[0]) return 0;
    char wanted[MAX_LABEL_BYTES + MAX_NUMBER_BYTES];
    size_t length = (size_t)snprintf(wanted, sizeof wanted, "%s%zu", label, test);
    if (rest.length < length || memcmp(rest.data, wanted, length) != 0) return 0;
    rest = skip_bytes(rest, length);
    return starts_with_digit(rest) ? 0 : text.length - rest.length;
}

/* Whether that test may start at `rest`, which runs from a line to the end of the answer. */
static bool starts_test(const struct multi_answer *answer, struct bytes rest, size_t test)
{
    if (answer->rule == ANSWER_BY_LABELS) return label_length(rest, answer->label, test) > 0;
    if (answer->rule == ANSWER_BY_LINES) return true;
    return isalpha((unsigned char)lines_skip_space(rest).data[0]);
}

struct bytes multi_answer_part(const struct multi_answer *answer, size_t test)
{
    struct bytes rest = answer->text;
    const char *start = rest.data + rest.length;
    size_t next_test = 1;
    for (; rest.length; rest = lines_skip(rest, 1)) {
        if (!starts_test(answer, rest, next_test)) continue;
        if (next_test > test) break;
        if (next_test == test) start = rest.data;
        next_test++;
    }
    return (struct bytes){start, (size_t)(rest.data - start)};
}

/* What stands before a 1 on the first line, or NULL. */
static const char *guess_label(struct arena *arena, struct bytes text)
{
    const char *start = lines_skip_space(text).data;
    size_t length = strcspn(start, "0123456789\n");
    if (!length || length > MAX_LABEL_BYTES || start[length] != '1') return NULL;
    if (start[0] == '-') return NULL; /* the sign of a number */
    return str_copy_bytes(arena, start, length);
}

static bool has_part_for_each(const struct multi_answer *answer, size_t tests)
{
    if (!starts_test(answer, answer->text, 1)) return false;
    if (!multi_answer_part(answer, tests).length) return false;
    return !multi_answer_part(answer, tests + 1).length;
}

struct multi_answer multi_answer_read(struct arena *arena, struct bytes text, size_t tests)
{
    size_t lines = lines_count(text);
    const struct multi_answer readings[] = {
        {text, lines, ANSWER_BY_LABELS, guess_label(arena, text)},
        {text, lines, ANSWER_BY_LINES, NULL},
        {text, lines, ANSWER_BY_WORDS, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(readings); i++)
        if (has_part_for_each(&readings[i], tests)) return readings[i];
    return (struct multi_answer){text, lines, ANSWER_UNDIVIDED, NULL};
}

static struct bytes without_label(struct bytes line, const char *label)
{
    size_t length = strlen(label);
    if (line.length <= length || memcmp(line.data, label, length) != 0) return line;
    line = skip_bytes(line, length);
    while (starts_with_digit(line)) line = skip_bytes(line, 1);
    return line;
}

struct bytes multi_answer_strip_labels(struct arena *arena, const struct multi_answer *answer,
                                       struct bytes output)
{
    if (!answer->label) return output;
    struct text stripped = {.arena = arena};
    struct bytes rest = lines_skip_space(output);
    while (rest.length) {
        struct bytes line = lines_take(rest, 1);
        struct bytes kept = without_label(line, answer->label);
        text_add_bytes(&stripped, kept.data, kept.length);
        rest = lines_skip_space(lines_after(rest, line));
    }
    return (struct bytes){text_string(&stripped), stripped.length};
}

struct bytes multi_answer_renumber(struct arena *arena, const struct multi_answer *answer,
                                   struct bytes part, size_t from, size_t to)
{
    size_t length = label_length(part, answer->label, from);
    if (!length) return part;
    struct text text = {.arena = arena};
    text_printf(&text, "%s%zu", answer->label, to);
    text_add_bytes(&text, part.data + length, part.length - length);
    return (struct bytes){text.data, text.length};
}
