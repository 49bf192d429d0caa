/* Looks for a protocol's marks in a checker's source, and then in what it says. */
#include "engine/checking/protocol_guess.h"

#include "base/config.h"
#include "base/file.h"
#include "base/path.h"
#include "engine/checking/ask.h"
#include "process/pool.h"

#include <string.h>

enum { SOURCE_BYTES = 256 * 1024, HEADER_BYTES = 16 * 1024, MAX_CASES = 3 };

struct guess {
    enum protocol protocol;
    const char *reason; /* NULL if nothing was found */
};

/* The start of the one that the compiler finds first, or "". */
static const char *testlib_header(struct arena *arena, const struct source *tool)
{
    struct strings folders = {0};
    strings_push(arena, &folders, path_folder(arena, tool->path));
    strings_extend(arena, &folders, config_include_folders());
    strings_extend(arena, &folders, tool->include_folders);
    LIST_EACH (folder, folders) {
        const char *path = path_join(arena, *folder, "testlib.h");
        if (path_is_file(path)) return file_read_head(arena, path, HEADER_BYTES).data;
    }
    return "";
}

/* A script may have a check() too, but it calls it, and needs its arguments for that. */
static bool is_dmoj_module(const char *path, const char *source)
{
    if (!str_equal(path_suffix(path), ".py")) return false;
    if (!str_starts_with(source, "def check(") && !strstr(source, "\ndef check(")) return false;
    struct strings marks_of_script = STRINGS("argv", "argparse", "__main__", "\ncheck(");
    LIST_EACH (mark, marks_of_script)
        if (strstr(source, *mark)) return false;
    return true;
}

/* Such a program has no verdict that we could misread: it stands for "any output will do". */
static bool only_exits(struct arena *arena, const struct source *tool)
{
    struct bytes source = file_read_head(arena, tool->path, SOURCE_BYTES);
    if (!source.length || strlen(source.data) < source.length) return false;
    const char *code = source.data;
    if (str_starts_with(code, "#!")) code += strcspn(code, "\n");
    struct strings words = str_split(arena, code, " \t\r\n(){};.");
    struct strings idle = STRINGS("int", "main", "void", "return", "import", "sys", "exit", "0");
    LIST_EACH (word, words)
        if (!strings_contain(idle, *word)) return false;
    return words.count > 0;
}

static struct guess guess_by_source(struct arena *arena, const struct source *tool)
{
    const char *source = file_read_head(arena, tool->path, SOURCE_BYTES).data;
    if (is_dmoj_module(tool->path, source))
        return (struct guess){PROTOCOL_DMOJ, "it is a module with a function check()"};
    if (strstr(source, "testlib.h") && strstr(testlib_header(arena, tool), "compatible with CMS"))
        return (struct guess){PROTOCOL_CMS, "its testlib.h is the one that was altered for CMS"};
    return (struct guess){0};
}

struct questioning {
    struct rules rules; /* the engine's, whose protocol changes from one question to the next */
    struct engine engine;
    struct output_check check;
    const char *accepting_words; /* for the last answer that it was given whole, or NULL */
};

static const char *const reasons[] = {
    [PROTOCOL_CMS] = "it prints a score from 0 to 1, and exits with 0 on junk",
    [PROTOCOL_UOJ] = "it says ok on stderr, and exits with 0 on junk",
    [PROTOCOL_SINOL] = "it prints OK, and exits with 0 on junk",
};

static bool rejects_in_words(struct questioning *questioning, enum protocol protocol,
                             struct bytes answer)
{
    questioning->rules.protocol = protocol;
    struct junk_findings junk = ask_about_junk(&questioning->check, answer);
    questioning->rules.protocol = PROTOCOL_TESTLIB;
    return junk.is_rejected && !junk.rejection.manner.exit_code;
}

static bool prints_full_score(struct questioning *questioning, struct bytes answer)
{
    questioning->rules.protocol = PROTOCOL_CMS;
    struct score share = ask_about_text(&questioning->check, answer).share;
    questioning->rules.protocol = PROTOCOL_TESTLIB;
    return share.is_known && share.value == 1;
}

static bool prints_score_line(struct questioning *questioning, struct bytes answer)
{
    questioning->rules.protocol = PROTOCOL_SCORE;
    struct score score = ask_about_text(&questioning->check, answer).points;
    questioning->rules.protocol = PROTOCOL_TESTLIB;
    return score.is_known;
}

/* With the answer as the output, the order of those two arguments does not matter. */
static struct guess guess_on_case(struct questioning *questioning)
{
    const struct output_check *check = &questioning->check;
    const struct guess testlib = {PROTOCOL_TESTLIB, "it rejects junk"};
    const char *answer_path = check->test_case->answer_path;
    struct bytes answer = bytes_of("");
    if (answer_path) answer = file_read_head(check->arena, answer_path, JUNK_MODEL_BYTES);
    struct junk_findings junk = ask_about_junk(check, answer);
    if (junk.rejection.manner.has_testlib_words) return testlib;

