/* Tells a compiler's own lines from those that quote the source, and looks for troubles in them. */
#include "lang/blame.h"

#include <ctype.h>
#include <string.h>

// clang-format off
static const char *const troubles[] = {
    /* the disk */
    "no space left on device", "disk quota exceeded", "read-only file system",
    "input/output error", "build cache",
    /* memory */
    "cannot allocate memory", "out of memory", "memory exhausted", "could not reserve",
    "failed to reserve", "initialization of VM", "insufficient memory", "fatal process OOM",
    "killed signal terminated program", "unable to execute command", "failed to map segment",
    /* processes and descriptors */
    "resource temporarily unavailable", "native thread", "new OS thread", "uv_thread_create",
    "too many open files",
    /* the toolchain and its flags */
    "cannot execute", "error trying to exec", "error while loading shared libraries",
    "error: linker `", "cannot find crt", "cannot find Scrt", "cannot find -l",
    "unrecognized command-line option", "unrecognized command line option", "unknown argument",
    "' in '-std=", "error: invalid flag",
};
// clang-format on

/* FILE:12, FILE(12 or the linker's FILE:(.text */
static bool has_place(const char *line)
{
    for (const char *at = strpbrk(line, ":("); at; at = strpbrk(at + 1, ":(")) {
        if (at > line && at[-1] != ' ' && isdigit((unsigned char)at[1])) return true;
        if (str_starts_with(at, ":(.")) return true;
    }
    return false;
}

static bool is_caret_line(const char *line)
{
    return strchr(line, '^') && !line[strspn(line, " \t^~")];
}

/* Compilers indent or number the lines that they quote, or put a caret below them. */
static bool is_about_source(const char *line, const char *next)
{
    if (isspace((unsigned char)*line) || isdigit((unsigned char)*line)) return true;
    if (is_caret_line(next) || str_starts_with(line, "SyntaxError")) return true;
    if (str_starts_with(next + strspn(next, " "), "--> ")) return true;
    /* GCC gives these the place that it had reached. */
    if (strstr(line, ": fatal error: error writing to ")) return false;
    if (strstr(line, ": fatal error: error closing ")) return false;
    return has_place(line) || strstr(line, ": In ") || strstr(line, "undefined reference to");
}

static bool says_any(const char *messages, const char *const *phrases, size_t count)
{
    LOCAL_ARENA(arena);
    struct strings lines = str_split(&arena, messages, "\n");
    for (size_t i = 0; i < lines.count; i++) {
        const char *next = i + 1 < lines.count ? lines.items[i + 1] : "";
        if (is_about_source(lines.items[i], next)) continue;
        for (size_t j = 0; j < count; j++)
            if (strcasestr(lines.items[i], phrases[j])) return true;
    }
    return false;
}

bool blame_is_on_machine(const char *messages)
{
    return says_any(messages, troubles, COUNT_OF(troubles));
}

bool blame_is_on_size(const char *messages)
{
    static const char *const phrases[] = {"file size limit exceeded", "file too large"};
    return says_any(messages, phrases, COUNT_OF(phrases));
}
