/* Reads a verdict and a score from an exit status, from files or from a printed number. */
#include "checker/ending.h"

#include "base/file.h"
#include "base/path.h"

#include <math.h>

static struct bytes feedback(const struct ending *ending, const char *name)
{
    const char *path = path_join(ending->arena, ending->request->feedback_folder, name);
    return file_read_head(ending->arena, path, MAX_MESSAGE_BYTES);
}

/* Fails only if the file is there and holds no such score. */
static bool read_score_file(const struct ending *ending, const char *name, double max,
                            struct score *score)
{
    if (!path_exists(path_join(ending->arena, ending->request->feedback_folder, name))) return true;
    *score = ending_read_score(ending, feedback(ending, name).data, max);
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
    if (!ending_has_exited(ending)) return ending_failure(ending, ending_describe(ending), message);
    if (exit_code != ICPC_ACCEPTED && exit_code != ICPC_REJECTED)
        return ending_failure(ending,
                              str_format(ending->arena,
                                         "exit status %d, where ICPC's protocol needs 42 or 43",
                                         exit_code),
                              ending_has_crashed(ending) ? NO_MESSAGE : message);

    struct check check = ending_judgement(ending, exit_code == ICPC_ACCEPTED, message);
    if (!read_points_file(ending, &check.points))
        return ending_failure(ending, SCORE_FILE " holds no number", message);
    if (!read_score_file(ending, "score_multiplier.txt", 1, &check.share))
        return ending_failure(ending, "score_multiplier.txt holds no number from 0 to 1", message);
    if (check.points.is_known && check.share.is_known)
        return ending_failure(ending, "it wrote both " SCORE_FILE " and score_multiplier.txt",
                              message);
    return check;
}

static struct check share_of(const struct ending *ending, const char *score_text, double full,
                             struct bytes message)
{
    if (!ending_has_exited(ending) || ending->outcome->exit_code)
        return ending_failure(ending, ending_describe(ending), message);
    struct score score = ending_read_score(ending, score_text, full);
    if (!score.is_known)
        return ending_failure(
            ending, str_format(ending->arena, "it gave no score from 0 to %g", full), message);
    struct ending quiet = *ending;
    quiet.printed = bytes_of(
        score.value < full ? str_format(ending->arena, "scored %g of %g", score.value, full) : "");
    struct check check = ending_judgement(&quiet, score.value > 0, message);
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
    double full = ending_read_score(ending, lemon_full_score(ending->request), HUGE_VAL).value;
    return share_of(ending, feedback(ending, SCORE_FILE).data, full,
                    feedback(ending, MESSAGE_FILE));
}

struct check ending_syzoj(const struct ending *ending)
{
    return share_of(ending, ending->printed.data, 100, NO_MESSAGE);
}

struct check ending_exit_status(const struct ending *ending)
{
    if (!ending_has_exited(ending))
        return ending_failure(ending, ending_describe(ending), NO_MESSAGE);
    if (ending_has_crashed(ending)) return ending_failure(ending, "it crashed", NO_MESSAGE);
    return ending_judgement(ending, !ending->outcome->exit_code, NO_MESSAGE);
}
