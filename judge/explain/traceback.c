/* Reads a traceback for its reason, and for its innermost frame in the user's own files. */
#include "explain/traceback.h"

#include "base/escape.h"
#include "base/file.h"
#include "explain/subject.h"

#include <stdlib.h>
#include <string.h>

enum { REASON_WIDTH = 200, UNCAUGHT_STATUS = 1, PANIC_STATUS = 101 };

#define IN_THREAD "Exception in thread "

struct reading {
    struct subject subject;
    struct strings lines;
    struct note found;
};

static bool take_place(struct reading *reading, const char *file, int64_t line)
{
    const char *own = subject_own_file(&reading->subject, file);
    if (!own || line <= 0) return false;
    reading->found.file = own;
    reading->found.line = line;
    return true;
}

/* The text starts with FILE:LINE. */
static bool take_place_in(struct reading *reading, const char *text)
{
    size_t length = strcspn(text, ":");
    if (!text[length]) return false;
    const char *file = str_copy_bytes(reading->subject.arena, text, length);
    return take_place(reading, file, strtoll(text + length + 1, NULL, 10));
}

bool traceback_python_frame(struct arena *arena, const char *text, struct python_frame *frame)
{
    const char *file_end = strstr(text, "\", line ");
    const char *in = file_end ? strstr(file_end, " in ") : NULL;
    if (!in || !str_starts_with(text, "  File \"")) return false;
    const char *file = text + strlen("  File \"");
    if (file > file_end) return false;
    frame->file = str_copy_bytes(arena, file, (size_t)(file_end - file));
    frame->line = strtoll(file_end + strlen("\", line "), NULL, 10);
    frame->function = in + strlen(" in ");
    return true;
}

/* The outermost frame comes first, and the reason follows the frames. */
static void read_python(struct reading *reading)
{
    bool is_in_frames = false;
    LIST_EACH (line, reading->lines) {
        struct python_frame frame;
        if (str_equal(*line, "Traceback (most recent call last):")) {
            reading->found = (struct note){0};
            is_in_frames = true;
        } else if (**line != ' ') {
            /* It went on after a traceback, so that was caught. */
            reading->found.text = is_in_frames ? *line : NULL;
            is_in_frames = false;
        } else if (is_in_frames && traceback_python_frame(reading->subject.arena, *line, &frame)) {
            take_place(reading, frame.file, frame.line);
        }
    }
}

/* The reason comes first, then `\tat Main.f(Main.java:3)`, innermost first, then its own cause. */
static void read_java(struct reading *reading)
{
    const char *reason = NULL;
    bool is_uncaught = false;
    LIST_EACH (line, reading->lines) {
        const char *name_end = strstr(*line, "\" ");
        const char *file = strchr(*line, '(');
        if (str_starts_with(*line, IN_THREAD) && name_end) {
            if (is_uncaught) return;
            is_uncaught = true;
            reason = name_end + strlen("\" ");
        } else if (is_uncaught && str_starts_with(*line, "Caused by: ")) {
            reason = *line + strlen("Caused by: ");
        } else if (reason && file && str_starts_with(*line, "\tat ")) {
            bool is_of_module =
                strchr(*line, '/'); /* java.base/java.util.Stack.pop(Stack.java:9) */
            if (is_of_module || !take_place_in(reading, file + 1)) continue;
            reading->found.text = reason;
            reason = NULL;
        }
    }
}

/* `thread 'main' panicked at a.rs:2:17:`, with the reason on the next line. */
static void read_rust(struct reading *reading)
{
    for (size_t i = 0; i + 1 < reading->lines.count; i++) {
        const char *line = reading->lines.items[i];
        const char *path = strstr(line, " panicked at ");
        if (!path || !str_starts_with(line, "thread '")) continue;
        if (str_ends_with(line, ":") && take_place_in(reading, path + strlen(" panicked at ")))
            reading->found.text = reading->lines.items[i + 1];
        return;
    }
}

struct notes traceback_causes(const struct trial *trial)
{
    struct arena *arena = trial->arena;
    struct notes causes = {0};
    const char *errors = trial->outcome.errors.data;
    if (!errors || (trial->verdict != VERDICT_RE && trial->verdict != VERDICT_WA)) return causes;
    struct reading reading = {.subject = {.arena = arena, .program = trial->program},
                              .lines = str_split(arena, errors, "\n")};

    /* An exception that ends a further thread leaves the exit status at 0. */
    bool is_uncaught = trial->outcome.exit_code == UNCAUGHT_STATUS || strstr(errors, IN_THREAD);
    const char *language = trial->program->language;
    if (is_uncaught && strings_contain(STRINGS("python", "cpython", "pypy"), language))
        read_python(&reading);
    else if (str_equal(language, "java"))
        read_java(&reading);
    else if (trial->outcome.exit_code == PANIC_STATUS && str_equal(language, "rust"))
        read_rust(&reading);

    struct note found = reading.found;
    if (!found.text || !found.file) return causes;
    found.kind = NOTE_CAUSE;
    found.text = escape_excerpt(arena, bytes_of(found.text), 1, REASON_WIDTH);
    LIST_PUSH(arena, &causes, found);
    return causes;
}
