/* Reads a sanitizer's report, and pairs each cause with its first frame in the user's code. */
#include "explain/sanitizer.h"

#include "base/escape.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CAUSES = 3 };

struct meaning {
    const char *sign, *cause;
};

/* The first row whose sign is in a report names its cause. */
static const struct meaning meanings[] = {
    {"'__n < this->size()'", "index out of bounds of a vector or array"},
    {"'__pos <= size()'", "index out of bounds of a string"},
    {"empty()' failed", "took an element from an empty container"},
    {"heap-buffer-overflow", "access out of bounds of a block on the heap"},
    {"global-buffer-overflow", "access out of bounds of a global array"},
    {"stack-buffer-", "access out of bounds of a local array"},
    {"heap-use-after-free", "use of memory that was freed, as through a stale iterator"},
    {"stack-use-after-", "use of a local variable after its end"},
    {"double-free", "memory freed twice"},
    {"stack-overflow", "stack overflow"},
    {"points to the zero page", "null pointer"},
    {"AddressSanitizer: SEGV", "access to an address that is not the program's"},
    {"AddressSanitizer: FPE", "division by zero"},
    {"instance of '", "uncaught exception"},
    {"Assertion ", "failed assertion"},
    {"AddressSanitizer: ABRT", "abort was called"},
};

struct source_line {
    const char *file; /* NULL if there is none */
    int64_t line;
};

struct reading {
    struct arena *arena;
    const char *cause; /* that still lacks its place */
    struct strings ignored;
    struct notes causes;
};

static const char *after(const char *line, const char *marker)
{
    const char *found = strstr(line, marker);
    return found ? found + strlen(marker) : NULL;
}

static const char *cause_of_crash(struct arena *arena, const char *report, const char *kind)
{
    const char *misuse = after(report, "\nError: "); /* from libstdc++'s checked containers */
    if (misuse && strstr(report, "\nObjects involved in the operation:"))
        return str_copy_bytes(arena, misuse, strcspn(misuse, ".\n"));
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        if (strstr(report, meanings[i].sign)) return meanings[i].cause;
    return str_copy_bytes(arena, kind, strcspn(kind, " :"));
}

/* Reads "FILE:LINE[:COLUMN]", if the file is the user's own. */
static struct source_line own_line(struct arena *arena, const char *location)
{
    const char *colon = strchr(location, ':');
    if (!colon) return (struct source_line){0};
    const char *file = str_copy_bytes(arena, location, (size_t)(colon - location));
    bool is_library = path_below(file, "/usr/include") || path_below(file, "/usr/lib") ||
                      strstr(file, "/include/c++/");
    if (is_library || !path_is_file(file)) return (struct source_line){0};
    const char *shown = escape_line(arena, path_display(arena, path_real(arena, file)));
    return (struct source_line){shown, strtoll(colon + 1, NULL, 10)};
}

/* "#1 0x55d1 in f(int, int) /a b/c.cpp:17": both the function and the path may hold blanks. */
static struct source_line line_of_frame(struct arena *arena, const char *frame)
{
    struct source_line found = {0};
    for (const char *blank = strchr(frame, ' '); blank && !found.file;
         blank = strchr(blank + 1, ' '))
        found = own_line(arena, blank + 1);
    return found;
}

/* One fault often draws several reports, of which the first is the most exact. */
static void record_cause(struct reading *reading, struct source_line place)
{
    if (!place.file) return;
    struct arena *arena = reading->arena;
    const char *cause = escape_line(arena, str_format(arena, "%.200s", reading->cause));
    reading->cause = NULL;
    LIST_EACH (words, reading->ignored)
        if (strstr(cause, *words)) return;
    LIST_EACH (earlier, reading->causes)
        if (earlier->line == place.line && str_equal(earlier->file, place.file)) return;
    if (reading->causes.count == MAX_CAUSES) reading->causes.count--;
    LIST_PUSH(arena, &reading->causes,
              (struct note){NOTE_CAUSE, cause, place.file, .line = place.line});
}

struct notes sanitizer_causes_without(struct arena *arena, const char *report,
                                      struct strings ignored)
{
    struct reading reading = {.arena = arena, .ignored = ignored};
    struct strings lines = str_split(arena, report, "\n");
    LIST_EACH (line, lines) {
        const char *undefined = after(*line, ": runtime error: ");
        const char *crash = after(*line, "ERROR: AddressSanitizer: ");
        if (crash) reading.cause = cause_of_crash(arena, report, crash);
        if (undefined) {
            bool is_overrun = strstr(undefined, "with insufficient space for an object");
            reading.cause = is_overrun ? "access out of bounds of a block or an array" : undefined;
            record_cause(&reading, own_line(arena, *line));
        } else if (reading.cause && str_starts_with(*line, "    #")) {
            record_cause(&reading, line_of_frame(arena, *line));
        }
    }
    return reading.causes;
}

struct notes sanitizer_causes(struct arena *arena, const char *report)
{
    return sanitizer_causes_without(arena, report, (struct strings){0});
}
