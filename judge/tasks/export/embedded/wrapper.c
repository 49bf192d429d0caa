/* Lets one judge call a checker, interactor or validator that was written for another.
 *
 *     judge -- its protocol -- this wrapper -- their own protocols -- the problem's programs
 *
 * `wrap_setup`, which follows this text, lists the programs. One whose source follows too keeps its
 * `main`: the wrapper starts before that, and starts this same executable again to reach it.
 * It is both C99 and C++, and needs a POSIX system. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif
#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum wrap_protocol {
    WRAP_TESTLIB,
    WRAP_ICPC,
    WRAP_LEMON,
    WRAP_HUSTOJ,
    WRAP_QDUOJ,
    WRAP_SYZOJ,
    WRAP_CMS,
    WRAP_UOJ,
    WRAP_SINOL,
};

enum wrap_role { WRAP_CHECKER, WRAP_INTERACTOR, WRAP_VALIDATOR };

/* What a program's points are, in relation to the case's. */
enum wrap_scale { WRAP_FRACTION_OR_PERCENT, WRAP_FRACTION, WRAP_ABSOLUTE, WRAP_PERCENT };

/* How the judge is told of a part of the points. */
enum wrap_telling {
    WRAP_TELLS_NOTHING,
    WRAP_TELLS_FRACTION,
    WRAP_TELLS_PERCENT,
    WRAP_TELLS_POINTS,        /* for every output that earns any, which then counts as accepted */
    WRAP_TELLS_POINTS_ALWAYS, /* for a rejected output too */
};

/* With neither a command nor a function, it is this executable's own `main`. In a command,
 * ~/NAME is one of the setup's files. */
struct wrap_program {
    enum wrap_role role;
    enum wrap_protocol protocol;
    const char *const *command;
    int (*function)(int argc, char **argv);
};

struct wrap_case {
    unsigned long long input_hash; /* FNV-1a */
    double points;                 /* that the program takes it to be worth */
    double worth;                  /* to the judge */
    bool is_whole;                 /* it earns all or nothing */
    const char *const *args;
    const char *answer; /* for a manager of CMS, which is given none */
    size_t answer_length;
};

struct wrap_file {
    const char *name, *bytes;
    size_t length;
};

struct wrap_setup {
    enum wrap_protocol judge; /* WRAP_TESTLIB, WRAP_ICPC or WRAP_CMS */
    enum wrap_telling telling;

    enum wrap_scale scale;
    bool accepts_partial;   /* a program's verdict stands, however few the points */
    bool scores_only_wrong; /* an accepted output earns all the points */
    bool partial_is_wrong;  /* "partially correct" is no pass, even with all the points */
    bool rounds_down;       /* a part of a case earns whole points */
    bool validators_need_42;

    const struct wrap_program *programs; /* each must accept, in turn */
    size_t program_count;
    /* One holds for all. With none, the judge's flags are POINTS WORTH whole|part ARGS... */
    const struct wrap_case *cases;
    size_t case_count;
    const struct wrap_file *files;
    size_t file_count;
};

extern const struct wrap_setup wrap_setup;

enum { WRAP_PATH_BYTES = 4096, WRAP_TEXT_BYTES = 16384, WRAP_MAX_WORDS = 256 };
enum { WRAP_ICPC_ACCEPTS = 42, WRAP_ICPC_REJECTS = 43, WRAP_TESTLIB_FAILS = 3 };

/* What the judge asked for. Paths start at the root. */
static struct {
    char self[WRAP_PATH_BYTES], folder[WRAP_PATH_BYTES];
    char input[WRAP_PATH_BYTES], output[WRAP_PATH_BYTES], answer[WRAP_PATH_BYTES];
    const char *feedback;
    bool has_fifos;
    int fifos[2]; /* from the solution, and to it */
    struct wrap_case test;
    int argc;
    char **argv;
} wrap_call;

/* How a program ended. */
struct wrap_ending {
    int status;
    char printed[WRAP_TEXT_BYTES], errors[WRAP_TEXT_BYTES];
};

