/* Pairs the cases of two runs, and turns their differences into changes. */
#include "model/regression.h"

#include "model/scoring.h"

#include <math.h>
#include <stdlib.h>

static int compare_names(const void *a, const void *b)
{
    return str_compare_natural((*(struct result *const *)a)->name,
                               (*(struct result *const *)b)->name);
}

static void note_cases(struct arena *arena, struct strings *notes, struct strings names,
                       const char *what)
{
    enum { SHOWN = 3 };
    if (!names.count) return;
    struct strings shown = {names.items, (size_t)smaller((int64_t)names.count, SHOWN), 0};
    strings_push(arena, notes,
                 str_format(arena, "%zu case%s %s: %s%s", names.count, plural(names.count), what,
                            str_join(arena, shown, ", "), names.count > SHOWN ? ", ..." : ""));
}

static void note_difference(struct arena *arena, struct strings *notes, const char *what,
                            const char *before, const char *after)
{
    if (before && after && !str_equal(before, after))
        strings_push(arena, notes, str_format(arena, "the %s: %s, then %s", what, before, after));
}

static const char *show_limits(struct arena *arena, struct limits limits)
{
    if (!limits.cpu_us) return NULL;
    return str_format(arena, "%s and %s", show_duration(limits.cpu_us).text,
                      show_size(limits.memory_bytes).text);
}

static void note_settings(struct arena *arena, const struct run *before, const struct run *after,
                          struct strings *notes)
{
    note_difference(arena, notes, "problem differs", before->problem, after->problem);
    note_difference(arena, notes, "toolchain differs", before->toolchain, after->toolchain);
    note_difference(arena, notes, "machine differs", before->host, after->host);
    note_difference(arena, notes, "limits differ", show_limits(arena, before->limits),
                    show_limits(arena, after->limits));
}

struct index {
    struct result **items;
    size_t count, capacity;
};

/* The same place comes first, as a case of several subtasks has one name in all. */
static struct result *find_namesake(const struct run *run, struct index sorted,
                                    const struct result *result, size_t place)
{
    if (place < run->results.count && str_equal(run->results.items[place].name, result->name))
        return &run->results.items[place];
    if (!sorted.count) return NULL;
    struct result **found =
        bsearch(&result, sorted.items, sorted.count, sizeof(struct result *), compare_names);
    return found ? *found : NULL;
}

struct result_pairs regression_pair(struct arena *arena, const struct run *before,
                                    const struct run *after, struct strings *notes)
{
    struct result_pairs pairs = {0};
    note_settings(arena, before, after, notes);
    if (before->verdict == VERDICT_CE || after->verdict == VERDICT_CE) return pairs;

    struct index sorted = {0};
    LIST_EACH (result, before->results) LIST_PUSH(arena, &sorted, result);
    LIST_SORT(&sorted, compare_names);
    bool *is_matched = NEW_ARRAY(arena, bool, sorted.count);
    struct strings added = {0}, removed = {0}, altered = {0};
    LIST_EACH (later, after->results) {
        struct result *earlier =
            find_namesake(before, sorted, later, (size_t)(later - after->results.items));
        if (earlier) is_matched[earlier - before->results.items] = true;
        if (!earlier)
            strings_push(arena, &added, later->name);
        else if (earlier->case_hash && later->case_hash && earlier->case_hash != later->case_hash)
            strings_push(arena, &altered, later->name);
        else if (earlier->verdict != VERDICT_SKIP && later->verdict != VERDICT_SKIP)
            LIST_PUSH(arena, &pairs, (struct result_pair){.before = earlier, .after = later});
    }
    LIST_EACH (earlier, before->results)
        if (!is_matched[earlier - before->results.items])
            strings_push(arena, &removed, earlier->name);
    note_cases(arena, notes, altered, "not compared, as the input or answer differs");
    note_cases(arena, notes, added, "only on the new side");
    note_cases(arena, notes, removed, "only on the old side");
    return pairs;
}

static bool ran_to_end(const struct result *result)
{
    return result->verdict >= VERDICT_AC && result->verdict <= VERDICT_WA;
}

bool regression_can_compare(const struct result_pair *pair)
{
    return ran_to_end(pair->before) && ran_to_end(pair->after);
}

bool regression_output_differs(const struct result_pair *pair)
{
    uint64_t before = pair->before->output_hash, after = pair->after->output_hash;
    return regression_can_compare(pair) && before && after && before != after;
}

struct thresholds thresholds_of(double time_percent, double memory_percent)
{
    return (struct thresholds){{time_percent / 100, 5 * MILLISECOND}, {memory_percent / 100, MIB}};
}

struct thresholds thresholds_widened(struct thresholds thresholds)
{
    thresholds.time.share = 2 * (1 + thresholds.time.share) - 1;
    thresholds.time.floor *= 6;
    thresholds.memory.floor *= 2;
    return thresholds;
}

/* One failure is no worse than another, as either fails the case. */
static bool is_worse(enum verdict before, enum verdict after)
{
    return after == VERDICT_CE || (verdict_is_failure(after) && !verdict_is_failure(before));
}

