/* Runs a compiler, and tells the source's faults from the machine's. */
#include "lang/compile.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"
#include "model/verdict.h"

#include <string.h>

enum { MAX_MESSAGE_LINES = 60, MAX_MESSAGE_WIDTH = 300 };

struct launch compile_launch(struct arena *arena, struct strings argv, const char *folder,
                             const char *temporary_folder)
{
    struct launch launch = launch_of_command(argv, TOOL_LIMITS);
    launch.folder = folder;
    launch.reserves_address_space = true;
    strings_push(arena, &launch.environment, str_format(arena, "TMPDIR=%s", temporary_folder));
    /* The messages that mean a full disk are looked for in English. */
    strings_extend(arena, &launch.environment, STRINGS("LC_ALL=C.UTF-8", "LANGUAGE="));
    return launch;
}

/* How a makefile writes a blank, a # and a $ in a name. */
static bool is_escape(const char *at)
{
    if (*at == '$') return at[1] == '$';
    return *at == '\\' && at[1] && strchr(" #\t", at[1]);
}

struct strings compile_parse_headers(struct arena *arena, const char *rules)
{
    struct strings headers = {0};
    struct text word = {.arena = arena};
    for (const char *at = rules; *at; at++) {
        if (*at == '\\' && at[1] == '\n') continue;
        if (*at != ' ' && *at != '\n') {
            if (is_escape(at)) at++;
            text_add_bytes(&word, at, 1);
        } else if (word.length) {
            if (!str_equal(word.data, "program:")) strings_push(arena, &headers, word.data);
            word = (struct text){.arena = arena};
        }
    }
    return headers;
}

/* These say nothing about the source. */
static bool blames_the_machine(const char *messages, const struct outcome *outcome)
{
    static const char *const troubles[] = {
        "No space left on device",  "no space left on device",          "Disk quota exceeded",
        "Read-only file system",    "Killed signal terminated program", "cannot execute 'cc1",
        "File size limit exceeded", "unrecognized command-line option", "build cache"};
    for (size_t i = 0; i < COUNT_OF(troubles); i++)
        if (strstr(messages, troubles[i]) && !outcome->stop) return true;
    return scratch_is_full();
}

struct compilation compile(struct worker *worker, struct arena *arena, const struct launch *launch,
                           bool lists_headers)
{
    struct outcome outcome;
    struct error error;
    if (!worker_run(worker, arena, launch, &outcome, &error))
        return (struct compilation){BUILD_FAULT, str_copy(arena, error.message), {0}};

    struct compilation result = {.status = BUILD_DONE};
    struct bytes output = fd_read_at(arena, worker_tool_output(worker), 0, 4 * MIB);
    const char *said =
        str_format(arena, "%s%s", lists_headers ? "" : output.data, outcome.errors.data);
    /* kotlinc's own JVM grumbles on every run. */
    if (str_starts_with(said, "OpenJDK ") && strchr(said, '\n')) said = strchr(said, '\n') + 1;
    result.messages = escape_excerpt(arena, bytes_of(said), MAX_MESSAGE_LINES, MAX_MESSAGE_WIDTH);
    if (lists_headers) result.headers = compile_parse_headers(arena, output.data);
    LIST_EACH (header, result.headers) *header = path_join(arena, launch->folder, *header);

    enum verdict verdict = verdict_of_outcome(&outcome, &launch->limits);
    if (verdict == VERDICT_RAN) return result;
    result.status = blames_the_machine(said, &outcome) ? BUILD_FAULT : BUILD_REJECTED;
    if (result.status == BUILD_FAULT)
        result.messages = str_format(
            arena, "the compiler failed for a reason other than the source%s:\n%s",
            scratch_is_full() ? "; the disk is full (TMPDIR chooses where it works)" : "",
            result.messages);
    else if (verdict != VERDICT_RE || !*said)
        result.messages =
            str_format(arena, "the compiler ended with: %s\n%s",
                       outcome_describe(arena, &outcome, &launch->limits), result.messages);
    return result;
}
