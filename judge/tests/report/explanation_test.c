/* Explanations as text, and through a saved report. */
#include "report/explanation.h"

#include "report/migration.h"
#include "report/writer.h"
#include "tests/test.h"

TEST(each_shape_of_note_is_laid_out_in_its_way)
{
    struct note notes[] = {
        {NOTE_CAUSE, "null pointer", "a.c", .line = 3},
        {NOTE_INPUT, .text = "1\n2"},
        {NOTE_STDERR, .text = "oops"},
        {NOTE_TEST_OUTPUT, .text = ""},
        {NOTE_HINT, .text = "one\ntwo"},
    };
    struct explanation explanation = {"SIGSEGV", .notes = {notes, COUNT_OF(notes), 0}};
    ck_assert_str_eq(explanation_text(test_arena, &explanation),
                     "SIGSEGV\na.c:3: null pointer\ninput:\n  1\n  2\nstderr: oops\n"
                     "output     | (empty)\nhint: one\n      two");
}

TEST(every_kind_of_note_survives_a_saved_report)
{
    struct result result = {"1", VERDICT_WA, .explanation = {"wrong", .position = {2, 3}}};
    for (enum note_kind kind = 0; kind < NOTE_KIND_COUNT; kind++)
        LIST_PUSH(test_arena, &result.explanation.notes,
                  (struct note){kind, "a\nb", "a.c", 4, .share = 0.5});
    struct run run = {"p", "a.c", .objective = OBJECTIVE_MIN, .results = {&result, 1, 0}};
    struct report saved = {.runs = {&run, 1, 0}}, read = {0};
    report_add_warning(test_arena, &saved,
                       (struct diagnostic){DIAGNOSTIC_WARNING, "f", 5, "w", "p"});
    struct text json = {.arena = test_arena};
    struct error error;
    report_write_json(&json, &saved);
    ck_assert(report_read_json(test_arena, test_write("r.json", json.data), &read, &error));

    const struct explanation *back = &read.runs.items->results.items->explanation;
    ck_assert_int_eq(back->position.token, 3);
    ck_assert_uint_eq(back->notes.count, NOTE_KIND_COUNT);
    for (enum note_kind kind = 0; kind < NOTE_KIND_COUNT; kind++)
        ck_assert_int_eq(back->notes.items[kind].kind, kind);
    ck_assert_str_eq(explanation_text(test_arena, back),
                     explanation_text(test_arena, &result.explanation));
    ck_assert_int_eq(read.runs.items->objective, OBJECTIVE_MIN);
    ck_assert_str_eq(diagnostic_text(test_arena, read.warnings.items), "f:5: w");
}

TEST(an_older_message_is_shown_as_it_was)
{
    struct strings messages = STRINGS("", "one", "one\n\n  two", "warning: a\nwarning: b");
    LIST_EACH (message, messages) {
        struct result result = {.verdict = VERDICT_AC};
        migrate_result(test_arena, &result, *message);
        ck_assert_str_eq(explanation_text(test_arena, &result.explanation), *message);
        ck_assert_int_eq(notes_find(result.explanation.notes, NOTE_WARNING) != NULL,
                         **message == 'w');
    }
}
