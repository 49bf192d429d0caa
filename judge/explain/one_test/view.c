/* Takes excerpts of one test's input, output and answer. */
#include "explain/one_test/view.h"

#include "base/escape.h"
#include "base/file.h"
#include "checker/mismatch.h"
#include "explain/hints.h"

enum { SHOWN_LINES = 10, SHOWN_WIDTH = 68, CONTEXT_LINES = 3 };

/* An empty one is shown too. */
static void add_excerpt(struct arena *arena, struct notes *notes, enum note_kind kind,
                        struct bytes block)
{
    const char *excerpt = escape_excerpt(arena, block, SHOWN_LINES, SHOWN_WIDTH);
    LIST_PUSH(arena, notes, (struct note){.kind = kind, .text = excerpt});
}

static void add_heading(struct arena *arena, struct notes *notes, const struct one_test_view *view)
{
    int64_t line = 1;
    for (size_t i = 0; i < view->input_before.length; i++)
        line += view->input_before.data[i] == '\n';
    const char *text = str_format(
        arena, "test %zu of %zu, from line %lld of the input, %s", view->test, view->tests,
        (long long)line, view->passes_alone ? "fails only after the others" : "fails by itself");
    LIST_PUSH(arena, notes, (struct note){.kind = NOTE_TEST, .text = text, .line = line});
}

static void add_input(struct arena *arena, struct notes *notes, const struct one_test_view *view)
{
    struct text alone = {.arena = arena};
    text_add(&alone, "1\n");
    text_add_bytes(&alone, view->input.data, view->input.length);
    add_excerpt(arena, notes, NOTE_TEST_INPUT, (struct bytes){alone.data, alone.length});
}

/* The sides if there are lines of context, else the hint. */
static void add_mismatch(struct arena *arena, struct notes *notes, const struct one_test_view *view,
                         struct bytes output, struct bytes answer, int context_lines)
{
    struct error ignored;
    LOCAL_FD int output_fd = fd_from_bytes(output, &ignored);
    LOCAL_FD int answer_fd = fd_from_bytes(answer, &ignored);
    struct mismatch_request request = {
        .comparison = &view->engine->rules->comparison,
        .flags = view->test_case->checker_args,
        .output_fd = output_fd,
        .answer_fd = answer_fd,
        .context_lines = context_lines,
        .wants_hint = !context_lines,
    };
    mismatch_add_notes(arena, notes, &request);
}

static void add_outputs(struct arena *arena, struct notes *notes, const struct one_test_view *view)
{
    if (view->engine->checkers.count) {
        if (view->knows_expected) add_excerpt(arena, notes, NOTE_TEST_ANSWER, view->expected);
        add_excerpt(arena, notes, NOTE_TEST_OUTPUT, view->got);
        return;
    }
    add_mismatch(arena, notes, view, view->got, view->expected, CONTEXT_LINES);
    /* An option that a hint names must make the whole case pass, not just this test. */
    if (!view->passes_alone) add_mismatch(arena, notes, view, view->whole->output, view->answer, 0);
}

/* What the usual view, which this one replaces, says besides. */
static void add_rest(struct arena *arena, struct notes *notes, const struct one_test_view *view)
{
    if (view->errors.length) add_excerpt(arena, notes, NOTE_TEST_STDERR, view->errors);
    struct trial trial = {.engine = view->engine,
                          .arena = arena,
                          .program = view->program,
                          .test_case = view->test_case,
                          .outcome = view->whole->outcome};
    hints_add(&trial, notes);
}

struct notes one_test_notes(struct arena *arena, const struct one_test_view *view)
{
    struct notes notes = explanation_of_text(arena, view->whole->message).notes;
    add_heading(arena, &notes, view);
    add_input(arena, &notes, view);
    add_outputs(arena, &notes, view);
    if (view->passes_alone)
        notes_add(arena, &notes, NOTE_HINT,
                  "it passes alone, so state probably leaks between tests:\n"
                  "reset every global, and read each test to its end");
    if (!view->engine->options.shows_diff) add_rest(arena, &notes, view);
    return notes;
}
