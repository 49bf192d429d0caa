/* Chooses the flags and settings of a checked run, and reads what it found. */
#include "explain/checked/run.h"

#include "base/file.h"
#include "base/hash.h"
#include "explain/sanitizer.h"

#include <string.h>

/* The engine gives a checked build five times as much. */
#define MAX_CPU_US (600 * MILLISECOND)
#define MAX_CRASH_CPU_US (2 * SECOND)
#define MAX_COMPARED_BYTES (16 * MIB)

/* These do what everyone expects on every online judge. */
#define HARMLESS_FAULTS                                                                       \
    "left shift of negative", "left shift of 1 by 31 places", "left shift of 1 by 63 places", \
        "applying zero offset"

/* These can crash a program, but one that ended cleanly has survived them. Its stack overflows
 * only with the larger frames of the checks. */
#define SURVIVED_FAULTS                                               \
    "stack overflow", "null pointer passed as", "misaligned address", \
        "array bound evaluates to non-positive"

bool checked_run_is_possible(const struct subject *subject)
{
    return !subject->program->is_sanitized && checked_build_exists(subject->program);
}

static struct build build_filled(const struct subject *subject, enum fill stack)
{
    bool is_cpp = str_equal(subject->program->language, "cpp");
    struct strictness strictness = {stack, is_cpp && checked_iterators_bear(subject->test_case)};
    return checked_build_strictly(subject->engine, subject->worker, subject->arena, subject->source,
                                  (struct strings){0}, strictness);
}

/* Undefined behaviour goes on, since the first may be harmless. */
static struct program with_settings(struct arena *arena, struct program program, enum fill heap)
{
    const char *asan = str_format(arena,
                                  "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:"
                                  "print_legend=0:alloc_dealloc_mismatch=0:"
                                  "max_malloc_fill_size=%lld:malloc_fill_byte=%d",
                                  (long long)(256 * MIB), heap == FILL_ZEROS ? 0 : 0x5a);
    program = program_with_setting(arena, program, asan);
    return program_with_setting(arena, program, "UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=0");
}

static struct trial run_capped(const struct subject *subject, const struct program *program,
                               int64_t max_cpu_us)
{
    struct limits limits = subject->test_case->limits;
    limits.cpu_us = smaller(limits.cpu_us, max_cpu_us);
    return subject_run(subject, program, limits);
}

/* Each build lies in its own folder, so an output with argv[0] in it tells nothing of memory. */
static uint64_t conduct_of(const struct trial *trial, struct bytes output)
{
    const char *folder = trial->program->folder;
    if (folder && memmem(output.data, output.length, folder, strlen(folder))) return trial->verdict;
    return hash_string(hash_bytes(trial->verdict, output.data, output.length),
                       trial->check.message);
}

static struct checked_run summary_of(const struct trial *trial)
{
    LOCAL_ARENA(arena);
    struct bytes output = bytes_of(trial->transcript ? trial->transcript : "");
    if (!trial->engine->rules->interactor.path)
        output = fd_read_at(&arena, worker_solution_output(trial->worker), 0, MAX_COMPARED_BYTES);
    return (struct checked_run){
        .has_run = !trial->outcome.stop && trial->verdict != VERDICT_JE &&
                   trial->verdict != VERDICT_TLE && trial->verdict != VERDICT_MLE,
        .verdict = trial->verdict,
        .conduct = conduct_of(trial, output),
        .cpu_us = trial->outcome.cpu_us,
    };
}

struct checked_run checked_run(const struct subject *subject, struct fills fills)
{
    struct build build = build_filled(subject, fills.stack);
    if (build.status != BUILD_DONE) return (struct checked_run){0};
    struct program program = with_settings(subject->arena, build.program, fills.heap);
    struct trial trial = run_capped(subject, &program, MAX_CPU_US);
    struct checked_run run = summary_of(&trial);
    const char *report = trial.outcome.errors.data;
    run.causes =
        sanitizer_causes_without(subject->arena, report, STRINGS(HARMLESS_FAULTS, SURVIVED_FAULTS));
    /* The checks may have ended it, for no reason that can be shown. */
    bool has_only_ignored = !run.causes.count && sanitizer_causes(subject->arena, report).count;
    if (run.verdict == VERDICT_RE && has_only_ignored) run.has_run = false;
    return run;
}

struct checked_run checked_run_plainly(const struct subject *subject)
{
    struct trial trial = run_capped(subject, subject->program, MAX_CPU_US);
    return summary_of(&trial);
}

struct notes checked_run_crash(const struct subject *subject)
{
    struct build build = checked_build(subject->engine, subject->worker, subject->arena,
                                       subject->source, (struct strings){0});
    if (build.status != BUILD_DONE) return (struct notes){0};
    struct program program = with_settings(subject->arena, build.program, FILL_PATTERN);
    struct trial trial = run_capped(subject, &program, MAX_CRASH_CPU_US);
    return sanitizer_causes_without(subject->arena, trial.outcome.errors.data,
                                    STRINGS(HARMLESS_FAULTS));
}
