/* Levels the grades of identical work, and lists the work that is alike. */
#include "model/twins.h"

#include "model/rubric.h"

static bool are_twins(const struct run *a, const struct run *b)
{
    if (!a->work_hash || a->work_hash != b->work_hash) return false;
    if (!a->grade.is_known || !b->grade.is_known) return false;
    return str_equal(a->problem, b->problem) && a->results.count == b->results.count;
}

/* Nothing that names the other's files is taken, as it would tell whose work is the same. */
static void take_sections(struct run *run, const struct run *best)
{
    LIST_EACH (section, run->sections) {
        const struct section *better = run_section(best, section->name);
        if (!better) continue;
        struct strings notes = section->notes;
        if (section_counts_cases(section))
            notes = better->notes;
        else if (better->passed > section->passed)
            notes = (struct strings){0};
        *section = *better;
        section->notes = notes;
    }
}

static void take_marks(struct run *run, const struct run *best)
{
    for (size_t i = 0; i < run->results.count; i++) {
        struct result better = best->results.items[i];
        better.explanation = (struct explanation){0};
        if (better.verdict == VERDICT_AC) run->results.items[i] = better;
    }
    take_sections(run, best);
    run->grade = best->grade;
    run->verdict = best->verdict;
    run->score = best->score;
    run->groups = best->groups;
}

void twins_level(struct report *report)
{
    LIST_EACH (run, report->runs) {
        const struct run *best = run;
        if (!run->work_hash) continue;
        LIST_EACH (other, report->runs)
            if (are_twins(run, other) && other->grade.value > best->grade.value) best = other;
        if (best != run) take_marks(run, best);
    }
}

static bool are_alike(const struct run *a, const struct run *b)
{
    if (!a->likeness || a->likeness != b->likeness || !b->submission) return false;
    return str_equal(a->problem, b->problem) && !str_equal(a->submission, b->submission);
}

struct strings twins_alike(struct arena *arena, const struct report *report, const struct run *run)
{
    struct strings names = {0};
    LIST_EACH (other, report->runs)
        if (are_alike(run, other)) strings_push(arena, &names, other->submission);
    return names;
}

static bool has_earlier_alike(const struct report *report, const struct run *run)
{
    for (const struct run *other = report->runs.items; other < run; other++)
        if (are_alike(run, other)) return true;
    return false;
}

struct strings twins_describe_alike(struct arena *arena, const struct report *report)
{
    struct strings lines = {0};
    LIST_EACH (run, report->runs) {
        if (!run->likeness || !run->submission || has_earlier_alike(report, run)) continue;
        struct strings others = twins_alike(arena, report, run);
        if (!others.count) continue;
        strings_push(arena, &lines,
                     str_format(arena, "The same on %s, but for names, comments and layout: %s, %s",
                                run->problem, run->submission, str_join(arena, others, ", ")));
    }
    return lines;
}