static bool scores_differ(struct score a, struct score b)
{
    return a.is_known && b.is_known && fabs(a.value - b.value) > SCORE_TOLERANCE;
}

static bool scores_worse(enum objective objective, struct score before, struct score after)
{
    return objective == OBJECTIVE_MIN ? after.value > before.value : after.value < before.value;
}

static const char *show_verdict(struct arena *arena, const struct result *result, bool with_score)
{
    const char *name = verdict_name(result->verdict);
    return with_score ? str_format(arena, "%s (%g)", name, result->score.value) : name;
}

static void add_change(struct arena *arena, struct report *report, const struct run *run,
                       const struct result_pair *pair, struct change change)
{
    change.problem = run->problem;
    change.solution = run->solution;
    change.case_name = pair ? pair->after->name : NULL;
    LIST_PUSH(arena, &report->changes, change);
}

static void add_verdict(struct arena *arena, struct report *report, const struct run *run,
                        enum objective objective, const struct result_pair *pair)
{
    const struct result *before = pair->before, *after = pair->after;
    bool is_same = before->verdict == after->verdict;
    bool is_rescored =
        is_same && regression_output_differs(pair) && scores_differ(before->score, after->score);
    if (pair->is_unsteady || (is_same && !is_rescored)) return;
    struct change change = {
        .kind = CHANGE_VERDICT,
        .is_regression = is_rescored ? scores_worse(objective, before->score, after->score)
                                     : is_worse(before->verdict, after->verdict),
        .before = show_verdict(arena, before, is_rescored),
        .after = show_verdict(arena, after, is_rescored),
        .detail = after->explanation,
    };
    add_change(arena, report, run, pair, change);
}

static void add_output(struct arena *arena, struct report *report, const struct run *run,
                       const struct result_pair *pair)
{
    if (!regression_output_differs(pair)) return;
    struct change change = {
        .kind = CHANGE_OUTPUT,
        .is_regression = pair->after->verdict == VERDICT_RAN,
        .before = verdict_name(pair->before->verdict),
        .after = verdict_name(pair->after->verdict),
        .detail = pair->output_diff,
    };
    add_change(arena, report, run, pair, change);
}

static struct change change_of_figure(struct arena *arena, enum change_kind kind, int64_t before,
                                      int64_t after)
{
    struct figure (*show)(int64_t) = kind == CHANGE_TIME ? show_duration : show_size;
    double ratio = (double)after / (double)larger(before, 1);
    return (struct change){
        .kind = kind,
        .is_regression = after > before,
        .before = str_copy(arena, show(before).text),
        .after = str_copy(arena, show(after).text),
        .detail.headline = ratio < 2 ? str_format(arena, "%+.0f%%", 100 * (ratio - 1))
                                     : str_format(arena, "%.1f times", ratio),
    };
}

/* To get right what was wrong may well cost more. */
static void add_figures(struct arena *arena, struct report *report, const struct run *run,
                        const struct result_pair *pair)
{
    const struct outcome *before = &pair->before->outcome, *after = &pair->after->outcome;
    struct change time = change_of_figure(arena, CHANGE_TIME, before->cpu_us, after->cpu_us);
    struct change memory =
        change_of_figure(arena, CHANGE_MEMORY, before->peak_bytes, after->peak_bytes);
    if (verdict_is_failure(pair->before->verdict))
        time.is_regression = memory.is_regression = false;
    if (pair->time) add_change(arena, report, run, pair, time);
    if (pair->memory) add_change(arena, report, run, pair, memory);
}

static void add_rejection(struct arena *arena, struct report *report, const struct run *before,
                          const struct run *after)
{
    const struct run *rejected = after->verdict == VERDICT_CE ? after : before;
    struct change change = {
        .kind = CHANGE_VERDICT,
        .is_regression = rejected == after,
        .before = verdict_name(before->verdict),
        .after = verdict_name(after->verdict),
        .detail = explanation_of_text(arena, rejected->message ? rejected->message : ""),
    };
    add_change(arena, report, after, NULL, change);
}

void regression_add_changes(struct arena *arena, const struct run *before, const struct run *after,
                            struct result_pairs pairs, struct report *report)
{
    if (before->verdict == VERDICT_CE || after->verdict == VERDICT_CE)
        add_rejection(arena, report, before, after);

    /* A saved report may be too old to name the objective. */
    enum objective objective = after->objective ? after->objective : before->objective;
    bool is_open_ended = before->relative.is_known && after->relative.is_known;
    struct strings unsteady = {0};
    LIST_EACH (pair, pairs) {
        if (pair->is_unsteady) strings_push(arena, &unsteady, pair->after->name);
        if (!is_open_ended || pair->before->verdict != pair->after->verdict) {
            add_verdict(arena, report, after, objective, pair);
            add_output(arena, report, after, pair);
        }
        add_figures(arena, report, after, pair);
    }
    note_cases(arena, &report->notes, unsteady, "so near the time limit that the verdict varies");
}