/* What it meant by that. A negative share is none. */
struct wrap_result {
    bool passes, has_points, says_partial;
    double points, share;
    char message[WRAP_TEXT_BYTES];
};

/* Files */

static void wrap_remove_folder(void)
{
    DIR *folder = *wrap_call.folder ? opendir(wrap_call.folder) : NULL;
    if (!folder) return;
    for (struct dirent *entry; (entry = readdir(folder)) != NULL;)
        unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
    rmdir(wrap_call.folder);
}

/* The rest of this executable has not been set up, so nothing of it may be torn down. */
__attribute__((noreturn)) static void wrap_exit(int status)
{
    wrap_remove_folder();
    fflush(NULL);
    _exit(status);
}

__attribute__((noreturn)) static void wrap_fail(const char *cause, const char *detail)
{
    fprintf(stderr, "FAIL %s: %s\n", cause, detail);
    wrap_exit(WRAP_TESTLIB_FAILS);
}

/* The text lasts as long as the process. */
__attribute__((format(printf, 1, 2))) static const char *wrap_format(const char *format, ...)
{
    static char space[64 * WRAP_PATH_BYTES];
    static size_t used;
    char *text = space + used;
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text, sizeof space - used, format, values);
    va_end(values);
    used += (size_t)length + 1;
    if (length < 0 || used >= sizeof space) wrap_fail("the wrapper", "its paths are too long");
    return text;
}

static const char *wrap_path(const char *name)
{
    return wrap_format("%s/%s", wrap_call.folder, name);
}

static void wrap_set_path(char *absolute, const char *path)
{
    char here[WRAP_PATH_BYTES] = "";
    if (*path != '/' && !getcwd(here, sizeof here)) wrap_fail(path, strerror(errno));
    const char *whole = wrap_format("%s%s%s", here, *here ? "/" : "", path);
    if (strlen(whole) >= WRAP_PATH_BYTES) wrap_fail(path, "the path is too long");
    memcpy(absolute, whole, strlen(whole) + 1);
}

static FILE *wrap_open(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    if (!file) wrap_fail(path, strerror(errno));
    return file;
}

static void wrap_write(const char *path, const char *bytes, size_t length)
{
    FILE *file = wrap_open(path, "wb");
    if (fwrite(bytes, 1, length, file) != length || fclose(file)) wrap_fail(path, strerror(errno));
}

static void wrap_copy(FILE *from, const char *path)
{
    FILE *to = wrap_open(path, "wb");
    char block[BUFSIZ];
    for (size_t length; (length = fread(block, 1, sizeof block, from)) > 0;)
        if (fwrite(block, 1, length, to) != length) wrap_fail(path, strerror(errno));
    if (fclose(to)) wrap_fail(path, strerror(errno));
}

/* Of a long file, its start and its end. Returns whether the file is there. */
static bool wrap_read(const char *name, char *text)
{
    const size_t half = WRAP_TEXT_BYTES / 2 - 1;
    FILE *file = fopen(wrap_path(name), "rb");
    *text = '\0';
    if (!file) return false;
    size_t length = fread(text, 1, 2 * half, file);
    if (length == 2 * half && !fseek(file, -(long)half, SEEK_END))
        length = half + fread(text + half, 1, half, file);
    fclose(file);
    while (length && strchr(" \t\r\n", text[length - 1])) length--;
    text[length] = '\0';
    return true;
}

static void wrap_make_folder(void)
{
    const char *places[] = {wrap_call.feedback, getenv("TMPDIR"), "/tmp", "."};
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
        if (!places[i]) continue;
        wrap_set_path(wrap_call.folder, wrap_format("%s/wrapper.XXXXXX", places[i]));
        if (mkdtemp(wrap_call.folder)) return;
    }
    *wrap_call.folder = '\0';
    wrap_fail("the wrapper", "it finds no folder to write in");
}

/* Running a program */

/* A variable of the environment, with the index of the program that this process is to be. */
#define WRAP_MARK "WRAP_RUNS_PROGRAM"

