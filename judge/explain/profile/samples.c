/* Reads a sampler's lines, and adds their weights up by the user's line. */
#include "explain/profile/samples.h"

#include "base/escape.h"
#include "explain/traceback.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NAMES = 128 };
#define MAX_WEIGHT (INT64_C(1) << 50) /* so that sums do not overflow */

static const char *const kind_names[SAMPLE_KIND_COUNT] = {
    [SAMPLE_TIME] = "@time",
    [SAMPLE_WAIT] = "@wait",
    [SAMPLE_GLOBALS] = "@globals",
    [SAMPLE_STACK] = "@stack",
    [SAMPLE_CALLS] = "@calls",
    [SAMPLE_DEPTH] = "@depth",
    [SAMPLE_HEAP] = "@heap",
    [SAMPLE_GROWTH] = "@growth",
    [SAMPLE_REFUSED] = "@refused",
    [SAMPLE_GLOBAL] = "@global",
    [SAMPLE_EMPTY_READS] = "@empty-reads",
    [SAMPLE_STALL] = "@stall",
};

struct reading {
    const struct subject *subject;
    struct symbols symbols;
    const char *names[MAX_NAMES];
};

static void add_spelled_frame(const struct subject *subject, struct frames *frames,
                              const char *field)
{
    struct arena *arena = subject->arena;
    char *rest;
    int64_t line = strtoll(field, &rest, 10);
    const char *colon = *rest == ':' ? strchr(rest + 1, ':') : NULL;
    if (!colon) return;
    const char *function = str_copy_bytes(arena, rest + 1, (size_t)(colon - rest - 1));
    const char *file = colon[1] && line > 0 ? subject_own_file(subject, colon + 1) : NULL;
    if (str_equal(function, "<module>")) function = "the main program";
    LIST_PUSH(arena, frames, (struct frame){escape_line(arena, function), file, line});
}

static void add_frames(const struct reading *reading, struct frames *frames, const char *field)
{
    struct arena *arena = reading->subject->arena;
    if (*field == '=') add_spelled_frame(reading->subject, frames, field + 1);
    if (*field == '+') {
        struct frames inlined = symbols_at(reading->symbols, field + 1);
        LIST_EACH (frame, inlined) LIST_PUSH(arena, frames, *frame);
    }
    size_t number = *field == '#' ? strtoul(field + 1, NULL, 16) : MAX_NAMES;
    if (number < MAX_NAMES && reading->names[number])
        LIST_PUSH(arena, frames, (struct frame){.function = reading->names[number]});
}

static void learn_symbols(struct reading *reading, const struct program *program,
                          struct strings lines)
{
    struct arena *arena = reading->subject->arena;
    struct strings addresses = {0}, numbers = {0}, names = {0};
    LIST_EACH (line, lines) {
        struct strings fields = str_split(arena, *line, "\t");
        if (fields.count == 3 && str_equal(fields.items[0], "@name")) {
            strings_push(arena, &numbers, fields.items[1]);
            strings_push(arena, &names, fields.items[2]);
        }
        LIST_EACH (field, fields)
            if (**field == '+' && !strings_contain(addresses, *field + 1))
                strings_push(arena, &addresses, *field + 1);
    }
    reading->symbols = symbols_find(reading->subject, program->argv.items[0], addresses);
    names = symbols_demangle(reading->subject, names);
    for (size_t i = 0; i < names.count && i < numbers.count; i++)
        reading->names[strtoul(numbers.items[i], NULL, 16) % MAX_NAMES] = names.items[i];
}

/* A stall that ended has its own samples. The others become lines like those of any sampler. */
static void add_last_stall(const struct subject *subject, struct strings lines,
                           struct strings *whole)
{
    struct arena *arena = subject->arena;
    size_t start = lines.count;
    while (start && *lines.items[start - 1] != '@') start--;
    struct text stack = {.arena = arena};
    for (size_t i = start; i <= lines.count; i++) {
        if (i == lines.count || str_starts_with(lines.items[i], "Stack (")) {
            if (stack.length)
                strings_push(arena, whole, str_format(arena, "@stall\t1%s", stack.data));
            stack = (struct text){.arena = arena};
            continue;
        }
        struct python_frame frame;
        if (stack.length || !traceback_python_frame(arena, lines.items[i], &frame)) continue;
        bool is_sampler = str_ends_with(frame.file, "/injected/sampler.py");
        if (!is_sampler && subject_own_file(subject, frame.file))
            text_printf(&stack, "\t=%lld:%s:%s", (long long)frame.line, frame.function, frame.file);
    }
}

