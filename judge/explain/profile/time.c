/* Samples a solution for as long as its limit, and names the lines and the slow ways of I/O. */
#include "explain/profile/time.h"

#include "base/file.h"
#include "explain/profile/sampled.h"
#include "explain/profile/samples.h"
#include "explain/source_text.h"

#include <string.h>

#define MIN_SAMPLED_US (300 * MILLISECOND)
#define MAX_SAMPLED_US (5 * SECOND)
#define EXTRA_WAIT_US (500 * MILLISECOND)
#define MAX_WAIT_US (3 * SECOND)
#define MIN_SHARE 0.08
#define HINT_SHARE 0.3
enum { TICKS = 150, TICKS_OF_STALL = 5, MIN_SAMPLES = 10, MAX_LINES = 3 };

/* No way of reading is as slow as this, so one that seems to be has met the end of the input. */
enum { SLOWEST_US_PER_BYTE = 10 };

/* A sample is of a habit if one of its library functions starts with a word of `within`. Unless
 * `sign` is NULL, some such sample must also have a function that starts with a word of that. */
struct habit {
    const char *within, *sign, *what, *advice;
};

#define CIN "istream:: operator>> getline"
static const char readers[] = CIN " scanf fscanf getc fgetc fgets fread read __uflow input "
                                  "Scanner. BufferedReader. BufferedInputStream. StreamTokenizer.";

static const struct habit habits[] = {
    {"endl", NULL, "endl, which flushes the output", "print '\\n' instead"},
    {CIN, "stdio_sync_filebuf::u getc ungetc", "cin, which is synchronised with stdio",
     "call ios::sync_with_stdio(false) and cin.tie(nullptr) first"},
    {"Scanner.", NULL, "Scanner", "read with a BufferedReader and a StringTokenizer"},
    {"input", NULL, "input()", "read with sys.stdin.readline, or all at once with sys.stdin.read"},
};

static bool calls_any(struct arena *arena, const struct sample *sample, const char *prefixes)
{
    struct strings words = str_split(arena, prefixes, " ");
    size_t own = sample_own_frame(sample);
    for (size_t i = 0; i < own && own < sample->frames.count; i++)
        LIST_EACH (word, words)
            if (str_starts_with(sample->frames.items[i].function, *word)) return true;
    return false;
}

static int64_t weight_of_habit(struct samples samples, const struct habit *habit)
{
    LOCAL_ARENA(arena);
    int64_t weight = 0;
    bool has_sign = !habit->sign;
    LIST_EACH (sample, samples) {
        if (!calls_any(&arena, sample, habit->within)) continue;
        weight += sample->weight;
        if (!has_sign) has_sign = calls_any(&arena, sample, habit->sign);
    }
    return has_sign ? weight : 0;
}

/* The same functions read from strings, and a later pass has an input of another size. */
static bool reads_only_the_case(const struct subject *subject)
{
    if (subject->engine->rules->max_passes > 1) return false;
    const char *source = source_text_read(subject->arena, subject->program);
    return !str_contains_any(source, STRINGS("stringstream", "StringReader", "ByteArrayInput"));
}

static bool reads_past_the_end(const struct subject *subject, struct samples samples)
{
    double much_us = HINT_SHARE * (double)samples_weight(samples, SAMPLE_TIME);
    if ((double)samples_weight(samples, SAMPLE_EMPTY_READS) >= much_us) return true;

    struct error ignored;
    LOCAL_FD int input_fd = file_open(subject->test_case->input_path, &ignored);
    int64_t reading_us = weight_of_habit(samples, &(struct habit){.within = readers});
    if (input_fd < 0 || (double)reading_us < much_us) return false;
    return reading_us > SLOWEST_US_PER_BYTE * fd_size(input_fd) && reads_only_the_case(subject);
}

static void add_hints(const struct subject *subject, struct samples samples, struct notes *notes)
{
    struct arena *arena = subject->arena;
    if (subject->engine->rules->interactor.path) return; /* it must flush, and wait */
    if (reads_past_the_end(subject, samples)) {
        notes_add(arena, notes, NOTE_HINT,
                  "it keeps reading after the input has ended; stop when a read fails");
        return;
    }
    double total = (double)samples_weight(samples, SAMPLE_TIME);
    for (const struct habit *habit = habits; habit < habits + COUNT_OF(habits); habit++) {
        double share = (double)weight_of_habit(samples, habit) / total;
        if (share < HINT_SHARE) continue;
        notes_add(arena, notes, NOTE_HINT,
                  str_format(arena, "%.0f%% of the time goes to %s; %s", 100 * share, habit->what,
                             habit->advice));
    }
}

