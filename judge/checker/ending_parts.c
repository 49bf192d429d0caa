/* Tells a crash from an exit, and words what a checker said. */
#include "checker/ending_parts.h"

#include "base/escape.h"

#include <ctype.h>
#include <signal.h>
#include <string.h>

enum { MESSAGE_LINES = 10, MESSAGE_WIDTH = 200 };

/* These runtimes end a crashed program with a status of 1 or 2, which would pass for a verdict. */
static const char *const crash_marks[] = {
    "Traceback (most recent call last):",
    "\nSyntaxError: ",
    "\nIndentationError: ",
    "Exception in thread \"",
    "\nNode.js v",
    "\ngoroutine 1 [",
    "' panicked at ",
    "ERROR: AddressSanitizer",
    ": syntax error",
    ": Syntax error",
    ": unbound variable",
    "error while loading shared libraries",
};

struct bytes ending_trim(struct bytes text)
{
    while (text.length && isspace((unsigned char)text.data[text.length - 1])) text.length--;
    while (text.length && isspace((unsigned char)*text.data)) text.data++, text.length--;
    return text;
}

/* The first of these that says anything: `preferred`, stderr, stdout. */
static const char *words(const struct ending *ending, struct bytes preferred)
{
    struct bytes text = ending_trim(preferred);
    if (!text.length) text = ending_trim(ending->outcome->errors);
    if (!text.length) text = ending_trim(ending->printed);
    return escape_excerpt(ending->arena, text, MESSAGE_LINES, MESSAGE_WIDTH);
}

const char *ending_all_words(const struct ending *ending)
{
    struct bytes errors = ending->outcome->errors;
    const char *both = str_format(ending->arena, "%s\n%.*s", ending->printed.data,
                                  MAX_MESSAGE_BYTES, errors.length ? errors.data : "");
    return str_trim(ending->arena, both);
}

static bool has_failed_assertion(const struct ending *ending)
{
    struct bytes errors = ending->outcome->errors;
    if (!errors.length) return false;
    if (ending->outcome->signal == SIGABRT) return strstr(errors.data, "Assertion ") != NULL;
    return ending_has_crashed(ending) && strstr(errors.data, "AssertionError");
}

static const char *way_to_reject(enum protocol protocol)
{
    switch (protocol) {
    case PROTOCOL_ICPC:
        return "exit with status 43";
    case PROTOCOL_LEMON:
        return "write a score of 0";
    case PROTOCOL_SYZOJ:
    case PROTOCOL_CMS:
        return "print 0";
    case PROTOCOL_UOJ:
        return "print `wrong answer` on stderr";
    case PROTOCOL_SINOL:
        return "print WRONG";
    case PROTOCOL_SCORE:
        return "print `Score = 0`";
    case PROTOCOL_DMOJ:
        return "return False";
    default:
        return "exit with status 1, as Python's sys.exit(\"the reason\") does";
    }
}

struct check ending_failure(const struct ending *ending, const char *cause, struct bytes message)
{
    struct text text = {.arena = ending->arena};
    text_printf(&text, "the %s %s failed: %s", ending->role,
                escape_line(ending->arena, ending->request->program->name), cause);
    text_indent(&text, "", words(ending, message));
    struct check check = {.verdict = VERDICT_JE, .message = text.data};
    if (has_failed_assertion(ending))
        check.hint =
            str_format(ending->arena, "a failed assert counts as a crash; to reject an output, %s",
                       way_to_reject(ending->request->protocol));
    return check;
}

const char *ending_describe(const struct ending *ending)
{
    return outcome_describe(ending->arena, ending->outcome, ending->request->limits);
}

struct check ending_judgement(const struct ending *ending, bool is_accepted, struct bytes message)
{
    const char *text = words(ending, message);
    if (!*text && !is_accepted)
        text = str_format(ending->arena, "the %s rejects the output, and gives no reason",
                          ending->role);
    return (struct check){.verdict = is_accepted ? VERDICT_AC : VERDICT_WA, .message = text};
}

bool ending_has_exited(const struct ending *ending)
{
    struct outcome but_for_status = *ending->outcome;
    but_for_status.exit_code = 0;
    return verdict_of_outcome(&but_for_status, ending->request->limits) == VERDICT_RAN;
}

bool ending_has_crashed(const struct ending *ending)
{
    struct bytes errors = ending->outcome->errors;
    if (!ending->outcome->exit_code || !errors.length) return false;
    for (size_t i = 0; i < COUNT_OF(crash_marks); i++)
        if (memmem(errors.data, errors.length, crash_marks[i], strlen(crash_marks[i]))) return true;
    return false;
}

struct score ending_read_score(const struct ending *ending, const char *text, double max)
{
    struct strings parts = str_split(ending->arena, text, " \t\r\n)");
    double value = 0;
    bool is_number = parts.count && parse_number(parts.items[0], &value);
    return (struct score){is_number && value >= 0 && value <= max, value};
}

const char *ending_line(const struct ending *ending, struct bytes text, size_t index)
{
    const char *line = text.length ? text.data : "";
    for (size_t i = 0; i < index && *line; i++) {
        line += strcspn(line, "\n");
        if (*line) line++;
    }
    return str_trim(ending->arena, str_copy_bytes(ending->arena, line, strcspn(line, "\n")));
}

const char *ending_word(const struct ending *ending, struct bytes text, size_t index)
{
    struct strings all = str_split(ending->arena, text.length ? text.data : "", " \t\r\n");
    return index < all.count ? all.items[index] : "";
}
