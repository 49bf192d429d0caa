/* Reads a score from a tool's words, and makes a verdict of it. */
#include "checker/score_line.h"

#include "base/file.h"

#include <math.h>
#include <strings.h>

struct score score_line_find(const char *text)
{
    LOCAL_ARENA(arena);
    struct score score = {0};
    struct strings lines = str_split(&arena, text, "\r\n");
    LIST_EACH (line, lines) {
        struct strings sides = str_split(&arena, *line, "=");
        if (sides.count != 2 || strcasecmp(str_trim(&arena, sides.items[0]), "score") != 0)
            continue;
        double value;
        if (parse_number(str_trim(&arena, sides.items[1]), &value) && isfinite(value))
            score = (struct score){true, value};
    }
    return score;
}

/* Such tools give 0 to an invalid output, and exit with 0 all the same. */
struct check ending_score_line(const struct ending *ending)
{
    if (!ending_has_exited(ending))
        return ending_failure(ending, ending_describe(ending), NO_MESSAGE);
    if (ending_has_crashed(ending)) return ending_failure(ending, "it crashed", NO_MESSAGE);
    if (ending->outcome->exit_code) return ending_judgement(ending, false, NO_MESSAGE);

    struct score score = score_line_find(ending->printed.data);
    if (!score.is_known) score = score_line_find(ending->outcome->errors.data);
    if (!score.is_known)
        return ending_failure(ending, "it printed no line `Score = N`", NO_MESSAGE);
    struct check check =
        ending_judgement(ending, score.value != 0, bytes_of(ending_all_words(ending)));
    check.points = score;
    return check;
}
