/* Names verdicts, finds the one that an outcome earns, and words how it ended. */
#include "model/verdict.h"

#include <signal.h>
#include <strings.h>

static const char *const names[VERDICT_COUNT] = {
    [VERDICT_SKIP] = "SKIP", [VERDICT_AC] = "AC",   [VERDICT_RAN] = "RAN", [VERDICT_WA] = "WA",
    [VERDICT_TLE] = "TLE",   [VERDICT_MLE] = "MLE", [VERDICT_OLE] = "OLE", [VERDICT_RE] = "RE",
    [VERDICT_CE] = "CE",     [VERDICT_JE] = "JE",
};

static const char *const signal_names[] = {
    [SIGHUP] = "SIGHUP (hang-up)",
    [SIGINT] = "SIGINT (interrupt)",
    [SIGILL] = "SIGILL (illegal instruction)",
    [SIGTRAP] = "SIGTRAP (trap)",
    [SIGABRT] = "SIGABRT (abort)",
    [SIGBUS] = "SIGBUS (bad memory access)",
    [SIGFPE] = "SIGFPE (arithmetic error, such as division by zero)",
    [SIGKILL] = "SIGKILL (killed)",
    [SIGSEGV] = "SIGSEGV (segmentation fault)",
    [SIGPIPE] = "SIGPIPE (write to a closed pipe)",
    [SIGALRM] = "SIGALRM (alarm)",
    [SIGTERM] = "SIGTERM (terminated)",
    [SIGSYS] = "SIGSYS (bad system call)",
};

const char *verdict_name(enum verdict verdict)
{
    return names[verdict];
}

bool verdict_parse(const char *name, enum verdict *verdict)
{
    for (enum verdict candidate = 0; candidate < VERDICT_COUNT; candidate++) {
        if (strcasecmp(name, names[candidate]) != 0) continue;
        *verdict = candidate;
        return true;
    }
    return false;
}

bool verdict_is_failure(enum verdict verdict)
{
    return verdict >= VERDICT_WA;
}

/* A program that is stopped at a limit also dies by a signal, so limits come first. Of those,
 * the one that stopped it comes before any that it crossed while dying. */
enum verdict verdict_of_outcome(const struct outcome *outcome, const struct limits *limits)
{
    enum stop_reason stop = outcome->stop;
    if (stop == STOP_CPU || stop == STOP_WALL || stop == STOP_DEADLOCK) return VERDICT_TLE;
    if (stop == STOP_MEMORY) return VERDICT_MLE;
    if (stop == STOP_OUTPUT || outcome->signal == SIGXFSZ) return VERDICT_OLE;
    if (outcome->peak_bytes > limits->memory_bytes || outcome->shortage) return VERDICT_MLE;
    if (outcome->output_bytes > limits->output_bytes) return VERDICT_OLE;
    if (outcome->cpu_us > limits->cpu_us) return VERDICT_TLE;
    bool has_other_status = outcome->exit_code != outcome->expected_exit_code;
    return stop || outcome->signal || has_other_status ? VERDICT_RE : VERDICT_RAN;
}

const char *verdict_set_name(struct arena *arena, unsigned set)
{
    struct strings members = {0};
    for (enum verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (set & VERDICT_BIT(verdict)) strings_push(arena, &members, names[verdict]);
    return str_join(arena, members, " or ");
}

static const char *describe_ending(struct arena *arena, const struct outcome *outcome)
{
    size_t number = (size_t)outcome->signal;
    if (outcome->stop == STOP_PROCESSES)
        return str_format(arena, "more than %d processes", MAX_PROCESSES);
    if (!number && outcome->expected_exit_code)
        return str_format(arena, "exit status %d, where the case expects %d", outcome->exit_code,
                          outcome->expected_exit_code);
    if (!number) return str_format(arena, "exit status %d", outcome->exit_code);
    if (number < COUNT_OF(signal_names) && signal_names[number]) return signal_names[number];
    return str_format(arena, "signal %d", outcome->signal);
}

const char *outcome_describe(struct arena *arena, const struct outcome *outcome,
                             const struct limits *limits)
{
    switch (verdict_of_outcome(outcome, limits)) {
    case VERDICT_TLE:
        return str_format(arena, "over the time limit of %s", show_duration(limits->cpu_us).text);
    case VERDICT_MLE:
        return str_format(arena, "over the memory limit of %s",
                          show_size(limits->memory_bytes).text);
    case VERDICT_OLE:
        return str_format(arena, "over the output limit of %s",
                          show_size(limits->output_bytes).text);
    default:
        return describe_ending(arena, outcome);
    }
}
