/* Marks cases against a reference, and weighs sections into a grade. */
#include "model/rubric.h"

#include <math.h>
#include <string.h>

const char *const section_names[SECTION_COUNT] = {
    "Compilation", "Interface", "Bug finder", "Style", "Correctness", "Memory", "Timing", "Leaks",
};

const struct rubric default_rubric = {
    .weights = {5, 5, 0, 0, 60, 10, 20, 0},
    .time = {.ratio = 2, .floor = 50 * MILLISECOND},
    .memory = {.ratio = 2, .floor = 8 * MIB},
};

int64_t allowance_over(const struct allowance *allowance, int64_t reference)
{
    return larger(llround(allowance->ratio * (double)reference), allowance->floor);
}

void rubric_open(struct arena *arena, const struct rubric *rubric, struct run *run)
{
    size_t count = rubric->weights[SECTION_LEAKS] > 0 ? SECTION_COUNT : SECTION_LEAKS;
    for (size_t kind = 0; kind < count; kind++)
        LIST_PUSH(arena, &run->sections,
                  (struct section){.name = section_names[kind], .weight = rubric->weights[kind]});
}

void section_count(struct arena *arena, struct section *section, const char *failure_note)
{
    section->total++;
    if (failure_note)
        strings_push(arena, &section->notes, failure_note);
    else
        section->passed++;
}

static const char *correctness_note(struct arena *arena, const struct result *result)
{
    if (result->verdict == VERDICT_AC) return NULL;
    const char *headline = result->explanation.headline;
    return str_format(arena, "%s: %s%s%s", result->name, verdict_name(result->verdict),
                      headline ? ", " : "", headline ? headline : "");
}

static const char *cost_note(struct arena *arena, const struct result *result,
                             const struct allowance *allowance, int64_t cost, int64_t reference,
                             struct figure (*show)(int64_t))
{
    bool is_accepted = result->verdict == VERDICT_AC;
    if (is_accepted && cost <= allowance_over(allowance, reference)) return NULL;
    if (result->verdict == VERDICT_SKIP) return correctness_note(arena, result);
    const char *why = is_accepted ? str_format(arena, "up to %s passes",
                                               show(allowance_over(allowance, reference)).text)
                                  : str_format(arena, "but %s", verdict_name(result->verdict));
    return str_format(arena, "%s: %s, reference %s, ratio %.2f; %s", result->name, show(cost).text,
                      show(reference).text, (double)cost / (double)larger(reference, 1), why);
}

/* Returns whether a pass lost marks. */
static bool count_cost(struct arena *arena, struct section *section, struct result *result,
                       const char *note)
{
    section_count(arena, section, note);
    if (!note || result->verdict != VERDICT_AC) return false;
    strings_push(arena, &result->costs, note);
    return true;
}

void rubric_mark_cases(struct arena *arena, const struct rubric *rubric, struct run *run,
                       const struct outcome *references)
{
    struct section *sections = run->sections.items;
    if (!references)
        sections[SECTION_MEMORY].skipped = sections[SECTION_TIMING].skipped =
            "there is no reference to compare with";
    LIST_EACH (result, run->results) {
        section_count(arena, &sections[SECTION_CORRECTNESS], correctness_note(arena, result));
        if (!references) continue;
        const struct outcome *own = &result->outcome, *reference = references++;
        result->is_over_memory =
            count_cost(arena, &sections[SECTION_MEMORY], result,
                       cost_note(arena, result, &rubric->memory, own->peak_bytes,
                                 reference->peak_bytes, show_size));
        result->is_over_time = count_cost(
            arena, &sections[SECTION_TIMING], result,
            cost_note(arena, result, &rubric->time, own->cpu_us, reference->cpu_us, show_duration));
    }
}

const struct section *run_section(const struct run *run, const char *name)
{
    LIST_EACH (section, run->sections)
        if (str_equal(section->name, name)) return section;
    return NULL;
}

bool section_counts_cases(const struct section *section)
{
    struct strings names =
        STRINGS(section_names[SECTION_INTERFACE], section_names[SECTION_CORRECTNESS],
                section_names[SECTION_MEMORY], section_names[SECTION_TIMING]);
    return strings_contain(names, section->name);
}

bool result_falls_short(const struct result *result)
{
    return verdict_is_failure(result->verdict) || result->costs.count;
}

static bool is_costlier(const struct result *a, const struct result *b, const size_t *counts)
{
    if (fabs(a->marks_lost - b->marks_lost) > 1e-9) return a->marks_lost > b->marks_lost;
    if (a->feedback != b->feedback) return a->feedback < b->feedback;
    return counts[a->verdict] > counts[b->verdict];
}

const struct result *run_costliest_failure(const struct run *run, enum feedback least)
{
    size_t counts[VERDICT_COUNT] = {0};
    LIST_EACH (result, run->results)
        if (result->feedback <= least && result->verdict != VERDICT_AC) counts[result->verdict]++;
    const struct result *costliest = NULL;
    LIST_EACH (result, run->results) {
        if (result->feedback > least || !result_falls_short(result)) continue;
        if (!costliest || is_costlier(result, costliest, counts)) costliest = result;
    }
    return costliest;
}

double run_possible_weight(const struct run *run)
{
    double possible = 0;
    LIST_EACH (section, run->sections)
        if (!section->skipped) possible += section->weight;
    return possible;
}

double section_share(const struct section *section)
{
    if (section->share.is_known) return section->share.value;
    return section->total ? (double)section->passed / (double)section->total : 0;
}

double grade_of_sections(const struct run *run)
{
    double earned = 0, possible = run_possible_weight(run);
    LIST_EACH (section, run->sections)
        if (!section->skipped) earned += section->weight * section_share(section);
    return possible > 0 ? grade_rounded(earned / possible * 100) : 0;
}

double grade_rounded(double grade)
{
    double rounded = round(grade * 100) / 100;
    return rounded == 100 && grade < 100 ? 99.99 : rounded;
}