/* Drops what was cut: the last line if it has no end, and those on both sides of a gap. */
static struct strings whole_lines(const struct subject *subject, const char *report)
{
    struct arena *arena = subject->arena;
    struct strings lines = str_split(arena, report, "\n"), whole = {0};
    for (size_t i = 0; i < lines.count; i++) {
        bool is_last = i + 1 == lines.count;
        bool is_cut = is_last ? !str_ends_with(report, "\n") : str_equal(lines.items[i + 1], "...");
        if (!is_cut && *lines.items[i] == '@') strings_push(arena, &whole, lines.items[i]);
    }
    add_last_stall(subject, lines, &whole);
    return whole;
}

struct samples samples_read(const struct subject *subject, const struct program *program,
                            const char *report)
{
    struct arena *arena = subject->arena;
    struct strings lines = whole_lines(subject, report);
    struct reading reading = {.subject = subject};
    learn_symbols(&reading, program, lines);

    struct samples samples = {0};
    LIST_EACH (line, lines) {
        struct strings fields = str_split(arena, *line, "\t");
        struct sample sample = {0};
        while (sample.kind < SAMPLE_KIND_COUNT &&
               !str_equal(kind_names[sample.kind], *fields.items))
            sample.kind++;
        if (sample.kind == SAMPLE_KIND_COUNT || fields.count < 2) continue;
        sample.weight = smaller(larger(strtoll(fields.items[1], NULL, 16), 0), MAX_WEIGHT);
        for (size_t i = 2; i < fields.count; i++)
            add_frames(&reading, &sample.frames, fields.items[i]);
        LIST_PUSH(arena, &samples, sample);
    }
    return samples;
}

int64_t samples_weight(struct samples samples, enum sample_kind kind)
{
    int64_t weight = 0;
    LIST_EACH (sample, samples)
        if (sample->kind == kind) weight += sample->weight;
    return weight;
}

size_t sample_own_frame(const struct sample *sample)
{
    size_t index = 0;
    while (index < sample->frames.count && !sample->frames.items[index].file) index++;
    return index;
}

static bool is_same_line(const struct hot_line *a, const struct hot_line *b)
{
    return a->frame.line == b->frame.line && str_equal(a->frame.file, b->frame.file);
}

static void add_weight(struct arena *arena, struct hot_lines *lines, struct hot_line more)
{
    LIST_EACH (line, *lines) {
        if (!is_same_line(line, &more) || !str_equal(line->callee, more.callee)) continue;
        line->weight += more.weight;
        return;
    }
    LIST_PUSH(arena, lines, more);
}

static int heaviest_first(const void *left, const void *right)
{
    const struct hot_line *a = left, *b = right;
    return (a->weight < b->weight) - (a->weight > b->weight);
}

struct hot_lines samples_by_line(struct arena *arena, struct samples samples, enum sample_kind kind)
{
    struct hot_lines lines = {0}, calls = {0};
    LIST_EACH (sample, samples) {
        size_t own = sample_own_frame(sample);
        if (sample->kind != kind || own == sample->frames.count) continue;
        struct hot_line line = {sample->frames.items[own], NULL, sample->weight};
        add_weight(arena, &lines, line);
        line.callee = own ? sample->frames.items[own - 1].function : NULL;
        add_weight(arena, &calls, line);
    }
    LIST_EACH (line, lines)
        LIST_EACH (call, calls)
            if (is_same_line(line, call) && 2 * call->weight >= line->weight)
                line->callee = call->callee;
    LIST_SORT(&lines, heaviest_first);
    return lines;
}
