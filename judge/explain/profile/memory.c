/* Stops a solution at its memory limit, and divides what it holds into stack, globals and heap. */
#include "explain/profile/memory.h"

#include "explain/profile/sampled.h"
#include "explain/profile/samples.h"

#define MAX_CPU_US (5 * SECOND)
#define SAMPLER_BYTES (2 * MIB)
#define HEADROOM_BYTES (128 * MIB)
#define MIN_SHARE 0.15
enum { MAX_LINES = 3, MIN_RECURSION = 2, EXACT_DEPTH = 1000 };

struct account {
    const struct subject *subject;
    const struct program *program;
    struct samples samples;
    int64_t total_bytes;
    struct notes notes;
};

static double share_of(const struct account *account, int64_t bytes)
{
    return account->total_bytes ? (double)bytes / (double)account->total_bytes : 0;
}

static void add(struct account *account, struct frame place, int64_t bytes, const char *text)
{
    double share = share_of(account, bytes);
    LIST_PUSH(
        account->subject->arena, &account->notes,
        (struct note){NOTE_MEMORY, text, place.file, place.file ? place.line : 0, .share = share});
}

/* An array takes no memory until it is touched, so the one with most in use is named. Without
 * samples, all of each counts. */
static size_t find_fullest(struct samples samples, struct globals globals)
{
    size_t index = 0, fullest = 0;
    int64_t most_bytes = 0;
    LIST_EACH (sample, samples) {
        if (sample->kind != SAMPLE_GLOBAL || index == globals.count) continue;
        if (sample->weight > most_bytes) {
            fullest = index;
            most_bytes = sample->weight;
        }
        index++;
    }
    return fullest;
}

static void add_globals(struct account *account, int64_t bytes)
{
    if (share_of(account, bytes) < MIN_SHARE) return;
    struct globals globals =
        symbols_largest_globals(account->subject, *account->program->argv.items, true);
    if (!globals.count) {
        add(account, (struct frame){0}, bytes, "in global variables");
        return;
    }
    const struct global *global = &globals.items[find_fullest(account->samples, globals)];
    const char *which = global == globals.items ? "the largest" : "the largest in use";
    add(account, global->place, bytes,
        str_format(account->subject->arena, "in global variables: %s, `%s`, takes %s", which,
                   global->place.function, show_size(global->bytes).text));
}

/* A call that was inlined has no frame of its own, and counts all the same. */
static int64_t count_calls(struct samples samples, struct frame function)
{
    int64_t calls = 0;
    LIST_EACH (sample, samples)
        LIST_EACH (frame, sample->frames)
            if (sample->kind == SAMPLE_CALLS && frame->file &&
                str_equal(frame->function, function.function))
                calls += sample->weight;
    return calls;
}

/* A great depth is an estimate, so it keeps two digits. */
static long long rounded(int64_t depth)
{
    int64_t unit = 1;
    while (depth > EXACT_DEPTH && depth / unit >= 100) unit *= 10;
    return (depth + unit / 2) / unit * unit;
}

static void add_stack(struct account *account)
{
    struct arena *arena = account->subject->arena;
    int64_t bytes = samples_weight(account->samples, SAMPLE_STACK);
    if (share_of(account, bytes) < MIN_SHARE) return;
    struct hot_lines lines = samples_by_line(arena, account->samples, SAMPLE_STACK);
    if (!lines.count) {
        add(account, (struct frame){0}, bytes, "on the stack");
        return;
    }
    struct frame place = lines.items[0].frame;
    int64_t depth = count_calls(account->samples, place);
    const char *text = depth >= MIN_RECURSION
                           ? str_format(arena, "on the stack: %s recursed about %lld calls deep",
                                        place.function, rounded(depth))
                           : str_format(arena, "on the stack: the local variables of %s take %s",
                                        place.function, show_size(lines.items[0].weight).text);
    add(account, place, bytes, text);
}

static const char *through(struct arena *arena, const struct hot_line *line)
{
    return str_format(arena, " in %s", line->callee ? line->callee : line->frame.function);
}

/* The size stands between `before` and `after`. */
static void add_lines(struct account *account, enum sample_kind kind, const char *before,
                      const char *after)
{
    struct arena *arena = account->subject->arena;
    struct hot_lines lines = samples_by_line(arena, account->samples, kind);
    for (size_t i = 0; i < lines.count && i < MAX_LINES; i++) {
        const struct hot_line *line = &lines.items[i];
        if (share_of(account, line->weight) < MIN_SHARE) break;
        add(account, line->frame, line->weight,
            str_format(arena, "%s%s%s%s", before, show_size(line->weight).text, after,
                       through(arena, line)));
    }
}

/* Python and Java tell which request failed, but not its size, and only a least depth. */
static void add_unweighed(struct account *account)
{
    struct arena *arena = account->subject->arena;
    struct hot_lines deep = samples_by_line(arena, account->samples, SAMPLE_DEPTH);
    LIST_EACH (line, deep)
        add(account, line->frame, 0,
            str_format(arena, "on the stack: %s recursed at least %lld calls deep",
                       line->frame.function, (long long)line->weight));
    struct hot_lines refused = samples_by_line(arena, account->samples, SAMPLE_REFUSED);
    LIST_EACH (line, refused)
        if (!line->weight)
            add(account, line->frame, 0,
                str_format(arena, "on the heap: the request that failed%s", through(arena, line)));
}

