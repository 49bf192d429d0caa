/* Compares what a checker says of an output with what it says of the answer, and of junk. */
#include "engine/checking/checker_words.h"

#include "base/escape.h"
#include "base/file.h"
#include "checker/ending_parts.h"

#include <string.h>
#include <strings.h>

enum { QUOTED_WIDTH = 80 };

static struct strings split_words(struct arena *arena, const char *text)
{
    return str_split(arena, text, " \t\r\n,:;=!\"'`()[]");
}

/* Leaves out what varies between right outputs: numbers, paths, and quotes from `judged`. */
static const char *wording(struct arena *arena, const char *words, int judged_fd)
{
    struct bytes judged = fd_read_at(arena, judged_fd, 0, MAX_MESSAGE_BYTES);
    struct strings quoted = split_words(arena, judged.data);
    struct strings all = split_words(arena, words), kept = {0};
    LIST_EACH (word, all)
        if (!strpbrk(*word, "0123456789/") && !strings_contain(quoted, *word))
            strings_push(arena, &kept, *word);
    return str_join(arena, kept, " ");
}

static bool starts_with_acceptance(struct arena *arena, const char *words)
{
    struct strings parts = str_split(arena, words, " \t\r\n:,.!");
    struct strings acceptances = STRINGS("ok", "ac", "accepted", "correct", "right", "valid");
    LIST_EACH (word, acceptances)
        if (parts.count && strcasecmp(parts.items[0], *word) == 0) return true;
    return false;
}

/* Then its status does not tell junk from the answer, and its words do. */
static bool only_words_reject_junk(const struct output_check *check, int answer_fd,
                                   const char *for_answer)
{
    struct bytes answer = fd_read_at(check->arena, answer_fd, 0, JUNK_MODEL_BYTES);
    const char *for_junk = ask_about_junk(check, answer).words;
    return for_junk && !str_equal(for_junk, for_answer);
}

static const char *quote(struct arena *arena, const char *words)
{
    if (!*words) return "nothing";
    return str_format(arena, "`%s`", escape_excerpt(arena, bytes_of(words), 1, QUOTED_WIDTH));
}

static struct check speaks_otherwise(const struct output_check *check, const char *for_output,
                                     const char *for_answer)
{
    struct arena *arena = check->arena;
    const char *message = str_format(
        arena,
        "the checker %s may reject in words, with status 0; name its protocol with --protocol\n"
        "It says %s of the output, and %s of the answer.",
        escape_line(arena, check->engine->checkers.items[0].name), quote(arena, for_output),
        quote(arena, for_answer));
    return (struct check){
        .verdict = VERDICT_JE,
        .message = message,
        .hint = "make it reject by exit status 1; if it already does, say --protocol testlib",
    };
}

static bool may_hide_verdict(const struct rules *rules, struct check pass)
{
    if (rules->protocol_basis == BASIS_STATED || rules->protocol != PROTOCOL_TESTLIB) return false;
    if (pass.manner.says_ok || pass.points.is_known) return false;
    return !str_equal(pass.manner.words, rules->accepting_words ? rules->accepting_words : "");
}

struct check checker_words_doubt(const struct output_check *check, int output_fd, struct check pass)
{
    struct arena *arena = check->arena;
    const char *answer_path = check->test_case->answer_path;
    if (!answer_path || !may_hide_verdict(check->engine->rules, pass)) return pass;

    struct error error;
    LOCAL_FD int answer_fd = file_open(answer_path, &error);
    if (answer_fd < 0) return check_of_error(arena, &error);
    struct check right = ask_again(check, answer_fd);
    const char *for_output = pass.manner.words, *for_answer = right.manner.words;
    /* An answer need not be an output: it may hold only the optimum. */
    if (right.verdict != VERDICT_AC || str_equal(for_output, for_answer)) return pass;

    bool is_worded_alike =
        str_equal(wording(arena, for_output, output_fd), wording(arena, for_answer, answer_fd));
    bool sounds_right = is_worded_alike || starts_with_acceptance(arena, for_output);
    if (sounds_right && !only_words_reject_junk(check, answer_fd, for_answer)) return pass;
    return speaks_otherwise(check, for_output, for_answer);
}
