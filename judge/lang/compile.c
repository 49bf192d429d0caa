/* Runs a compiler, and tells the source's faults from the machine's. */
#include "lang/compile.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"
#include "lang/blame.h"
#include "model/verdict.h"
#include "process/ceilings.h"

#include <signal.h>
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

/* The judge's own limits are the source's to keep; those of the machine say nothing about it. */
static bool is_machines_fault(const char *said, const struct outcome *outcome,
                              const struct limits *limits)
{
    if (blame_is_on_size(said)) return hard_limit(RLIMIT_FSIZE) <= (rlim_t)limits->output_bytes;
    if (scratch_is_full()) return true;
    if (outcome->stop) return false;
    return outcome->signal == SIGKILL || blame_is_on_machine(said);
}

static const char *way_out_of_trouble(void)
{
    if (scratch_is_full()) return "; the disk is full (TMPDIR chooses where it works)";
    if (hard_limit(RLIMIT_AS) != RLIM_INFINITY) return "; `ulimit -v` may be too low";
    if (hard_limit(RLIMIT_FSIZE) != RLIM_INFINITY) return "; `ulimit -f` may be too low";
    return "; `judge doctor` checks this machine";
}

struct compilation compile(struct worker *worker, struct arena *arena, const struct launch *launch,
                           bool lists_headers)
{
    struct outcome outcome;
    struct error error;
    if (!worker_run(worker, arena, launch, &outcome, &error))
        return (struct compilation){BUILD_FAULT, str_copy(arena, error.message), {0}};

    struct compilation result = {.status = BUILD_DONE};
    int output_fd =
        launch->is_solution ? worker_solution_output(worker) : worker_tool_output(worker);
    struct bytes output = fd_read_at(arena, output_fd, 0, 4 * MIB);
    const char *said =
        str_format(arena, "%s%s", lists_headers ? "" : output.data, outcome.errors.data);
    /* kotlinc's own JVM grumbles on every run. */
    if (str_starts_with(said, "OpenJDK ") && strchr(said, '\n')) said = strchr(said, '\n') + 1;
    result.messages = escape_excerpt(arena, bytes_of(said), MAX_MESSAGE_LINES, MAX_MESSAGE_WIDTH);
    if (lists_headers) result.headers = compile_parse_headers(arena, output.data);
    LIST_EACH (header, result.headers) *header = path_join(arena, launch->folder, *header);

    enum verdict verdict = verdict_of_outcome(&outcome, &launch->limits);
    if (verdict == VERDICT_RAN) return result;
    result.status =
        is_machines_fault(said, &outcome, &launch->limits) ? BUILD_FAULT : BUILD_REJECTED;
    if (result.status == BUILD_FAULT)
        result.messages =
            str_format(arena, "the compiler failed for a reason other than the source%s:\n%s",
                       way_out_of_trouble(), result.messages);
    else if (blame_is_on_size(said))
        result.messages = str_format(arena,
                                     "hint: the program would be over %s; an array with an "
                                     "initialiser, as in a[N] = {-1}, is stored in it whole\n%s",
                                     show_size(launch->limits.output_bytes).text, result.messages);
    else if (verdict != VERDICT_RE || !*said)
        result.messages =
            str_format(arena, "the compiler ended with: %s\n%s",
                       outcome_describe(arena, &outcome, &launch->limits), result.messages);
    return result;
}