static const char *wrap_arguments_of(const struct wrap_program *program)
{
    static const char *const of_checkers[] = {
        "ARGS IN OUT ANS",               /* testlib */
        "IN ANS FEEDBACK ARGS",          /* ICPC */
        "IN OUT ANS FULL SCORE MESSAGE", /* Lemon */
        "IN ANS OUT",                    /* HUSTOJ */
        "IN OUT",                        /* QDUOJ */
        "",                              /* SYZOJ */
        "IN ANS OUT",                    /* CMS */
        "IN OUT ANS",                    /* UOJ */
        "IN OUT ANS",                    /* sinol */
    };
    if (program->role == WRAP_VALIDATOR) return "ARGS";
    if (program->role == WRAP_CHECKER || program->protocol == WRAP_ICPC)
        return of_checkers[program->protocol];
    return program->protocol == WRAP_UOJ ? "IN STDIN ANS" : "IN OUT ANS";
}

static const char *wrap_full_marks(void)
{
    const char *given = wrap_call.test.args[0];
    return given && strtod(given, NULL) > 0 ? given : "100";
}

static bool wrap_starts(const char *text, const char *word)
{
    return !strncmp(text, word, strlen(word)) && strchr(" \r\n", text[strlen(word)]) != NULL;
}

static const char *wrap_argument(const char *word)
{
    if (wrap_starts(word, "IN")) return wrap_call.input;
    if (wrap_starts(word, "OUT")) return wrap_call.output;
    if (wrap_starts(word, "ANS")) return wrap_call.answer;
    if (wrap_starts(word, "STDIN")) return "/dev/stdin";
    if (wrap_starts(word, "FULL")) return wrap_full_marks();
    if (wrap_starts(word, "SCORE")) return wrap_path("score.txt");
    return wrap_path(wrap_starts(word, "MESSAGE") ? "judgemessage.txt" : "");
}

static const char *wrap_command_word(const char *word)
{
    return strncmp(word, "~/", 2) != 0 ? word : wrap_path(word + 2);
}

static void wrap_add_word(char **words, int *count, const char *word)
{
    if (*count + 1 == WRAP_MAX_WORDS) wrap_fail("the wrapper", "there are too many arguments");
    words[(*count)++] = (char *)word;
    words[*count] = NULL;
}

static int wrap_command_line(const struct wrap_program *program, char **words)
{
    int count = 0;
    const char *const *command = program->command;
    wrap_add_word(words, &count, command ? wrap_command_word(*command++) : wrap_call.self);
    for (; command && *command; command++)
        wrap_add_word(words, &count, wrap_command_word(*command));
    for (const char *word = wrap_arguments_of(program); *word; word += strspn(word, " ")) {
        if (!wrap_starts(word, "ARGS"))
            wrap_add_word(words, &count, wrap_argument(word));
        else
            for (const char *const *arg = wrap_call.test.args; *arg; arg++)
                wrap_add_word(words, &count, *arg);
        word += strcspn(word, " ");
    }
    return count;
}

static void wrap_redirect(const char *path, const char *mode, int descriptor)
{
    FILE *file = wrap_open(path, mode);
    dup2(fileno(file), descriptor);
    fclose(file);
}

/* SYZOJ's checkers find their files under fixed names. */
static void wrap_enter_folder(void)
{
    const char *names[] = {"input", "user_out", "answer"};
    const char *paths[] = {wrap_call.input, wrap_call.output, wrap_call.answer};
    if (chdir(wrap_call.folder)) wrap_fail(wrap_call.folder, strerror(errno));
    for (int i = 0; i < 3; i++)
        if (symlink(paths[i], names[i]) && errno != EEXIST) wrap_fail(names[i], strerror(errno));
    wrap_write("code", "", 0);
}