    struct check right = ask_about_text(check, answer);
    if (answer_path && answer.length < JUNK_MODEL_BYTES && right.verdict == VERDICT_AC)
        questioning->accepting_words = right.manner.words;
    enum protocol other = right.manner.sounds_like;
    /* A CMS checker took the junk for the answer, and may have failed on that with any status. */
    bool may_be_other = !junk.rejection.manner.exit_code;
    if (!may_be_other && other == PROTOCOL_CMS)
        may_be_other = prints_full_score(questioning, answer);
    if (other != PROTOCOL_TESTLIB && may_be_other && rejects_in_words(questioning, other, answer))
        return (struct guess){other, reasons[other]};

    if (junk.is_rejected) return testlib;
    if (prints_score_line(questioning, answer))
        return (struct guess){PROTOCOL_SCORE, "it prints `Score = N`, and exits with 0 on junk"};
    bool crashes_on_junk = !junk.is_accepted && right.verdict == VERDICT_AC;
    return crashes_on_junk && other != PROTOCOL_CMS ? testlib : (struct guess){0};
}

/* The first case is usually small, and settles it. The others are from the middle and the end. */
static struct guess guess_by_conduct(struct questioning *questioning, struct test_cases cases)
{
    struct guess guess = {0};
    size_t count = cases.count < MAX_CASES ? cases.count : MAX_CASES;
    for (size_t i = 0; i < count && !guess.reason; i++) {
        size_t index = i ? i * (cases.count - 1) / (count - 1) : 0;
        questioning->check.test_case = &cases.items[index];
        questioning->check.input_path = cases.items[index].input_path;
        guess = guess_on_case(questioning);
    }
    return guess;
}

static struct test_cases cases_at_hand(struct arena *arena, struct test_cases cases)
{
    struct test_cases answered = {0}, unanswered = {0};
    LIST_EACH (test_case, cases) {
        if (!test_case->input_path || !path_is_file(test_case->input_path)) continue;
        if (!test_case->answer_path)
            LIST_PUSH(arena, &unanswered, *test_case);
        else if (path_is_file(test_case->answer_path))
            LIST_PUSH(arena, &answered, *test_case);
    }
    return answered.count ? answered : unanswered;
}

static bool open_questioning(struct arena *arena, const struct rules *rules,
                             struct questioning *questioning)
{
    struct error ignored;
    questioning->rules = *rules;
    questioning->rules.protocol_basis = BASIS_SHOWN; /* so a printed number is let through */
    questioning->check = (struct output_check){
        .engine = &questioning->engine,
        .worker = pool_main_worker(),
        .arena = arena,
        .limits = rules->checker_limits,
    };
    return engine_open(arena, "", &questioning->rules, &(struct engine_options){0},
                       &questioning->engine, &ignored);
}

/* Sets the rules' accepting_words too. */
static struct guess question_checker(struct arena *arena, struct rules *rules,
                                     struct test_cases all)
{
    LOCAL_ARENA(scratch);
    struct questioning questioning = {0};
    struct test_cases cases = cases_at_hand(&scratch, all);
    if (!cases.count || !open_questioning(&scratch, rules, &questioning)) return (struct guess){0};
    struct guess guess = guess_by_conduct(&questioning, cases);
    if (questioning.accepting_words)
        rules->accepting_words = str_copy(arena, questioning.accepting_words);
    return guess;
}

void protocol_guess(struct arena *arena, struct rules *rules, struct test_cases cases,
                    struct diagnostics *diagnostics)
{
    bool is_interactive = rules->interactor.path != NULL;
    if (rules->protocol_basis != BASIS_ASSUMED) return;
    if (!is_interactive && !rules->checkers.count) return;

    const struct source *tool = is_interactive ? &rules->interactor : &rules->checkers.items[0];
    if (!is_interactive && only_exits(arena, tool)) {
        rules->protocol_basis = BASIS_SHOWN;
        diagnostics_warn(diagnostics, tool->path, 0, "only exits with 0, so every output passes");
        return;
    }
    struct guess guess = guess_by_source(arena, tool);
    if (!guess.reason && !is_interactive) guess = question_checker(arena, rules, cases);
    if (!guess.reason) return;

    rules->protocol = guess.protocol;
    rules->protocol_basis = BASIS_SHOWN;
    if (guess.protocol == PROTOCOL_TESTLIB) return;
    diagnostics_warn(diagnostics, tool->path, 0,
                     "guessing that its protocol is %s, as %s; state it with --protocol",
                     protocol_names[guess.protocol], guess.reason);
}
