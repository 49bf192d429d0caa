/* Takes excerpts of all that went into a failed trial and came out of it. */
#include "explain/evidence.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/path.h"
#include "checker/mismatch.h"
#include "checker/unified.h"
#include "explain/hints.h"
#include "explain/sanitizer.h"
#include "explain/source_text.h"
#include "explain/traceback.h"

enum { EXCERPT_LINES = 5, EXCERPT_WIDTH = 90, EXCERPT_BYTES = 16 * 1024, WHOLE_BYTES = 2048 };
enum { ERROR_HEAD_LINES = 4, ERROR_TAIL_LINES = 8, ERROR_WIDTH = 200 };

static void add_excerpt(struct arena *arena, struct notes *notes, enum note_kind kind,
                        struct bytes bytes)
{
    struct note note = {.kind = kind,
                        .text = escape_excerpt(arena, bytes, EXCERPT_LINES, EXCERPT_WIDTH)};
    if (bytes.length <= WHOLE_BYTES) {
        const char *whole = escape_excerpt(arena, bytes, SIZE_MAX, EXCERPT_BYTES);
        if (!str_equal(whole, note.text)) note.whole = whole;
    }
    if (*note.text) LIST_PUSH(arena, notes, note);
}

/* Java's reason for a crash stands first, and Python's last. */
static void add_errors(const struct trial *trial, struct notes *notes)
{
    struct arena *arena = trial->arena;
    const struct program *program = trial->program;
    const char *all = escape_excerpt(arena, trial->outcome.errors, SIZE_MAX, 2 * ERROR_WIDTH);
    if (program->copy_path)
        all = str_replace(arena, all, program->copy_path, escape_line(arena, program->name));
    if (program->modules_folder) {
        const char *origin = escape_line(arena, path_join(arena, program->modules_folder, ""));
        all = str_replace(arena, all, path_join(arena, program->folder, ""), origin);
    }

    struct strings lines = str_split(arena, all, "\n");
    struct text kept = {.arena = arena};
    for (size_t i = 0; i < lines.count; i++) {
        if (i < ERROR_HEAD_LINES || i + ERROR_TAIL_LINES >= lines.count)
            text_line(&kept, "%s", escape_excerpt(arena, bytes_of(lines.items[i]), 1, ERROR_WIDTH));
        else if (i == ERROR_HEAD_LINES)
            text_line(&kept, "...");
    }
    notes_add(arena, notes, NOTE_STDERR, text_string(&kept));
}

static void add_wrong_output(const struct trial *trial, struct notes *notes, int output_fd)
{
    struct arena *arena = trial->arena;
    const struct test_case *test_case = trial->test_case;
    struct error ignored;
    LOCAL_FD int answer_fd =
        test_case->answer_path ? file_open(test_case->answer_path, &ignored) : -1;
    if (trial->was_compared) {
        struct mismatch_request request = {
            .comparison = &trial->engine->rules->comparison,
            .flags = test_case->checker_args,
            .output_fd = output_fd,
            .answer_fd = answer_fd,
            .context_lines = 1,
            .wants_hint = true,
        };
        mismatch_add_notes(arena, notes, &request);
    } else {
        add_excerpt(arena, notes, NOTE_OUTPUT, fd_read_at(arena, output_fd, 0, EXCERPT_BYTES));
        add_excerpt(arena, notes, NOTE_ANSWER, fd_read_at(arena, answer_fd, 0, EXCERPT_BYTES));
    }
    if (!trial->engine->options.shows_diff || answer_fd < 0) return;
    struct note diff = unified_diff(trial->worker, arena, "answer", answer_fd, "output", output_fd);
    notes_add(arena, notes, diff.kind, diff.text);
}

static void add_output(const struct trial *trial, struct notes *notes)
{
    struct arena *arena = trial->arena;
    int output_fd = worker_solution_output(trial->worker);
    if (trial->transcript)
        notes_add(arena, notes, NOTE_TRANSCRIPT, trial->transcript);
    else if (trial->verdict == VERDICT_WA)
        add_wrong_output(trial, notes, output_fd);
    else
        add_excerpt(arena, notes, NOTE_PARTIAL_OUTPUT,
                    fd_read_at(arena, output_fd, 0, EXCERPT_BYTES));
}

static void add_details_of_kind(const struct trial *trial, struct notes *notes)
{
    struct arena *arena = trial->arena;
    struct text text = {.arena = arena};
    size_t processes = trial->engine->rules->communication.processes;
    bool has_ended_badly = verdict_is_failure(trial->verdict) && trial->verdict != VERDICT_WA;
    if (processes > 1 && trial->verdict == VERDICT_TLE &&
        trial->outcome.cpu_us > trial->limits.cpu_us)
        text_line(&text, "the times of its %zu processes add up", processes);
    else if (processes > 1 && has_ended_badly)
        text_line(&text, "in process %zu of 0 to %zu", trial->process, processes - 1);
    if (trial->manager_remark) text_line(&text, "%s", trial->manager_remark);
    if (trial->output_name) text_line(&text, "in %s", escape_line(arena, trial->output_name));
    if (trial->second_input.length) {
        text_line(&text, "the input of that pass:");
        text_indent(&text, "  ",
                    escape_excerpt(arena, trial->second_input, EXCERPT_LINES, EXCERPT_WIDTH));
    }
    notes_add(arena, notes, NOTE_DETAIL, text_string(&text));
}

static void add_arguments(const struct trial *trial, struct notes *notes)
{
    struct text line = {.arena = trial->arena};
    LIST_EACH (word, trial->test_case->args)
        text_printf(&line, " %s", escape_shell(trial->arena, *word));
    if (!line.length) return;
    const char *shown = escape_excerpt(trial->arena, bytes_of(line.data), 1, ERROR_WIDTH);
    notes_add(trial->arena, notes, NOTE_DETAIL, str_format(trial->arena, "arguments:%s", shown));
}

void evidence_add(const struct trial *trial, struct notes *notes)
{
    struct arena *arena = trial->arena;
    struct notes causes = {0};
    if (trial->program->is_sanitized) causes = sanitizer_causes(arena, trial->outcome.errors.data);
    notes_extend(arena, notes, causes);
    notes_extend(arena, notes, traceback_causes(trial));
    source_text_quote(arena, trial->program, *notes);
    if (trial->passes > 1)
        notes_add(arena, notes, NOTE_DETAIL, str_format(arena, "in pass %d", trial->passes));

    add_details_of_kind(trial, notes);
    add_output(trial, notes);
    add_arguments(trial, notes);
    add_excerpt(arena, notes, NOTE_INPUT,
                file_read_head(arena, trial->test_case->input_path, EXCERPT_BYTES));
    if (!causes.count) add_errors(trial, notes);
    hints_add(trial, notes);
}