/* An interactor keeps the judge's streams, or gets its FIFOs. */
__attribute__((noreturn)) static void wrap_become(const struct wrap_program *program)
{
    char *words[WRAP_MAX_WORDS];
    int count = wrap_command_line(program, words);
    wrap_redirect(wrap_path("stderr"), "wb", STDERR_FILENO);
    if (program->role == WRAP_CHECKER) {
        bool reads_output = program->protocol == WRAP_ICPC;
        wrap_redirect(reads_output ? wrap_call.output : wrap_path("empty"), "rb", STDIN_FILENO);
        wrap_redirect(wrap_path("stdout"), "wb", STDOUT_FILENO);
        if (program->protocol == WRAP_SYZOJ) wrap_enter_folder();
    }
    if (program->role == WRAP_VALIDATOR) wrap_redirect(wrap_call.input, "rb", STDIN_FILENO);
    if (program->role == WRAP_INTERACTOR && wrap_call.has_fifos) {
        dup2(wrap_call.fifos[0], STDIN_FILENO);
        dup2(wrap_call.fifos[1], STDOUT_FILENO);
    }
    if (program->function) _exit(program->function(count, words));
    if (!program->command)
        setenv(WRAP_MARK, wrap_format("%d", (int)(program - wrap_setup.programs)), 1);
    execvp(words[0], words);
    fprintf(stderr, "cannot start %s: %s\n", words[0], strerror(errno));
    abort();
}

/* The wrapper holds an interactor's pipes open until it has given its own verdict. Otherwise a
 * solution that was rejected could see the end of its input, and crash first. */
static void wrap_run(const struct wrap_program *program, struct wrap_ending *ending)
{
    int status;
    pid_t child = fork();
    if (child < 0) wrap_fail("cannot start the program", strerror(errno));
    if (!child) wrap_become(program);
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR) wrap_fail("cannot wait for the program", strerror(errno));
    wrap_read("stdout", ending->printed);
    wrap_read("stderr", ending->errors);
    if (!WIFEXITED(status)) wrap_fail("the program was ended by a signal", ending->errors);
    ending->status = WEXITSTATUS(status);
}

/* Reading a verdict */

/* These runtimes end a crashed program with a status that would pass for a verdict. */
static void wrap_refuse_crash(const struct wrap_ending *ending)
{
    const char *marks[] = {"Traceback (most recent call last):",
                           "\nSyntaxError: ",
                           "Exception in thread \"",
                           "\nNode.js v",
                           ": syntax error",
                           ": unbound variable"};
    for (size_t i = 0; ending->status && i < sizeof marks / sizeof marks[0]; i++)
        if (strstr(ending->errors, marks[i])) wrap_fail("the program crashed", ending->errors);
}

static double wrap_number(const char *text, double least, double most)
{
    char *end;
    double number = strtod(text, &end);
    if (end > text && number >= least && number <= most) return number;
    wrap_fail("the program gave no score, or one out of range", text);
}

static const char *wrap_next_line(const char *text)
{
    text += strcspn(text, "\n");
    return *text ? text + 1 : text;
}

static void wrap_take_share(struct wrap_result *result, double share)
{
    result->passes = share > 0;
    result->share = share;
}

