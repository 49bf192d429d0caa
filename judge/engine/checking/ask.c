/* Calls the checkers on a solution's output, or on junk. */
#include "engine/checking/ask.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"

#include <ctype.h>
#include <string.h>

enum { MADE_UP_CPU_US = 2 * SECOND };

struct check check_of_error(struct arena *arena, const struct error *error)
{
    return (struct check){.verdict = VERDICT_JE, .message = escape_lines(arena, error->message)};
}

struct check_request output_check_request(const struct output_check *check,
                                          const struct program *program)
{
    const char *answer = check->test_case->answer_path;
    return (struct check_request){
        .protocol = check->engine->rules->protocol,
        .basis = check->engine->rules->protocol_basis,
        .program = program,
        .limits = &check->limits,
        .args = check->test_case->checker_args,
        .input_path = path_absolute(check->arena, check->input_path),
        .answer_path = answer ? path_absolute(check->arena, answer) : check->engine->empty_path,
        .feedback_folder = check->feedback_folder,
        .working_folder = check->working_folder,
    };
}

struct check ask_checkers(const struct output_check *check, int output_fd)
{
    struct check said = {.message = ""};
    LIST_EACH (checker, check->engine->checkers) {
        struct check_request request = output_check_request(check, checker);
        said = checker_run(check->worker, check->arena, &request, output_fd);
        if (said.verdict != VERDICT_AC) break;
    }
    return said;
}

struct check ask_again(const struct output_check *check, int output_fd)
{
    struct error error;
    struct output_check again = *check;
    again.feedback_folder = scratch_folder(check->arena, "check", &error);
    if (!again.feedback_folder) return check_of_error(check->arena, &error);
    struct check said = ask_checkers(&again, output_fd);
    folder_remove(again.feedback_folder);
    return said;
}

struct check ask_about_text(const struct output_check *check, struct bytes output)
{
    struct error error;
    LOCAL_FD int output_fd = fd_from_bytes(output, &error);
    if (output_fd < 0) return check_of_error(check->arena, &error);
    struct output_check brief = *check;
    brief.limits.cpu_us = smaller(brief.limits.cpu_us, MADE_UP_CPU_US);
    return ask_again(&brief, output_fd);
}

bool is_blank_text(struct bytes text)
{
    for (size_t i = 0; i < text.length; i++)
        if (!isspace((unsigned char)text.data[i])) return false;
    return true;
}

/* Changes the first letter or digit of each token, so that a checker can still parse it. */
static struct bytes altered(struct arena *arena, struct bytes model)
{
    char *copy = str_copy_bytes(arena, model.data, model.length);
    bool is_token_changed = false;
    for (size_t i = 0; i < model.length; i++) {
        unsigned char byte = (unsigned char)copy[i];
        if (isspace(byte)) is_token_changed = false;
        if (is_token_changed || !isalnum(byte)) continue;
        copy[i] = (char)(isalnum(byte + 1) ? byte + 1 : byte - 1);
        is_token_changed = true;
    }
    return (struct bytes){copy, model.length};
}

static bool has_lost_points(struct check check)
{
    if (check.share.is_known) return check.share.value < 1;
    return check.points.is_known;
}

struct junk_findings ask_about_junk(const struct output_check *check, struct bytes model)
{
    const struct bytes junk[] = {
        altered(check->arena, model),
        bytes_of("junk that answers nothing\n"),
        bytes_of("-987654321\n"),
        bytes_of(""),
    };
    struct junk_findings findings = {0};
    for (size_t i = 0; i < COUNT_OF(junk); i++) {
        if (is_blank_text(junk[i]) && is_blank_text(model)) continue;
        if (junk[i].length == model.length && !memcmp(junk[i].data, model.data, model.length))
            continue;
        struct check said = ask_about_text(check, junk[i]);
        if (said.verdict == VERDICT_JE) continue;
        if (said.verdict == VERDICT_WA || has_lost_points(said))
            return (struct junk_findings){
                .is_rejected = true, .rejection = said, .words = findings.words};
        if (!findings.words) findings.words = said.manner.words;
        findings.is_accepted = true;
    }
    return findings;
}
