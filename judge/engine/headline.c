/* Words the measurements of a trial. */
#include "engine/headline.h"

enum { CLOSE_PERCENT = 80 };

static const char *describe_time(const struct trial *trial)
{
    struct arena *arena = trial->arena;
    const struct outcome *outcome = &trial->outcome;
    struct figure cpu = show_duration(outcome->cpu_us), limit = show_duration(trial->limits.cpu_us);
    if (outcome->stop == STOP_DEADLOCK && trial->engine->rules->communication.processes)
        return "deadlock: the solution and the manager each wait for the other";
    if (outcome->stop == STOP_DEADLOCK)
        return "deadlock: the solution and the interactor each wait for the other";
    if (trial->is_endless)
        return str_format(arena,
                          "endless: it was still asking when the interactor had used up its %s",
                          show_duration(trial->engine->rules->checker_limits.cpu_us).text);
    if (outcome->stop == STOP_WALL)
        return str_format(arena, "idle: it used only %s of CPU time in %s, so it sleeps or waits",
                          cpu.text, show_duration(outcome->wall_us).text);
    if (outcome->stop)
        return str_format(arena, "busy: stopped after %s of CPU time; the limit is %s", cpu.text,
                          limit.text);
    return str_format(arena, "busy: it needs %s of CPU time; the limit is %s", cpu.text,
                      limit.text);
}

static const char *describe_memory_use(const struct trial *trial)
{
    struct arena *arena = trial->arena;
    const struct outcome *outcome = &trial->outcome;
    struct figure wanted = show_size(outcome->shortage_bytes),
                  peak = show_size(outcome->peak_bytes);
    switch (outcome->shortage) {
    case SHORTAGE_STATIC:
        return str_format(arena, "its global variables take %s", wanted.text);
    case SHORTAGE_REQUEST:
        return str_format(arena, "it asked for %s at once, with %s in use", wanted.text, peak.text);
    case SHORTAGE_STACK:
        return str_format(arena,
                          "its stack grew to %s or more, by deep recursion or a large local array",
                          wanted.text);
    case SHORTAGE_GROWTH:
        return str_format(arena, "it asked for more with %s in use", peak.text);
    case SHORTAGE_RUNTIME:
        return str_format(arena,
                          "its runtime could not give the heap or stack asked for, with %s in use",
                          peak.text);
    default:
        return str_format(arena, "%s %s", outcome->stop ? "it was stopped at" : "it used",
                          peak.text);
    }
}

static const char *describe_memory(const struct trial *trial)
{
    const struct limits *limits = &trial->limits;
    bool counts_space =
        limits->memory_policy == MEMORY_ADDRESS_SPACE && !trial->program->reserves_address_space;
    bool has_large_globals =
        !trial->outcome.shortage && trial->program->static_bytes > limits->memory_bytes / 2;
    const char *globals = has_large_globals
                              ? str_format(trial->arena, " (its global variables take %s)",
                                           show_size(trial->program->static_bytes).text)
                              : "";
    return str_format(trial->arena, "%s%s; the limit is %s%s", describe_memory_use(trial), globals,
                      show_size(limits->memory_bytes).text,
                      counts_space ? " of address space" : "");
}

static const char *all_output(const struct trial *trial)
{
    return trial->engine->rules->limits_files ? ", as stderr and files count too in this format"
                                              : ", as stderr counts too in this format";
}

static bool is_close(int64_t used, int64_t limit)
{
    return used * 100 > limit * CLOSE_PERCENT;
}

static struct notes warnings_of_pass(const struct trial *trial)
{
    struct arena *arena = trial->arena;
    const struct outcome *outcome = &trial->outcome;
    const struct limits *limits = &trial->limits;
    struct notes notes = {0};
    if (trial->verdict == VERDICT_RAN) notes_add(arena, &notes, NOTE_WARNING, trial->check.message);
    if (is_close(outcome->cpu_us, limits->cpu_us))
        notes_add(arena, &notes, NOTE_WARNING,
                  str_format(arena, "close to the time limit: %s of %s",
                             show_duration(outcome->cpu_us).text,
                             show_duration(limits->cpu_us).text));
    if (is_close(outcome->peak_bytes, limits->memory_bytes))
        notes_add(arena, &notes, NOTE_WARNING,
                  str_format(arena, "close to the memory limit: %s of %s",
                             show_size(outcome->peak_bytes).text,
                             show_size(limits->memory_bytes).text));
    if (trial->program->static_bytes > limits->memory_bytes)
        notes_add(
            arena, &notes, NOTE_WARNING,
            str_format(
                arena,
                "its global variables take %s, which judges that count untouched memory refuse",
                show_size(trial->program->static_bytes).text));
    return notes;
}

struct explanation headline_of(const struct trial *trial)
{
    struct arena *arena = trial->arena;
    struct explanation explanation = {0};
    switch (trial->verdict) {
    case VERDICT_TLE:
        explanation.headline = describe_time(trial);
        break;
    case VERDICT_MLE:
        explanation.headline = describe_memory(trial);
        break;
    case VERDICT_OLE:
        explanation.headline = str_format(arena, "it wrote more than the limit of %s%s",
                                          show_size(trial->limits.output_bytes).text,
                                          trial->wrote_too_much_aside ? all_output(trial) : "");
        break;
    case VERDICT_RE:
        explanation.headline = outcome_describe(arena, &trial->outcome, &trial->limits);
        break;
    case VERDICT_WA:
    case VERDICT_JE:
        return check_explain(arena, &trial->check);
    default:
        explanation.notes = warnings_of_pass(trial);
    }
    return explanation;
}