/* CPython cannot be sampled within one long call, so what that took is not known. */
static void add_stall(struct account *account)
{
    struct samples samples = account->samples;
    const struct sample *last = samples.count ? &samples.items[samples.count - 1] : NULL;
    if (!last || last->kind != SAMPLE_STALL || !last->frames.count) return;
    struct notes others = account->notes;
    account->notes = (struct notes){0};
    add(account, last->frames.items[0], 0,
        "where one call was still taking memory when it was stopped");
    notes_extend(account->subject->arena, &account->notes, others);
}

static const char *setting_of_globals(const struct subject *subject, const struct program *program)
{
    struct text setting = {.arena = subject->arena};
    text_add(&setting, "JUDGE_GLOBALS=");
    struct globals globals = {0};
    if (sampled_is_native(program))
        globals = symbols_largest_globals(subject, *program->argv.items, false);
    LIST_EACH (global, globals)
        text_printf(&setting, "%llx %llx ", (unsigned long long)global->address,
                    (unsigned long long)global->bytes);
    return text_string(&setting);
}

static struct samples sample(const struct subject *subject, struct program program)
{
    struct arena *arena = subject->arena;
    struct limits limits = subject->test_case->limits;
    const char *limit =
        str_format(arena, "JUDGE_MEMORY_BYTES=%lld", (long long)limits.memory_bytes);
    program = program_with_setting(arena, program, limit);
    program = program_with_setting(arena, program, "JUDGE_STALL_US=8000");
    program = program_with_setting(arena, program, setting_of_globals(subject, &program));
    program.argv = launch_of_program(arena, &program, (struct strings){0}, limits).argv;

    /* The sampler must see the limit passed before the judge stops the run. */
    if (limits.memory_policy == MEMORY_ADDRESS_SPACE && !program.reserves_address_space) {
        program = program_with_setting(arena, program, "JUDGE_COUNTS_UNTOUCHED=1");
        limits.memory_bytes += SAMPLER_BYTES;
    } else {
        limits.memory_bytes += limits.memory_bytes / 2 + HEADROOM_BYTES;
    }
    limits.cpu_us = smaller(2 * limits.cpu_us, MAX_CPU_US);
    struct trial trial = subject_run(subject, &program, limits);
    struct samples samples = samples_read(subject, &program, trial.outcome.errors.data);
    bool ran_out = trial.verdict == VERDICT_MLE;
    while (!ran_out && samples.count && samples.items[samples.count - 1].kind == SAMPLE_STALL)
        samples.count--;
    return samples;
}

static int largest_first(const void *left, const void *right)
{
    const struct note *a = left, *b = right;
    return (a->share < b->share) - (a->share > b->share);
}

static void add_sampled(struct account *account)
{
    static const enum sample_kind in_bytes[] = {SAMPLE_GLOBALS, SAMPLE_STACK, SAMPLE_HEAP,
                                                SAMPLE_GROWTH, SAMPLE_REFUSED};
    for (size_t i = 0; i < COUNT_OF(in_bytes); i++)
        account->total_bytes += samples_weight(account->samples, in_bytes[i]);
    add_unweighed(account);
    /* Else the run ended for another reason, or its memory is where no sampler sees it. */
    bool is_accounted_for =
        account->total_bytes >= account->subject->test_case->limits.memory_bytes / 3;
    if (!is_accounted_for) return;
    /* Python's growth may fall short of the limit, and then no line has all of it. */
    if (samples_weight(account->samples, SAMPLE_STALL))
        account->total_bytes =
            larger(account->total_bytes, account->subject->test_case->limits.memory_bytes);
    add_globals(account, samples_weight(account->samples, SAMPLE_GLOBALS));
    add_stack(account);
    add_lines(account, SAMPLE_HEAP, "on the heap: about ", " allocated");
    add_lines(account, SAMPLE_GROWTH, "where the process grew by ", "");
    add_lines(account, SAMPLE_REFUSED, "on the heap: ", " asked for at once");
    LIST_SORT(&account->notes, largest_first);
}

struct notes memory_explain(const struct subject *subject, const struct outcome *judged)
{
    struct program program;
    if (!sampled_program(subject, SAMPLING_MEMORY, &program)) return (struct notes){0};
    struct account account = {.subject = subject, .program = &program};
    if (judged->shortage == SHORTAGE_STATIC) {
        account.total_bytes = program.static_bytes;
        add_globals(&account, program.static_bytes);
    } else {
        account.samples = sample(subject, program);
        add_sampled(&account);
        add_stall(&account);
    }
    if (!account.notes.count && sampled_shorten_java_stack(subject, &program)) {
        account.samples = sample(subject, program);
        add_unweighed(&account);
    }
    return account.notes;
}
