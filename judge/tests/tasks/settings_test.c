/* The command that runs a failed case again. */
#include "tasks/settings.h"

#include "tests/test.h"

TEST(a_rerun_is_quoted_for_a_shell_and_only_for_failures)
{
    struct settings settings = {.judge_command = "judge", .given_options = STRINGS("-t", "1")};
    struct result results[] = {{"1", .verdict = VERDICT_AC}, {"a b", .verdict = VERDICT_WA}};
    struct run run = {.results = {results, COUNT_OF(results), 0}};
    settings_add_reruns(test_arena, &settings, &run, "-a.c", "my cases");
    ck_assert(explanation_is_empty(&results[0].explanation));
    ck_assert_str_eq(notes_find(results[1].explanation.notes, NOTE_RERUN)->text,
                     "judge test ./-a.c 'my cases' -t 1 --case 'a b'");
}