static struct notes notes_of_lines(struct arena *arena, struct samples samples)
{
    struct notes notes = {0};
    struct hot_lines lines = samples_by_line(arena, samples, SAMPLE_TIME);
    double total = (double)samples_weight(samples, SAMPLE_TIME);
    LIST_EACH (line, lines) {
        double share = (double)line->weight / total;
        if (share < MIN_SHARE || notes.count == MAX_LINES) break;
        const char *text =
            str_format(arena, "in %s", line->callee ? line->callee : line->frame.function);
        LIST_PUSH(
            arena, &notes,
            (struct note){NOTE_TIME, text, line->frame.file, line->frame.line, .share = share});
    }
    return notes;
}

static struct samples sample(const struct subject *subject, struct strings settings, int64_t cpu_us)
{
    struct program program;
    if (!sampled_program(subject, SAMPLING_TIME, &program)) return (struct samples){0};
    LIST_EACH (setting, settings) program = program_with_setting(subject->arena, program, *setting);
    struct limits limits = subject->test_case->limits;
    limits.cpu_us = cpu_us;
    limits.memory_policy = MEMORY_RESIDENT; /* the sampler needs some address space too */
    struct trial trial = subject_run(subject, &program, limits);
    return samples_read(subject, &program, trial.outcome.errors.data);
}

static struct notes explain_busy(const struct subject *subject)
{
    struct arena *arena = subject->arena;
    int64_t limit_us = subject->test_case->limits.cpu_us;
    int64_t cpu_us = smaller(larger(limit_us, MIN_SAMPLED_US), MAX_SAMPLED_US);
    const char *tick = str_format(arena, "JUDGE_TICK_US=%lld", (long long)(cpu_us / TICKS));
    int64_t stall_us = TICKS_OF_STALL * cpu_us / TICKS;
    const char *stall = str_format(arena, "JUDGE_STALL_US=%lld", (long long)stall_us);
    struct samples samples = sample(subject, STRINGS(tick, stall), cpu_us);
    LIST_EACH (one, samples)
        if (one->kind == SAMPLE_STALL) *one = (struct sample){SAMPLE_TIME, stall_us, one->frames};
    if (samples.count < MIN_SAMPLES || !samples_weight(samples, SAMPLE_TIME))
        return (struct notes){0};

    struct notes notes = notes_of_lines(arena, samples);
    if (notes.count && cpu_us < limit_us)
        notes_add(arena, &notes, NOTE_REMARK,
                  str_format(arena, "only the first %s were sampled", show_duration(cpu_us).text));
    add_hints(subject, samples, &notes);
    return notes;
}

/* It is looked at a little after the time that it took to come to a stand. */
static struct notes explain_waiting(const struct subject *subject, const struct outcome *judged)
{
    struct arena *arena = subject->arena;
    struct notes notes = {0};
    int64_t busy_us = judged->stop == STOP_DEADLOCK ? judged->wall_us : 2 * judged->cpu_us;
    int64_t wait_us = busy_us + EXTRA_WAIT_US;
    if (wait_us > MAX_WAIT_US) return notes;
    const char *wait = str_format(arena, "JUDGE_WAIT_US=%lld", (long long)wait_us);
    struct samples samples = sample(subject, STRINGS(wait), wait_us);
    struct hot_lines lines = samples_by_line(arena, samples, SAMPLE_WAIT);
    if (lines.count != 1) return notes;

    const struct hot_line *line = lines.items;
    bool reads = weight_of_habit(samples, &(struct habit){.within = readers}) > 0;
    const char *text = reads ? "it waits here for more input" : "it waits here";
    if (line->callee) text = str_format(arena, "%s, in %s", text, line->callee);
    LIST_PUSH(arena, &notes,
              (struct note){NOTE_CAUSE, text, line->frame.file, .line = line->frame.line});
    return notes;
}

struct notes time_explain(const struct subject *subject, const struct outcome *judged)
{
    bool waits = judged->stop == STOP_WALL || judged->stop == STOP_DEADLOCK;
    return waits ? explain_waiting(subject, judged) : explain_busy(subject);
}
