/* Reads a verdict and a score from an exit status and words, for each protocol. */
#include "checker/ending.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/path.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { MESSAGE_LINES = 10, MESSAGE_WIDTH = 200 };
enum { ICPC_ACCEPTED = 42, ICPC_REJECTED = 43 };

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

static struct bytes trimmed(struct bytes text)
{
    while (text.length && isspace((unsigned char)text.data[text.length - 1])) text.length--;
    while (text.length && isspace((unsigned char)*text.data)) text.data++, text.length--;
    return text;
}

static struct bytes feedback(const struct ending *ending, const char *name)
{
    const char *path = path_join(ending->arena, ending->request->feedback_folder, name);
    return file_read_head(ending->arena, path, MAX_MESSAGE_BYTES);
}

/* The first of these that says anything: `preferred`, stderr, stdout. */
static const char *words(const struct ending *ending, struct bytes preferred)
{
    struct bytes text = trimmed(preferred);
    if (!text.length) text = trimmed(ending->outcome->errors);
    if (!text.length) text = trimmed(ending->printed);
    return escape_excerpt(ending->arena, text, MESSAGE_LINES, MESSAGE_WIDTH);
}

static struct check failure(const struct ending *ending, const char *cause, struct bytes message)
{
    struct text text = {.arena = ending->arena};
    text_printf(&text, "the %s %s failed: %s", ending->role,
                escape_line(ending->arena, ending->request->program->name), cause);
    text_indent(&text, "", words(ending, message));
    return (struct check){.verdict = VERDICT_JE, .message = text.data};
}

static const char *how_it_ended(const struct ending *ending)
{
    return outcome_describe(ending->arena, ending->outcome, ending->request->limits);
}

static struct check judgement(const struct ending *ending, bool is_accepted, struct bytes message)
{
    const char *text = words(ending, message);
    if (!*text && !is_accepted)
        text = str_format(ending->arena, "the %s rejects the output, and gives no reason",
                          ending->role);
    return (struct check){.verdict = is_accepted ? VERDICT_AC : VERDICT_WA, .message = text};
}

static bool has_exited(const struct ending *ending)
{
    struct outcome but_for_status = *ending->outcome;
    but_for_status.exit_code = 0;
    return verdict_of_outcome(&but_for_status, ending->request->limits) == VERDICT_RAN;
}

static bool has_crashed(const struct ending *ending)
{
    struct bytes errors = ending->outcome->errors;
    if (!ending->outcome->exit_code || !errors.length) return false;
    for (size_t i = 0; i < COUNT_OF(crash_marks); i++)
        if (memmem(errors.data, errors.length, crash_marks[i], strlen(crash_marks[i]))) return true;
    return false;
}

/* The first word of the text, if it is a number from 0 to `max`. */
static struct score read_score(const struct ending *ending, const char *text, double max)
{
    struct strings parts = str_split(ending->arena, text, " \t\r\n)");
    double value = 0;
    bool is_number = parts.count && parse_number(parts.items[0], &value);
    return (struct score){is_number && value >= 0 && value <= max, value};
}

#define NO_MESSAGE ((struct bytes){"", 0})

enum testlib_meaning { SAYS_OK, SAYS_WRONG, SAYS_FAIL, SAYS_POINTS, SAYS_PARTIAL };
enum { ANY_STATUS = -1 };

static const struct phrase {
    const char *prefix;
    int exit_code;
    enum testlib_meaning meaning;
} phrases[] = {
    {"ok", 0, SAYS_OK},
    {"wrong answer", 1, SAYS_WRONG},
    {"wrong output format", 2, SAYS_WRONG},
    {"FAIL", 3, SAYS_FAIL},
    {"wrong output format", 4, SAYS_WRONG},
    {"points", 7, SAYS_POINTS},
    {"unexpected eof", 8, SAYS_WRONG},
    {"partially correct", ANY_STATUS, SAYS_PARTIAL},
};

static const struct phrase *phrase_at(const char *line)
{
    for (const struct phrase *phrase = phrases; phrase < phrases + COUNT_OF(phrases); phrase++)
        if (str_starts_with(line, phrase->prefix) && strchr(" \r\n", line[strlen(phrase->prefix)]))
            return phrase;
    return NULL;
}

/* A score needs its words. */
static const struct phrase *phrase_of_status(int exit_code)
{
    for (const struct phrase *phrase = phrases; phrase < phrases + COUNT_OF(phrases); phrase++)
        if (phrase->exit_code == exit_code && phrase->meaning != SAYS_POINTS) return phrase;
    return NULL;
}

/* testlib's line comes first, or last after the checker's own debug text. That text may quote the
 * solution, so there the exit status must bear it out. */
static const char *testlib_line(const struct ending *ending)
{
    struct bytes errors = trimmed(ending->outcome->errors);
    if (!errors.length) return "";
    const char *last = memrchr(errors.data, '\n', errors.length);
    if (!last) return errors.data;
    last++;
    const struct phrase *phrase = phrase_at(last);
    if (!phrase) return errors.data;
    int exit_code = ending->outcome->exit_code;
    const char *partial = str_format(ending->arena, "partially correct (%d)", exit_code);
    bool is_borne_out = phrase->exit_code == exit_code || str_starts_with(last, partial);
    return is_borne_out ? last : errors.data;
}

