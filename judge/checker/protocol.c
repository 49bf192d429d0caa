/* Gives a checker or interactor its arguments and files, as its protocol wants them. */
#include "checker/protocol.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/path.h"
#include "checker/dmoj.h"
#include "checker/ending.h"
#include "checker/score_line.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum delivery {
    DELIVER_FILE, /* the output is copied to OUT */
    DELIVER_STDIN,
    DELIVER_FOLDER, /* all the files stand under fixed names in the working folder */
};

struct convention {
    const char *arguments; /* words that `expand` knows */
    enum delivery delivery;
    struct check (*interpret)(const struct ending *);
    struct program (*wrap)(struct arena *, const struct program *); /* or NULL */
};

static const struct convention checkers[] = {
    [PROTOCOL_TESTLIB] = {"ARGS IN OUT ANS", DELIVER_FILE, ending_testlib, NULL},
    [PROTOCOL_ICPC] = {"IN ANS FEEDBACK/ ARGS", DELIVER_STDIN, ending_icpc, NULL},
    [PROTOCOL_LEMON] = {"IN OUT ANS FULL SCORE MESSAGE", DELIVER_FILE, ending_lemon, NULL},
    [PROTOCOL_HUSTOJ] = {"IN ANS OUT", DELIVER_FILE, ending_exit_status, NULL},
    [PROTOCOL_QDUOJ] = {"IN OUT", DELIVER_FILE, ending_exit_status, NULL},
    [PROTOCOL_SYZOJ] = {"", DELIVER_FOLDER, ending_syzoj, NULL},
    [PROTOCOL_CMS] = {"IN ANS OUT", DELIVER_FILE, ending_cms, NULL},
    [PROTOCOL_UOJ] = {"IN OUT ANS", DELIVER_FILE, ending_uoj, NULL},
    [PROTOCOL_SINOL] = {"IN OUT ANS", DELIVER_FILE, ending_sinol, NULL},
    [PROTOCOL_DMOJ] = {"IN OUT ANS", DELIVER_FILE, ending_testlib, dmoj_caller},
    [PROTOCOL_SCORE] = {"IN OUT", DELIVER_FILE, ending_score_line, NULL},
};

static const struct convention testlib_interactor = {"IN LOG ANS", .interpret = ending_testlib};
static const struct convention uoj_interactor = {"IN STDIN ANS", .interpret = ending_uoj};

#define OUTPUT_FILE "user_out"

/* The other judges with checkers of their own kind use testlib's interactors. */
static const struct convention *interactor_convention(const struct check_request *request)
{
    if (request->protocol == PROTOCOL_UOJ) return &uoj_interactor;
    return request->protocol == PROTOCOL_ICPC ? &checkers[PROTOCOL_ICPC] : &testlib_interactor;
}

bool protocol_has_interactor(enum protocol protocol)
{
    if (protocol == PROTOCOL_SCORE) return false;
    return protocol != PROTOCOL_CMS && protocol != PROTOCOL_SINOL && protocol != PROTOCOL_DMOJ;
}

bool protocol_has_log(enum protocol protocol)
{
    return protocol != PROTOCOL_ICPC && protocol != PROTOCOL_UOJ;
}

static const char *feedback_path(struct arena *arena, const struct check_request *request,
                                 const char *name)
{
    return path_join(arena, request->feedback_folder, name);
}

const char *interactor_log_path(struct arena *arena, const struct check_request *request)
{
    return feedback_path(arena, request, "interactor.log");
}

static const char *expand(struct arena *arena, const struct check_request *request,
                          const char *word)
{
    if (str_equal(word, "IN")) return request->input_path;
    if (str_equal(word, "STDIN")) return "/dev/stdin";
    if (str_equal(word, "ANS")) return request->answer_path;
    if (str_equal(word, "OUT")) return feedback_path(arena, request, OUTPUT_FILE);
    if (str_equal(word, "LOG")) return interactor_log_path(arena, request);
    if (str_equal(word, "FULL")) return lemon_full_score(request);
    if (str_equal(word, "SCORE")) return feedback_path(arena, request, SCORE_FILE);
    if (str_equal(word, "MESSAGE")) return feedback_path(arena, request, MESSAGE_FILE);
    /* Validators append file names to this. */
    return str_format(arena, "%s/", request->feedback_folder);
}

