/* What each protocol makes of a checker's ending. */
#include "checker/ending.h"

#include "base/file.h"
#include "tests/test.h"

#include <signal.h>
#include <unistd.h>

typedef struct check interpreter(const struct ending *);

#define GIVES(wanted, check) ck_assert_str_eq(verdict_name((check).verdict), wanted)
#define SCORES(wanted, score) ck_assert_double_eq((score).is_known ? (score).value : -1, wanted)
#define TRACEBACK "Traceback (most recent call last):\n  ...\nValueError: x\n"

static struct check interpret(interpreter *protocol, struct outcome outcome, const char *printed)
{
    struct check_request request = {.program = &(struct program){.name = "check.c"},
                                    .limits = &TOOL_LIMITS,
                                    .feedback_folder = "."};
    return protocol(&(struct ending){test_arena, &request, "checker", &outcome, bytes_of(printed)});
}

static struct check exits(interpreter *protocol, int exit_code, const char *errors)
{
    struct outcome outcome = {.exit_code = exit_code, .errors = bytes_of(errors)};
    return interpret(protocol, outcome, "");
}

TEST(a_crash_or_overrun_is_a_judge_error_in_every_protocol)
{
    interpreter *const protocols[] = {ending_testlib, ending_icpc, ending_lemon, ending_syzoj,
                                      ending_exit_status};
    const struct outcome outcomes[] = {
        {.signal = SIGSEGV, .errors = bytes_of("wrong answer")},
        {.stop = STOP_WALL, .signal = SIGKILL, .errors = bytes_of("ok")},
        {.cpu_us = 2 * TOOL_LIMITS.cpu_us},
        {.peak_bytes = 2 * TOOL_LIMITS.memory_bytes, .exit_code = 42},
        {.exit_code = 1, .errors = bytes_of(TRACEBACK)},
        {.exit_code = 1, .errors = bytes_of("ok so far\n" TRACEBACK)},
        {.exit_code = 2, .errors = bytes_of("panic: x\n\ngoroutine 1 [running]:\n")},
    };
    test_write("score.txt", "100");
    for (size_t i = 0; i < COUNT_OF(protocols); i++) {
        for (size_t k = 0; k < COUNT_OF(outcomes); k++) {

            struct check check = interpret(protocols[i], outcomes[k], "100");
            GIVES("JE", check);
            ASSERT_CONTAINS(check.message, "the checker check.c failed: ");
        }
    }
}

TEST(testlib_goes_by_the_exit_status_where_it_says_nothing)
{
    static const char *const verdicts[] = {"AC", "WA", "WA", "JE", "WA", "JE", "JE", "JE", "WA"};
    for (int status = 0; status < (int)COUNT_OF(verdicts); status++)
        GIVES(verdicts[status], exits(ending_testlib, status, ""));
    GIVES("WA", exits(ending_testlib, 1, "okapi is no answer"));
    ASSERT_CONTAINS(exits(ending_testlib, 42, "").message, "try --protocol icpc");
}

TEST(testlib_goes_by_its_words_first)
{
    GIVES("AC", exits(ending_testlib, 0, "ok 3 numbers\n"));
    GIVES("WA", exits(ending_testlib, 5, "wrong answer built for ejudge\n"));
    GIVES("WA", exits(ending_testlib, 0, "wrong output format Unexpected end of file\n"));
    GIVES("JE", exits(ending_testlib, 1, "FAIL the output beats the answer\n"));
    GIVES("JE", exits(ending_testlib, 1, "ok\n"));
    GIVES("WA", exits(ending_testlib, 1, "wrong answer found \"Exception in thread \"main\"\"\n"));
    ck_assert_str_eq(exits(ending_testlib, 1, "wrong answer got \x1b\xff\n").message,
                     "wrong answer got \\x1b\\xff");
}

TEST(testlib_gives_points_and_partial_scores)
{
    struct check check = exits(ending_testlib, 7, "points 12.5 nearly\n");
    GIVES("AC", check);
    SCORES(12.5, check.points);
    SCORES(-1, check.share);
    check = exits(ending_testlib, 1, "partially correct (1) barely\n");
    GIVES("AC", check);
    SCORES(1, check.points);
    SCORES(0.01, check.share);
    GIVES("WA", exits(ending_testlib, 7, "points 0\n"));
    GIVES("WA", exits(ending_testlib, 0, "partially correct (0)\n"));
    GIVES("JE", exits(ending_testlib, 7, "points many\n"));
    GIVES("JE", exits(ending_testlib, 7, "points -1\n"));
}

TEST(after_debug_text_testlibs_words_count_only_with_their_exit_status)
{
    SCORES(3, exits(ending_testlib, 7, "n = 5\npoints 3\n").points);
    GIVES("WA", exits(ending_testlib, 0, "n = 5\npartially correct (0) none\n"));
    GIVES("WA", exits(ending_testlib, 1, "the output was:\npoints 100\n"));
    GIVES("WA", exits(ending_testlib, 1, "points 2 and 3 coincide\n"));
}

TEST(icpc_knows_only_42_and_43)
{
    GIVES("AC", exits(ending_icpc, 42, ""));
    GIVES("JE", exits(ending_icpc, 0, ""));
    GIVES("JE", exits(ending_icpc, 1, ""));
    ck_assert_str_eq(exits(ending_icpc, 43, "from stderr").message, "from stderr");
    test_write("judgemessage.txt", "not a path\n");
    GIVES("WA", exits(ending_icpc, 43, ""));
    ck_assert_str_eq(exits(ending_icpc, 43, "from stderr").message, "not a path");
}

TEST(icpc_reads_one_sound_score_file)
{
    SCORES(-1, exits(ending_icpc, 42, "").points);
    test_write("score.txt", "7.5\n");
    SCORES(7.5, exits(ending_icpc, 42, "").points);
    test_write("score_multiplier.txt", "0.25");
    GIVES("JE", exits(ending_icpc, 42, ""));
    unlink("score.txt");
    SCORES(0.25, exits(ending_icpc, 42, "").share);
    test_write("score_multiplier.txt", "1.5");
    GIVES("JE", exits(ending_icpc, 42, ""));
    test_write("score_multiplier.txt", "");
    GIVES("JE", exits(ending_icpc, 42, ""));
}

TEST(lemon_and_syzoj_give_a_share)
{
    GIVES("JE", exits(ending_lemon, 0, ""));
    test_write("score.txt", "40\n");
    SCORES(0.4, exits(ending_lemon, 0, "").share);
    GIVES("JE", exits(ending_lemon, 1, ""));

    struct outcome clean = {0};
    SCORES(1, interpret(ending_syzoj, clean, "100\n").share);
    GIVES("WA", interpret(ending_syzoj, clean, "0\n"));
    GIVES("JE", interpret(ending_syzoj, clean, "101\n"));
    GIVES("JE", interpret(ending_syzoj, clean, ""));
}

TEST(hustoj_and_qduoj_reject_by_any_other_status)
{
    GIVES("AC", exits(ending_exit_status, 0, ""));
    GIVES("WA", exits(ending_exit_status, 3, ""));
}
