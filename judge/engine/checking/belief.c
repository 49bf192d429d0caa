/* Asks the further questions that show whether a checker's verdict means anything. */
#include "engine/checking/belief.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "engine/checking/checker_words.h"

static const struct check needs_answer = {
    .verdict = VERDICT_RAN,
    .message = "not checked: the checker needs an answer, and the case has none",
};

/* About the same output, as if the case had this answer. */
static struct check ask_with_answer(const struct output_check *check, int output_fd, int answer_fd)
{
    struct error error;
    const char *folder = scratch_folder(check->arena, "answer", &error);
    if (!folder) return check_of_error(check->arena, &error);
    struct test_case answered = *check->test_case;
    answered.answer_path = path_join(check->arena, folder, "answer");
    struct output_check again = *check;
    again.test_case = &answered;

    bool is_written = file_write_from(answered.answer_path, answer_fd, WRITE_NEW, &error);
    struct check said =
        is_written ? ask_again(&again, output_fd) : check_of_error(check->arena, &error);
    folder_remove(folder);
    return said;
}

/* An output that fails even as its own answer is wrong whatever the answer is. */
static struct check doubt_failure(const struct output_check *check, int output_fd,
                                  struct check said)
{
    struct check as_own_answer = ask_with_answer(check, output_fd, output_fd);
    if (as_own_answer.verdict == VERDICT_AC) return needs_answer;
    if (as_own_answer.verdict == VERDICT_WA) return as_own_answer;
    if (said.verdict == VERDICT_JE)
        said.message = str_format(check->arena,
                                  "%s\nThe case has no answer. The checker fails with an empty "
                                  "one, and with the output as the answer.",
                                  said.message);
    return said;
}

static bool heeds_answer(const struct output_check *check, int output_fd)
{
    struct error ignored;
    LOCAL_FD int other_fd = fd_from_bytes(bytes_of("987654321\n"), &ignored);
    return other_fd >= 0 && ask_with_answer(check, output_fd, other_fd).verdict != VERDICT_AC;
}

static struct check accepts_junk(const struct output_check *check)
{
    const char *name = escape_line(check->arena, check->engine->checkers.items[0].name);
    const char *message = str_format(
        check->arena,
        "the checker %s accepts junk too; name its protocol with --protocol\n"
        "It was called as testlib's are, with IN OUT ANS, and its exit status of 0 accepts.\n"
        "If that is so, and any output is right, --protocol testlib says so.",
        name);
    return (struct check){.verdict = VERDICT_JE, .message = message};
}

/* A checker that walks through an empty answer finds nothing wrong with any output. */
static struct check doubt_pass(const struct output_check *check, int output_fd, struct check said)
{
    bool has_answer = check->test_case->answer_path != NULL;
    bool is_assumed = check->engine->rules->protocol_basis == BASIS_ASSUMED;
    if (has_answer && !is_assumed) return said;

    struct bytes output = fd_read_at(check->arena, output_fd, 0, JUNK_MODEL_BYTES);
    bool takes_junk = ask_about_junk(check, output).is_accepted;
    bool may_be_vacuous = !has_answer && (takes_junk || is_blank_text(output));
    if (may_be_vacuous && heeds_answer(check, output_fd)) return needs_answer;
    return takes_junk && is_assumed ? accepts_junk(check) : said;
}

struct check belief_in_checkers(const struct output_check *check, int output_fd)
{
    const struct rules *rules = check->engine->rules;
    struct check said = ask_checkers(check, output_fd);
    /* A further question would lack the state that the passes leave. */
    if (rules->max_passes > 1) return said;
    if (said.verdict != VERDICT_AC)
        return check->test_case->answer_path ? said : doubt_failure(check, output_fd, said);
    /* After an interactor, which has judged already, a checker may well accept any log. */
    if (rules->interactor.path) return said;
    said = doubt_pass(check, output_fd, said);
    return said.verdict == VERDICT_AC ? checker_words_doubt(check, output_fd, said) : said;
}