static struct check testlib_score(const struct ending *ending, const struct phrase *phrase,
                                  const char *line)
{
    line += strlen(phrase->prefix);
    struct score points = read_score(ending, line + strspn(line, " ("), HUGE_VAL);
    if (!points.is_known) return failure(ending, "its score is not a number", NO_MESSAGE);
    struct check check = judgement(ending, points.value > 0, NO_MESSAGE);
    check.points = points;
    if (phrase->meaning == SAYS_PARTIAL)
        check.share = (struct score){true, fmin(points.value / 100, 1)};
    return check;
}

/* The words come before the exit status, which a partial score can give any value. */
struct check ending_testlib(const struct ending *ending)
{
    int exit_code = ending->outcome->exit_code;
    const char *line = testlib_line(ending);
    const struct phrase *phrase = phrase_at(line);
    bool is_borne_out = phrase && phrase->exit_code == exit_code;
    if (!has_exited(ending)) return failure(ending, how_it_ended(ending), NO_MESSAGE);
    if (!is_borne_out && has_crashed(ending)) return failure(ending, "it crashed", NO_MESSAGE);
    /* "points 2 and 3 coincide", with the status of a wrong answer, is no score. */
    bool says_points = phrase && phrase->meaning == SAYS_POINTS;
    if (says_points && exit_code && !is_borne_out) phrase = NULL;
    if (phrase && phrase->meaning >= SAYS_POINTS) return testlib_score(ending, phrase, line);

    if (!phrase) phrase = phrase_of_status(exit_code);
    if (!phrase) {
        bool is_icpc = exit_code == ICPC_ACCEPTED || exit_code == ICPC_REJECTED;
        return failure(ending,
                       str_format(ending->arena, "exit status %d is no testlib verdict%s",
                                  exit_code, is_icpc ? "; try --protocol icpc" : ""),
                       NO_MESSAGE);
    }
    if (phrase->meaning == SAYS_FAIL)
        return failure(ending, "it finds fault with the case or with itself", NO_MESSAGE);
    if (phrase->meaning == SAYS_OK && exit_code)
        return failure(ending,
                       str_format(ending->arena, "it said ok, with exit status %d", exit_code),
                       NO_MESSAGE);
    return judgement(ending, phrase->meaning == SAYS_OK, NO_MESSAGE);
}

/* Fails only if the file is there and holds no such score. */
static bool read_score_file(const struct ending *ending, const char *name, double max,
                            struct score *score)
{
    if (!path_exists(path_join(ending->arena, ending->request->feedback_folder, name))) return true;
    *score = read_score(ending, feedback(ending, name).data, max);
    return score->is_known;
}

/* Whether they may be negative is for the problem's point policy to say. */
static bool read_points_file(const struct ending *ending, struct score *points)
{
    if (read_score_file(ending, SCORE_FILE, HUGE_VAL, points)) return true;
    points->is_known = points->value < 0;
    return points->is_known;
}

struct check ending_icpc(const struct ending *ending)
{
    int exit_code = ending->outcome->exit_code;
    struct bytes message = feedback(ending, MESSAGE_FILE);
    if (!message.length) message = feedback(ending, "teammessage.txt");
    if (!has_exited(ending)) return failure(ending, how_it_ended(ending), message);
    if (exit_code != ICPC_ACCEPTED && exit_code != ICPC_REJECTED)
        return failure(ending,
                       str_format(ending->arena,
                                  "exit status %d, where ICPC's protocol needs 42 or 43",
                                  exit_code),
                       has_crashed(ending) ? NO_MESSAGE : message);

    struct check check = judgement(ending, exit_code == ICPC_ACCEPTED, message);
    if (!read_points_file(ending, &check.points))
        return failure(ending, SCORE_FILE " holds no number", message);
    if (!read_score_file(ending, "score_multiplier.txt", 1, &check.share))
        return failure(ending, "score_multiplier.txt holds no number from 0 to 1", message);
    if (check.points.is_known && check.share.is_known)
        return failure(ending, "it wrote both " SCORE_FILE " and score_multiplier.txt", message);
    return check;
}

static struct check share_of(const struct ending *ending, const char *score_text, double full,
                             struct bytes message)
{
    if (!has_exited(ending) || ending->outcome->exit_code)
        return failure(ending, how_it_ended(ending), message);
    struct score score = read_score(ending, score_text, full);
    if (!score.is_known)
        return failure(ending, str_format(ending->arena, "it gave no score from 0 to %g", full),
                       message);
    struct ending quiet = *ending;
    quiet.printed = bytes_of(
        score.value < full ? str_format(ending->arena, "scored %g of %g", score.value, full) : "");
    struct check check = judgement(&quiet, score.value > 0, message);
    check.share = (struct score){true, score.value / full};
    return check;
}

const char *lemon_full_score(const struct check_request *request)
{
    double full;
    bool is_given = request->args.count && parse_number(request->args.items[0], &full) && full > 0;
    return is_given ? request->args.items[0] : "100";
}

struct check ending_lemon(const struct ending *ending)
{
    double full = read_score(ending, lemon_full_score(ending->request), HUGE_VAL).value;
    return share_of(ending, feedback(ending, SCORE_FILE).data, full,
                    feedback(ending, MESSAGE_FILE));
}

struct check ending_syzoj(const struct ending *ending)
{
    return share_of(ending, ending->printed.data, 100, NO_MESSAGE);
}

struct check ending_exit_status(const struct ending *ending)
{
    if (!has_exited(ending)) return failure(ending, how_it_ended(ending), NO_MESSAGE);
    if (has_crashed(ending)) return failure(ending, "it crashed", NO_MESSAGE);
    return judgement(ending, !ending->outcome->exit_code, NO_MESSAGE);
}