static struct launch launch_by(struct arena *arena, const struct convention *convention,
                               const struct check_request *request)
{
    struct strings words = str_split(arena, convention->arguments, " "), args = {0};
    LIST_EACH (word, words) {
        if (str_equal(*word, "ARGS"))
            strings_extend(arena, &args, request->args);
        else
            strings_push(arena, &args, expand(arena, request, *word));
    }
    struct program program = *request->program;
    if (convention->wrap) program = convention->wrap(arena, &program);
    struct launch launch = launch_of_program(arena, &program, args, *request->limits);
    launch.folder = request->working_folder ? request->working_folder : request->feedback_folder;
    return launch;
}

struct launch interactor_launch(struct arena *arena, const struct check_request *request)
{
    return launch_by(arena, interactor_convention(request), request);
}

/* Nobody reads the file before it is whole, so this can be cheaper than file_write_from. */
static bool write_copy(const char *path, int from, struct error *error)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    bool is_written = fd >= 0 && (from < 0 || fd_copy(from, fd));
    if (is_written && close(fd) == 0) return true;
    if (!is_written) fd_close(&fd);
    return FAIL_ERRNO(error, "%s: cannot write it for the checker", path);
}

static bool write_link(const char *path, const char *target, struct error *error)
{
    unlink(path);
    return symlink(target, path) == 0 ||
           FAIL_ERRNO(error, "%s: cannot write it for the checker", path);
}

/* What DELIVER_FOLDER needs beside the output. The solution's code is left empty. */
static bool write_other_files(struct arena *arena, const struct check_request *request,
                              struct error *error)
{
    const char *input = feedback_path(arena, request, "input");
    const char *answer = feedback_path(arena, request, "answer");
    if (!write_link(input, request->input_path, error)) return false;
    if (!write_link(answer, request->answer_path, error)) return false;
    return write_copy(feedback_path(arena, request, "code"), -1, error);
}

static bool deliver(struct arena *arena, const struct check_request *request, int output_fd,
                    struct launch *launch, struct error *error)
{
    enum delivery delivery = checkers[request->protocol].delivery;
    if (delivery == DELIVER_STDIN) {
        launch->input_fd = output_fd;
        return lseek(output_fd, 0, SEEK_SET) == 0 || FAIL_ERRNO(error, "cannot read the output");
    }
    if (fd_size(output_fd) < 0) return FAIL_ERRNO(error, "cannot read the output");
    if (!write_copy(feedback_path(arena, request, OUTPUT_FILE), output_fd, error)) return false;
    if (delivery == DELIVER_FOLDER) return write_other_files(arena, request, error);
    return true;
}

struct check checker_run(struct worker *worker, struct arena *arena,
                         const struct check_request *request, int output_fd)
{
    struct launch launch = launch_by(arena, &checkers[request->protocol], request);
    struct outcome outcome;
    struct error error;
    bool has_run = deliver(arena, request, output_fd, &launch, &error);
    if (has_run) has_run = worker_run(worker, arena, &launch, &outcome, &error);
    if (!has_run)
        return (struct check){.verdict = VERDICT_JE, .message = escape_line(arena, error.message)};
    struct ending ending = {arena, request, "checker", &outcome,
                            fd_read_at(arena, worker_tool_output(worker), 0, MAX_MESSAGE_BYTES)};
    struct check check = checkers[request->protocol].interpret(&ending);
    check.manner.exit_code = outcome.exit_code;
    check.manner.words = ending_all_words(&ending);
    return check;
}

struct check interactor_check(struct arena *arena, const struct check_request *request,
                              const struct outcome *outcome)
{
    struct ending ending = {arena, request, "interactor", outcome, bytes_of("")};
    return interactor_convention(request)->interpret(&ending);
}

struct check manager_check(struct worker *worker, struct arena *arena,
                           const struct check_request *request, const struct outcome *outcome)
{
    struct ending ending = {arena, request, "manager", outcome,
                            fd_read_at(arena, worker_tool_output(worker), 0, MAX_MESSAGE_BYTES)};
    return checkers[request->protocol].interpret(&ending);
}

bool protocol_has_manager(enum protocol protocol)
{
    return protocol == PROTOCOL_CMS || protocol == PROTOCOL_SINOL || protocol == PROTOCOL_TESTLIB;
}
