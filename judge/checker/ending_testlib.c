/* Reads testlib's words and exit statuses, and notices those of another protocol. */
#include "checker/ending.h"

#include <math.h>
#include <string.h>
#include <strings.h>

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
    struct bytes errors = ending_trim(ending->outcome->errors);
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
    struct score points = ending_read_score(ending, line + strspn(line, " ("), HUGE_VAL);
    if (!points.is_known) return ending_failure(ending, "its score is not a number", NO_MESSAGE);
    struct check check = ending_judgement(ending, points.value > 0, NO_MESSAGE);
    check.points = points;
    if (phrase->meaning == SAYS_PARTIAL)
        check.share = (struct score){true, fmin(points.value / 100, 1)};
    return check;
}

/* The words come before the exit status, which a partial score can give any value. */
static struct check read_verdict(const struct ending *ending)
{
    int exit_code = ending->outcome->exit_code;
    const char *line = testlib_line(ending);
    const struct phrase *phrase = phrase_at(line);
    bool is_borne_out = phrase && phrase->exit_code == exit_code;
    if (!ending_has_exited(ending))
        return ending_failure(ending, ending_describe(ending), NO_MESSAGE);
    if (!is_borne_out && ending_has_crashed(ending))
        return ending_failure(ending, "it crashed", NO_MESSAGE);
    /* "points 2 and 3 coincide", with the status of a wrong answer, is no score. */
    bool says_points = phrase && phrase->meaning == SAYS_POINTS;
    if (says_points && exit_code && !is_borne_out) phrase = NULL;
    if (phrase && phrase->meaning >= SAYS_POINTS) return testlib_score(ending, phrase, line);

    if (!phrase) phrase = phrase_of_status(exit_code);
    if (!phrase) {
        bool is_icpc = exit_code == ICPC_ACCEPTED || exit_code == ICPC_REJECTED;
        return ending_failure(ending,
                              str_format(ending->arena, "exit status %d is no testlib verdict%s",
                                         exit_code, is_icpc ? "; try --protocol icpc" : ""),
                              NO_MESSAGE);
    }
    if (phrase->meaning == SAYS_FAIL)
        return ending_failure(ending, "it finds fault with the case or with itself", NO_MESSAGE);
    if (phrase->meaning == SAYS_OK && exit_code)
        return ending_failure(
            ending, str_format(ending->arena, "it said ok, with exit status %d", exit_code),
            NO_MESSAGE);
    return ending_judgement(ending, phrase->meaning == SAYS_OK, NO_MESSAGE);
}

static enum protocol protocol_by_sound(const struct ending *ending)
{
    if (!ending_has_exited(ending) || ending->outcome->exit_code) return PROTOCOL_TESTLIB;
    const char *printed = ending_line(ending, ending->printed, 0);
    double share;
    if (parse_number(printed, &share) && share >= 0 && share <= 1) return PROTOCOL_CMS;
    if (str_equal(printed, "OK")) return PROTOCOL_SINOL;
    if (str_equal(ending_word(ending, ending->outcome->errors, 0), "ok")) return PROTOCOL_UOJ;
    return PROTOCOL_TESTLIB;
}

static bool starts_with_rejection(const struct ending *ending, struct bytes text)
{
    struct strings parts = str_split(ending->arena, ending_line(ending, text, 0), " \t:,.!");
    struct strings rejections = STRINGS("wrong", "wa", "incorrect", "rejected");
    LIST_EACH (word, rejections)
        if (parts.count && strcasecmp(parts.items[0], *word) == 0) return true;
    return false;
}

/* The protocol under which the words of a checker that exited with 0 mean less than a pass. */
static const char *contradicting_protocol(const struct ending *ending, enum protocol sounds_like)
{
    if (sounds_like == PROTOCOL_CMS && ending->request->basis == BASIS_ASSUMED) return "cms";
    if (sounds_like == PROTOCOL_SINOL) {
        struct score share = ending_sinol(ending).share;
        if (share.is_known && share.value < 1) return "sinol";
    }
    if (phrase_at(testlib_line(ending))) return NULL;
    if (starts_with_rejection(ending, ending->printed)) return "sinol";
    if (str_starts_with(ending_word(ending, ending->outcome->errors, 0), "translate:"))
        return "cms";
    return starts_with_rejection(ending, ending->outcome->errors) ? "uoj" : NULL;
}

struct check ending_testlib(const struct ending *ending)
{
    int exit_code = ending->outcome->exit_code;
    const struct phrase *phrase = phrase_at(testlib_line(ending));
    struct manner manner = {
        .has_testlib_words = phrase && exit_code && phrase->exit_code == exit_code,
        .says_ok = phrase && phrase->meaning == SAYS_OK,
        .sounds_like = protocol_by_sound(ending),
    };
    struct check check = read_verdict(ending);
    bool is_doubtful = ending->request->basis != BASIS_STATED && check.verdict == VERDICT_AC &&
                       !check.points.is_known;
    const char *other = is_doubtful ? contradicting_protocol(ending, manner.sounds_like) : NULL;
    if (other) {
        const char *cause = str_format(ending->arena,
                                       "its exit status of 0 accepts, but its words may not; "
                                       "name its protocol, perhaps with --protocol %s",
                                       other);
        check = ending_failure(ending, cause, NO_MESSAGE);
    }
    check.manner = manner;
    return check;
}
