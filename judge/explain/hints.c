/* Each hint looks for its own evidence in a failed trial. */
#include "explain/hints.h"

#include "base/file.h"
#include "base/path.h"
#include "explain/deadlock.h"
#include "explain/file_hint.h"
#include "explain/source_text.h"

#include <signal.h>
#include <string.h>

enum { HEAD_BYTES = 4096 };

/* Less than this on stderr takes too little time to matter. */
#define MUCH_STDERR_BYTES MIB

static void hint(const struct trial *trial, struct notes *notes, const char *text)
{
    notes_add(trial->arena, notes, NOTE_HINT, text);
}

static bool is_utf16(struct bytes head)
{
    return str_starts_with(head.data, "\xff\xfe") || str_starts_with(head.data, "\xfe\xff");
}

static void remark_on_bytes(const struct trial *trial, struct notes *notes)
{
    struct arena *arena = trial->arena;
    if (trial->engine->rules->interactor.path) return; /* the solution never sees the input */
    struct bytes input = file_read_head(arena, trial->test_case->input_path, HEAD_BYTES);
    const char *answer = trial->test_case->answer_path;
    bool has_mark = bytes_skip_bom(input).length < input.length;
    if (has_mark)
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
    return str_contains_any(outcome->errors.data, refusals) || outcome->signal == SIGSYS;
}

static void hint_guards(const struct trial *trial, struct notes *notes)
{
    if (trial_is_guarded(trial) && was_refused(&trial->outcome))
        hint(trial, notes,
             "a solution may not use other files, sockets or processes; --no-guards lifts that");
}

/* The top name of the module that Python or node says that it lacks, or NULL. */
static const char *missing_module(struct arena *arena, const char *errors)
{
    struct strings signs = STRINGS("No module named '", "Cannot find module './");
    LIST_EACH (sign, signs) {
        const char *found = strstr(errors, *sign);
        if (!found) continue;
        found += strlen(*sign);
        return str_copy_bytes(arena, found, strcspn(found, "'./\n"));
    }
    return NULL;
}

static bool lacks_file_beside_it(const struct trial *trial)
{
    struct arena *arena = trial->arena;
    const char *module = missing_module(arena, trial->outcome.errors.data);
    if (!module || !*module) return false;
    const char *stem = path_join(arena, path_folder(arena, trial->program->name), module);
    struct strings suffixes = STRINGS("", ".py", ".js", ".json");
    LIST_EACH (suffix, suffixes)
        if (path_exists(str_format(arena, "%s%s", stem, *suffix))) return true;
    return false;
}

static void hint_runtime(const struct trial *trial, struct notes *notes)
{
    const char *errors = trial->outcome.errors.data;
    if (trial->verdict == VERDICT_WA && strstr(errors, "Exception in thread "))
        hint(trial, notes, "a thread died of the exception above, which leaves the exit status 0");
    if (strstr(errors, "\nUnicodeDecodeError: 'utf"))
        hint(trial, notes, "it read bytes that are not UTF-8; convert the input, or read bytes");
    struct strings python2_names =
        STRINGS("NameError: name 'raw_input'", "NameError: name 'xrange'");
    if (str_contains_any(errors, python2_names))
        hint(trial, notes, "that name is Python 2's; --language python2 runs it as that");
    if (!lacks_file_beside_it(trial)) return;
    hint(trial, notes,
         "as online, a source runs without the files beside it; a folder counts as one program");
    bool is_python = strstr(errors, "Traceback (most recent call last)") != NULL;
    if (is_python && !trial->engine->options.build.is_among_others)
        hint(trial, notes, "a module goes along only if an import statement names its .py file");
}

static void hint_ending(const struct trial *trial, struct notes *notes)
{
    const struct outcome *outcome = &trial->outcome;
    if (trial->transcript && outcome->stop == STOP_DEADLOCK)
        hint(trial, notes, deadlock_hint(trial));
    if (trial->is_endless)
        hint(trial, notes, "if so many queries are allowed, raise --checker-time-limit");
    if (outcome->signal == SIGKILL && !outcome->stop)
        hint(trial, notes,
             "the judge did not send that signal; the machine may have run out of memory");
    bool was_busy = trial->verdict == VERDICT_TLE && outcome->cpu_us >= trial->limits.cpu_us;
    if (was_busy && outcome->error_bytes > MUCH_STDERR_BYTES)
        hint(trial, notes,
             str_format(trial->arena, "it wrote %s to stderr, which takes time too",
                        show_size(outcome->error_bytes).text));
}

static void hint_answer(const struct trial *trial, struct notes *notes)
{
    struct arena *arena = trial->arena;
    struct error ignored;
    if (!trial->test_case->answer_path || trial->transcript) return;
    LOCAL_FD int answer_fd = file_open(trial->test_case->answer_path, &ignored);
    if (answer_fd < 0) return;
    int64_t size = fd_size(answer_fd);
    if (trial->verdict == VERDICT_OLE && size > trial->limits.output_bytes)
        hint(trial, notes,
             str_format(arena, "the answer, at %s, is over that limit too; raise --output-limit",
                        show_size(size).text));

    if (trial->verdict != VERDICT_WA || trial->outcome.output_bytes) return;
    const char *answer = str_trim(arena, fd_read_at(arena, answer_fd, 0, HEAD_BYTES).data);
    if (*answer && str_starts_with(trial->outcome.errors.data, answer))
        hint(trial, notes, "the answer went to stderr, which is not judged");
}

void hints_add(const struct trial *trial, struct notes *notes)
{
    const char *source = source_text_read(trial->arena, trial->program);
    hint_ending(trial, notes);
    hint_runtime(trial, notes);
    hint_answer(trial, notes);
    hint(trial, notes, file_hint_find(trial, source));
    remark_on_bytes(trial, notes);
    hint_guards(trial, notes);
    LIST_EACH (choice, trial->program->choices)
        notes_add(trial->arena, notes, NOTE_REMARK, *choice);
}