/* testlib's line comes first, or last after debug text if the status bears it out. */
static const char *wrap_testlib_line(const struct wrap_ending *ending)
{
    const char *first = ending->errors + strspn(ending->errors, " \t\r\n");
    const char *last = strrchr(first, '\n');
    if (!last) return first;
    const char *starts[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    const char *start = wrap_format("partially correct (%d)", ending->status);
    if (wrap_starts(last + 1, start)) return last + 1;
    if (ending->status == 7) start = "points";
    if (ending->status <= WRAP_TESTLIB_FAILS) start = starts[ending->status];
    return wrap_starts(last + 1, start) ? last + 1 : first;
}

static void wrap_read_testlib(const struct wrap_ending *ending, struct wrap_result *result)
{
    const char *line = wrap_testlib_line(ending);
    int status = ending->status;
    result->says_partial = wrap_starts(line, "partially correct");
    if (result->says_partial || (wrap_starts(line, "points") && (status == 7 || !status))) {
        const char *number = line + strlen(result->says_partial ? "partially correct" : "points");
        result->has_points = true;
        result->points = wrap_number(number + strspn(number, " ("), 0, 1e300);
        result->passes = result->points > 0;
        if (result->says_partial) result->share = result->points < 100 ? result->points / 100 : 1;
        return;
    }
    bool says_wrong = wrap_starts(line, "wrong answer") || wrap_starts(line, "unexpected eof") ||
                      wrap_starts(line, "wrong output format");
    if (says_wrong) return;
    bool is_verdict = !status || status == 1 || status == 2 || status == 4 || status == 8;
    if (!is_verdict || wrap_starts(line, "FAIL") || (status && wrap_starts(line, "ok")))
        wrap_fail("the program failed", ending->errors);
    result->passes = !status;
}

static void wrap_read_icpc(const struct wrap_ending *ending, struct wrap_result *result)
{
    char text[WRAP_TEXT_BYTES];
    result->passes = ending->status == WRAP_ICPC_ACCEPTS;
    if (!result->passes && ending->status != WRAP_ICPC_REJECTS)
        wrap_fail("the program exited with neither 42 nor 43", result->message);
    result->has_points = wrap_read("score.txt", text);
    if (result->has_points) result->points = wrap_number(text, -1e300, 1e300);
    if (wrap_read("score_multiplier.txt", text)) result->share = wrap_number(text, 0, 1);
}

static void wrap_read_uoj(const struct wrap_ending *ending, struct wrap_result *result)
{
    const char *words = ending->errors + strspn(ending->errors, " \t\r\n");
    if (!*words || wrap_starts(words, "FAIL")) wrap_fail("the program failed", words);
    double share = wrap_starts(words, "ok");
    if (wrap_starts(words, "points")) share = wrap_number(words + strlen("points"), 0, 1);
    int percent = (int)(200 * share + 1) / 2;
    wrap_take_share(result, percent / 100.0);
}

static void wrap_read_sinol(const struct wrap_ending *ending, struct wrap_result *result)
{
    if (ending->status > 2) wrap_fail("the program failed", ending->errors);
    const char *percent = wrap_next_line(wrap_next_line(ending->printed));
    const char *slash = strchr(percent, '/');
    if (!wrap_starts(ending->printed, "OK")) return;
    double share = *percent ? wrap_number(percent, 0, 1e300) / 100 : 1;
    wrap_take_share(result, slash ? share / wrap_number(slash + 1, 1e-300, 1e300) : share);
}

/* Lemon, SYZOJ and CMS: a number, and the status 0. */
static void wrap_read_mark(enum wrap_protocol protocol, const struct wrap_ending *ending,
                           struct wrap_result *result)
{
    char text[WRAP_TEXT_BYTES];
    if (ending->status || !strncmp(ending->errors, "Judge Failure", strlen("Judge Failure")))
        wrap_fail("the program failed", ending->errors);
    double full = protocol == WRAP_CMS ? 1 : 100;
    if (protocol == WRAP_LEMON) full = strtod(wrap_full_marks(), NULL);
    wrap_read("score.txt", text);
    const char *mark = protocol == WRAP_LEMON ? text : ending->printed;
    wrap_take_share(result, wrap_number(mark, 0, full) / full);
}

static void wrap_read_verdict(enum wrap_protocol protocol, const struct wrap_ending *ending,
                              struct wrap_result *result)
{
    memset(result, 0, sizeof *result);
    result->share = -1;
    wrap_read("judgemessage.txt", result->message);
    if (!*result->message) wrap_read("teammessage.txt", result->message);
    if (!*result->message) wrap_read(*ending->errors ? "stderr" : "stdout", result->message);
    if (protocol != WRAP_ICPC) wrap_refuse_crash(ending);
    switch (protocol) {
    case WRAP_TESTLIB:
        wrap_read_testlib(ending, result);
        break;
    case WRAP_ICPC:
        wrap_read_icpc(ending, result);
        break;
    case WRAP_UOJ:
        wrap_read_uoj(ending, result);
        break;
    case WRAP_SINOL:
        wrap_read_sinol(ending, result);
        break;
    case WRAP_HUSTOJ:
    case WRAP_QDUOJ:
        result->passes = !ending->status;
        break;
    default:
        wrap_read_mark(protocol, ending, result);
    }
}

#define WRAP_ROUNDING 1e-9

/* Negative if the program gave none. */
static double wrap_given_share(const struct wrap_result *result)
{
    double points = result->points, full = wrap_call.test.points;
    if (wrap_setup.scores_only_wrong && result->passes) return -1;
    if (result->share >= 0 || !result->has_points) return result->share;
    if (wrap_setup.scale == WRAP_ABSOLUTE) return full > 0 ? points / full : -1;
    if (wrap_setup.scale == WRAP_PERCENT) return points / 100;
    if (wrap_setup.scale == WRAP_FRACTION) return points;
    return points > 100 ? 1 : points > 1 ? points / 100 : points;
}

/* Settles whether the output passes, and what share of the case it earns. */
static void wrap_settle(struct wrap_result *result)
{
    double share = wrap_given_share(result), full = wrap_call.test.points;
    if (share < 0) {
        result->share = result->passes;
        return;
    }
    bool is_full = share >= 1 - WRAP_ROUNDING;
    if (!wrap_setup.accepts_partial) {
        if (share > 1 + 1e-6) wrap_fail("the program gave too many points", result->message);
        result->passes = is_full && !(wrap_setup.partial_is_wrong && result->says_partial);
    }
    if (wrap_setup.rounds_down && !is_full && full > 0)
        share = (double)(long long)(share * full + WRAP_ROUNDING) / full;
    result->share = wrap_call.test.is_whole ? result->passes : share;
}

/* Giving a verdict */

static void wrap_feed_back(const char *name, const char *text)
{
    wrap_write(wrap_format("%s/%s", wrap_call.feedback, name), text, strlen(text));
}

__attribute__((noreturn)) static void wrap_tell_icpc(const struct wrap_result *result)
{
    enum wrap_telling telling = wrap_setup.telling;
    const char *points = wrap_format("%.15g\n", result->share * wrap_call.test.worth);
    bool is_accepted = result->passes;
    if (telling == WRAP_TELLS_FRACTION || telling == WRAP_TELLS_POINTS)
        is_accepted |= result->share > 0;
    if (*result->message) wrap_feed_back("judgemessage.txt", wrap_format("%s\n", result->message));
    if (telling == WRAP_TELLS_POINTS_ALWAYS || (telling == WRAP_TELLS_POINTS && is_accepted))
        wrap_feed_back("score.txt", points);
    if (telling == WRAP_TELLS_FRACTION && is_accepted && result->share < 1)
        wrap_feed_back("score_multiplier.txt", wrap_format("%.15g\n", result->share));
    wrap_exit(is_accepted ? WRAP_ICPC_ACCEPTS : WRAP_ICPC_REJECTS);
}

/* The message may quote the solution, and some judges obey words at the start of its lines. */
__attribute__((noreturn)) static void wrap_tell_testlib(struct wrap_result *result)
{
    for (char *at = result->message; *at; at++)
        if ((unsigned char)*at < ' ' || (unsigned char)*at > '~') *at = *at == '\n' ? ' ' : '?';
    bool is_part = wrap_setup.telling != WRAP_TELLS_NOTHING && result->share > 0 &&
                   result->share < 1 - WRAP_ROUNDING;
    double points = wrap_setup.telling == WRAP_TELLS_PERCENT ? 100 * result->share : result->share;
    if (is_part)
        fprintf(stderr, "points %.10f [%.500s]\n", points, result->message);
    else
        fprintf(stderr, "%s [%.500s]\n", result->passes ? "ok" : "wrong answer", result->message);
    wrap_exit(is_part ? 7 : !result->passes);
}

/* CMS shows the message to the contestant, so the program's own is held back. */
__attribute__((noreturn)) static void wrap_tell_cms(const struct wrap_result *result)
{
    double share = wrap_setup.telling == WRAP_TELLS_NOTHING ? result->passes : result->share;
    if (share > 1) share = 1;
    printf("%.15g\n", share);
    fprintf(stderr, "translate:%s\n", share <= 0 ? "wrong" : share < 1 ? "partial" : "success");
    wrap_exit(0);
}

/* The call */

static struct wrap_case wrap_case_of_input(void)
{
    if (wrap_setup.case_count == 1) return wrap_setup.cases[0];
    unsigned long long hash = 0xcbf29ce484222325ULL;
    FILE *file = wrap_open(wrap_call.input, "rb");
    for (int byte; (byte = getc(file)) != EOF;) hash = (hash ^ (unsigned)byte) * 0x100000001b3ULL;
    fclose(file);
    for (size_t i = 0; i < wrap_setup.case_count; i++)
        if (wrap_setup.cases[i].input_hash == hash) return wrap_setup.cases[i];
    if (wrap_setup.programs[0].role == WRAP_VALIDATOR) /* the last row is for any other input */
        return wrap_setup.cases[wrap_setup.case_count - 1];
    wrap_fail(wrap_call.input, "this input was not exported with the checker; export again");
}

static struct wrap_case wrap_case_of_flags(int count, char **flags)
{
    struct wrap_case test = {0, 0, 0, true, (const char *const *)flags, NULL, 0};
    if (count < 3) wrap_fail("the wrapper", "its flags must start with POINTS WORTH whole|part");
    test.points = strtod(flags[0], NULL);
    test.worth = strtod(flags[1], NULL);
    test.is_whole = !strcmp(flags[2], "whole");
    test.args += 3;
    return test;
}

static void wrap_take_input_from_stdin(void)
{
    wrap_set_path(wrap_call.input, wrap_path("case.in"));
    wrap_copy(stdin, wrap_call.input);
}

/* CMS opens a solution's stdin before its stdout, so the FIFOs must be opened in this order. */
static void wrap_take_fifos(char **argv)
{
    wrap_take_input_from_stdin();
    wrap_call.test = wrap_case_of_input();
    wrap_set_path(wrap_call.answer, wrap_path("case.ans"));
    wrap_write(wrap_call.answer, wrap_call.test.answer, wrap_call.test.answer_length);
    wrap_set_path(wrap_call.output, wrap_path("user_out"));
    wrap_write(wrap_call.output, "", 0);
    wrap_call.has_fifos = true;
    wrap_call.fifos[1] = fileno(wrap_open(argv[2], "wb"));
    wrap_call.fifos[0] = fileno(wrap_open(argv[1], "rb"));
    signal(SIGPIPE, SIG_IGN);
}

static void wrap_take_files(int argc, char **argv)
{
    enum wrap_protocol judge = wrap_setup.judge;
    bool is_checker = wrap_setup.programs[0].role == WRAP_CHECKER;
    if (argc < (is_checker || judge == WRAP_ICPC ? 4 : 3))
        wrap_fail("the wrapper", "it was given too few arguments");
    if (judge == WRAP_ICPC) wrap_call.feedback = argv[3];
    wrap_make_folder();
    wrap_write(wrap_path("empty"), "", 0);
    if (judge == WRAP_CMS && !is_checker) {
        wrap_take_fifos(argv);
        return;
    }
    const char *answer = judge != WRAP_TESTLIB ? argv[2] : argc > 3 ? argv[3] : wrap_path("empty");
    const char *output = argv[judge == WRAP_TESTLIB ? 2 : 3];
    bool has_output = is_checker && judge != WRAP_ICPC;
    wrap_set_path(wrap_call.input, argv[1]);
    wrap_set_path(wrap_call.answer, answer);
    wrap_set_path(wrap_call.output, has_output ? output : wrap_path("user_out"));
    if (!is_checker) wrap_write(wrap_call.output, "", 0);
    if (is_checker && !has_output) wrap_copy(stdin, wrap_call.output);
    wrap_call.test =
        wrap_setup.case_count ? wrap_case_of_input() : wrap_case_of_flags(argc - 4, argv + 4);
}

static void wrap_unpack(void)
{
    for (size_t i = 0; i < wrap_setup.file_count; i++) {
        const struct wrap_file *file = &wrap_setup.files[i];
        wrap_write(wrap_path(file->name), file->bytes, file->length);
    }
}

__attribute__((noreturn)) static void wrap_validate(int argc, char **argv)
{
    static struct wrap_ending ending;
    wrap_make_folder();
    if (wrap_setup.judge == WRAP_CMS && argc > 1)
        wrap_set_path(wrap_call.input, argv[1]);
    else
        wrap_take_input_from_stdin();
    wrap_call.test = wrap_case_of_input();
    wrap_unpack();
    wrap_run(wrap_setup.programs, &ending);
    if (*ending.errors) fprintf(stderr, "%s\n", ending.errors);
    bool is_valid =
        ending.status == WRAP_ICPC_ACCEPTS || (!ending.status && !wrap_setup.validators_need_42);
    if (wrap_setup.judge != WRAP_ICPC) wrap_exit(is_valid ? 0 : WRAP_TESTLIB_FAILS);
    wrap_exit(is_valid ? WRAP_ICPC_ACCEPTS : WRAP_ICPC_REJECTS);
}

/* A later program does not give back the points that an earlier one withheld. */
static void wrap_ask_programs(struct wrap_result *result)
{
    static struct wrap_ending ending;
    static struct wrap_result latest;
    for (size_t i = 0; i < wrap_setup.program_count; i++) {
        const struct wrap_program *program = &wrap_setup.programs[i];
        wrap_run(program, &ending);
        wrap_read_verdict(program->protocol, &ending, &latest);
        wrap_settle(&latest);
        if (!i || latest.share < result->share || (result->passes && !latest.passes))
            *result = latest;
        if (!result->passes && result->share <= 0) return;
    }
}

#ifndef __GLIBC__
/* Only glibc gives a constructor the arguments. */
static int wrap_read_arguments(char ***argv)
{
    static char text[4 * WRAP_TEXT_BYTES], *words[WRAP_MAX_WORDS];
    FILE *file = wrap_open("/proc/self/cmdline", "rb");
    size_t length = fread(text, 1, sizeof text - 1, file);
    fclose(file);
    int count = 0;
    for (char *at = text; at < text + length; at += strlen(at) + 1)
        wrap_add_word(words, &count, at);
    *argv = words;
    return count;
}
#endif

__attribute__((constructor(101))) static void wrap_start(int argc, char **argv)
{
    static struct wrap_result result;
#ifndef __GLIBC__
    argc = wrap_read_arguments(&argv);
#endif
    wrap_call.argc = argc;
    wrap_call.argv = argv;
    if (getenv(WRAP_MARK)) return;
    if (!realpath("/proc/self/exe", wrap_call.self)) wrap_set_path(wrap_call.self, argv[0]);
    if (wrap_setup.programs[0].role == WRAP_VALIDATOR) wrap_validate(argc, argv);
    wrap_take_files(argc, argv);
    wrap_unpack();
    wrap_ask_programs(&result);
    if (wrap_setup.judge == WRAP_ICPC) wrap_tell_icpc(&result);
    if (wrap_setup.judge == WRAP_CMS) wrap_tell_cms(&result);
    wrap_tell_testlib(&result);
}

#ifdef __cplusplus
/* A second program stands in a namespace, and is reached as its last variable is set. */
inline int wrap_call_main(int (*function)())
{
    return function();
}

template <class Words> int wrap_call_main(int (*function)(int, Words))
{
    return function(wrap_call.argc, (Words)wrap_call.argv);
}

template <class Function> bool wrap_reach(int index, Function function)
{
    if (atoi(getenv(WRAP_MARK)) == index) exit(wrap_call_main(function));
    return true;
}
#endif
