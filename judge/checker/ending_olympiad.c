/* Reads the verdicts of CMS, UOJ and sinol, which are printed and leave the exit status 0. */
#include "checker/ending.h"

#include "base/file.h"

#include <math.h>
#include <signal.h>

enum { SINOL_MAX_STATUS = 2, SINOL_BROKEN_PIPE = 128 + SIGPIPE };

static struct check with_share(const struct ending *ending, double share, const char *message)
{
    struct check check = ending_judgement(ending, share > 0, bytes_of(message));
    check.share = (struct score){true, share};
    /* A problem with no points shows a partial score in percent, as for `partially correct`. */
    if (share > 0 && share < 1) check.points = (struct score){true, 100 * share};
    return check;
}

static const char *cms_message(const struct ending *ending)
{
    const char *line = ending_line(ending, ending->outcome->errors, 0);
    if (str_equal(line, "translate:success")) return "the output is correct";
    if (str_equal(line, "translate:partial")) return "the output is partly correct";
    if (str_equal(line, "translate:wrong")) return "the output is not correct";
    return *line ? ""
                 : str_format(ending->arena, "the checker gives it %.20s of 1",
                              ending_line(ending, ending->printed, 0));
}

struct check ending_cms(const struct ending *ending)
{
    if (!ending_has_exited(ending) || ending->outcome->exit_code)
        return ending_failure(ending, ending_describe(ending), NO_MESSAGE);
    /* The IOI's testlib says this for FAIL, and prints a score of 0. */
    if (str_starts_with(ending_line(ending, ending->outcome->errors, 0), "Judge Failure"))
        return ending_failure(ending, "it finds fault with the case or with itself", NO_MESSAGE);
    double share;
    bool is_number = parse_number(ending_line(ending, ending->printed, 0), &share);
    if (!is_number || share < 0 || share > 1)
        return ending_failure(ending, "the first line of its stdout is no score from 0 to 1",
                              ending->printed);
    return with_share(ending, share, cms_message(ending));
}

struct check ending_uoj(const struct ending *ending)
{
    if (!ending_has_exited(ending))
        return ending_failure(ending, ending_describe(ending), NO_MESSAGE);
    if (ending_has_crashed(ending)) return ending_failure(ending, "it crashed", NO_MESSAGE);
    struct bytes errors = ending->outcome->errors;
    const char *word = ending_word(ending, errors, 0);
    if (!*word) return ending_failure(ending, "it gave no verdict on stderr", NO_MESSAGE);
    if (str_equal(word, "FAIL"))
        return ending_failure(ending, "it finds fault with the case or with itself", NO_MESSAGE);
    if (!str_equal(word, "points")) return with_share(ending, str_equal(word, "ok"), "");

    struct score share = ending_read_score(ending, ending_word(ending, errors, 1), 1);
    if (!share.is_known)
        return ending_failure(ending, "its points are no number from 0 to 1", NO_MESSAGE);
    return with_share(ending, floor(100 * share.value + 0.5) / 100, "");
}

/* None, which is 100; a number; or a fraction such as 100/3. */
static struct score sinol_percent(const struct ending *ending, const char *line)
{
    if (!*line) return (struct score){true, 100};
    struct strings parts = str_split(ending->arena, line, "/");
    double above = 0, below = 1;
    bool is_read = parts.count == 1 || (parts.count == 2 && parse_number(parts.items[1], &below));
    if (is_read) is_read = parse_number(parts.items[0], &above);
    if (!is_read || below <= 0) return (struct score){0};
    return (struct score){above >= 0 && above / below <= 100, above / below};
}

/* It is how a manager says that the solution left before the end of the talk. */
static bool is_broken_pipe(const struct ending *ending)
{
    const struct outcome *outcome = ending->outcome;
    if (!str_equal(ending->role, "manager")) return false;
    return outcome->signal == SIGPIPE || outcome->exit_code == SINOL_BROKEN_PIPE;
}

struct check ending_sinol(const struct ending *ending)
{
    if (is_broken_pipe(ending)) return with_share(ending, 0, "the solution ended too early");
    if (!ending_has_exited(ending) || ending->outcome->exit_code > SINOL_MAX_STATUS)
        return ending_failure(ending, ending_describe(ending), NO_MESSAGE);
    if (ending_has_crashed(ending)) return ending_failure(ending, "it crashed", NO_MESSAGE);
    const char *comment = ending_line(ending, ending->printed, 1);
    if (!str_equal(ending_line(ending, ending->printed, 0), "OK"))
        return with_share(ending, 0, comment);

    struct score percent = sinol_percent(ending, ending_line(ending, ending->printed, 2));
    if (!percent.is_known)
        return ending_failure(ending, "its third line is no percentage from 0 to 100",
                              ending->printed);
    return with_share(ending, percent.value / 100, comment);
}
