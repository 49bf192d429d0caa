/* Each hint looks for its own evidence in a failed trial. */
#include "explain/hints.h"

#include "base/escape.h"
#include "base/file.h"
#include "process/capture.h"

#include <signal.h>
#include <string.h>

enum { SOURCE_BYTES = 256 * 1024, INPUT_BYTES = 4096 };

/* The first quoted name in the source, outside line comments, that has this ending. */
static const char *quoted_name(struct arena *arena, const char *source, const char *ending)
{
    struct strings lines = str_split(arena, source, "\n");
    LIST_EACH (line, lines) {
        const char *comment = strstr(*line, "//");
        if (!strstr(*line, ending) || (comment && comment < strstr(*line, ending))) continue;
        struct strings parts = str_split(arena, *line, "\"'");
        LIST_EACH (part, parts)
            if (str_ends_with(*part, ending) && !strpbrk(*part, " (/")) return *part;
    }
    return NULL;
}

static void hint(const struct trial *trial, struct notes *notes, const char *text)
{
    notes_add(trial->arena, notes, NOTE_HINT, text);
}

static void hint_file_io(const struct trial *trial, struct notes *notes)
{
    struct arena *arena = trial->arena;
    const char *source = file_read_head(arena, trial->program->name, SOURCE_BYTES).data;
    bool only_at_home = strstr(source, "ONLINE_JUDGE") || strstr(source, "#ifdef");
    if (only_at_home && trial->outcome.output_bytes) return;

    const char *opened = quoted_name(arena, source, ".in"), *option = "input.txt,output.txt";
    if (opened)
        option = str_copy_bytes(arena, opened, strlen(opened) - strlen(".in"));
    else
        opened = quoted_name(arena, source, "input.txt");
    const char *given = trial->engine->rules->input_file;
    if (!opened || str_equal(given, opened)) return;

    const char *advice =
        given ? str_format(arena, ", but the input is in %s", escape_line(arena, given))
              : str_format(arena, "; remove that, or if the problem uses files add --file-io %s",
                           escape_shell(arena, option));
    hint(trial, notes,
         str_format(arena, "the source opens %s%s", escape_line(arena, opened), advice));
}

static bool is_utf16(struct bytes head)
{
    return str_starts_with(head.data, "\xff\xfe") || str_starts_with(head.data, "\xfe\xff");
}

static void remark_on_bytes(const struct trial *trial, struct notes *notes)
{
    struct arena *arena = trial->arena;
    struct bytes input = file_read_head(arena, trial->test_case->input_path, INPUT_BYTES);
    const char *answer = trial->test_case->answer_path;
    if (bytes_skip_bom(input).length < input.length)
        notes_add(arena, notes, NOTE_REMARK,
                  "the input starts with a byte order mark (BOM), which most programs cannot read");
    if (is_utf16(input) || (answer && is_utf16(file_read_head(arena, answer, 2))))
        notes_add(arena, notes, NOTE_REMARK,
                  "the case is in UTF-16, as PowerShell's > writes it; save it as UTF-8");
    if (strstr(input.data, "\r\n"))
        notes_add(arena, notes, NOTE_REMARK,
                  "the input has Windows line ends (CRLF), which reading by lines or "
                  "characters sees");
}

static bool was_refused(const struct outcome *outcome)
{
    struct strings refusals = STRINGS("ermission denied", "peration not permitted", "EACCES");
    LIST_EACH (words, refusals)
        if (strstr(outcome->errors.data, *words)) return true;
    return outcome->signal == SIGSYS;
}

static void hint_guards(const struct trial *trial, struct notes *notes)
{
    bool was_guarded = !trial->engine->options.no_guards && trial->output_use != OUTPUT_IS_ANSWER;
    if (was_guarded && was_refused(&trial->outcome))
        hint(trial, notes,
             "a solution may not use other files, sockets or processes; --no-guards lifts that");
}

static void hint_runtime(const struct trial *trial, struct notes *notes)
{
    const char *errors = trial->outcome.errors.data;
    if (trial->verdict == VERDICT_WA && strstr(errors, "Exception in thread "))
        hint(trial, notes, "a thread died of the exception above, which leaves the exit status 0");
    bool lacks_module = strstr(errors, "\nModuleNotFoundError") ||
                        strstr(errors, "\nImportError") || strstr(errors, "Cannot find module '");
    if (!lacks_module) return;
    hint(trial, notes,
         "as online, a source runs without the files beside it; a folder counts as one program");
}

static void hint_ending(const struct trial *trial, struct notes *notes)
{
    const struct outcome *outcome = &trial->outcome;
    if (outcome->stop == STOP_DEADLOCK)
        hint(trial, notes,
             "flush after each line that you print: fflush(stdout), std::endl, flush=True");
    if (outcome->signal == SIGKILL && !outcome->stop)
        hint(trial, notes,
             "the judge did not send that signal; the machine may have run out of memory");
    if (trial->verdict == VERDICT_TLE && outcome->errors.length > CAPTURE_HEAD_BYTES)
        hint(trial, notes, "it writes a lot to stderr, which takes time too");
}

void hints_add(const struct trial *trial, struct notes *notes)
{
    hint_ending(trial, notes);
    hint_runtime(trial, notes);
    hint_file_io(trial, notes);
    remark_on_bytes(trial, notes);
    hint_guards(trial, notes);
    LIST_EACH (choice, trial->program->choices)
        notes_add(trial->arena, notes, NOTE_REMARK, *choice);
}
