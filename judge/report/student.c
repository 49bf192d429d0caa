/* Lays out a student's feedback: the grade, what cost most, the other failures, marks, remarks. */
#include "report/student.h"

#include "base/escape.h"
#include "base/path.h"
#include "model/rubric.h"
#include "report/assessment.h"
#include "report/explanation.h"

enum { MAX_LISTED_FAILURES = 30, MAX_FREE_REMARKS = 3 };

const char *student_case_name(struct arena *arena, const struct run *run,
                              const struct result *result)
{
    if (result->feedback == FEEDBACK_FULL) return escape_line(arena, result->name);
    LOCAL_ARENA(scratch);
    const char *group = path_folder(&scratch, result->name);
    size_t number = 1;
    for (const struct result *other = run->results.items; other < result; other++)
        number += str_equal(path_folder(&scratch, other->name), group);
    return str_format(arena, "%s #%zu", escape_line(arena, group), number);
}

static const char *excess_of(const struct result *result)
{
    if (result->is_over_time && result->is_over_memory) return "too much time and memory";
    if (result->is_over_time) return "too much time";
    return result->is_over_memory ? "too much memory" : "too much time or memory";
}

static void add_explained(struct page *page, const char *heading, const struct run *run,
                          const struct result *result)
{
    struct arena *arena = page->text.arena;
    bool has_passed = result->verdict == VERDICT_AC;
    page_printf(page, STYLE_STRONG, "\n%s: %s on %s\n", heading,
                has_passed ? excess_of(result) : verdict_name(result->verdict),
                student_case_name(arena, run, result));
    if (result->feedback != FEEDBACK_FULL) {
        page_block(page, 4, "this case is hidden");
        return;
    }
    LIST_EACH (cost, result->costs) page_block(page, 4, escape_line(arena, *cost));
    if (has_passed) return;
    struct explanation shown = {.headline = result->explanation.headline};
    LIST_EACH (note, result->explanation.notes)
        if (note->kind != NOTE_RERUN) LIST_PUSH(arena, &shown.notes, *note);
    page_block(page, 4, explanation_text(arena, &shown));
}

static void add_listed(struct page *page, const struct run *run, const struct result *result)
{
    struct arena *arena = page->text.arena;
    const char *name = student_case_name(arena, run, result);
    const char *verdict = verdict_name(result->verdict);
    bool has_passed = result->verdict == VERDICT_AC;
    if (result->feedback != FEEDBACK_FULL)
        page_printf(page, STYLE_PLAIN, "    %s: %s\n", name,
                    has_passed ? excess_of(result) : verdict);
    else if (!has_passed)
        page_printf(page, STYLE_PLAIN, "    %s: %s, %s\n", name, verdict,
                    explanation_first_line(arena, &result->explanation));
    else
        LIST_EACH (cost, result->costs) page_block(page, 4, escape_line(arena, *cost));
}

static void add_failures(struct page *page, const struct run *run)
{
    const struct result *costliest = run_costliest_failure(run, FEEDBACK_VERDICT);
    const struct result *open = run_costliest_failure(run, FEEDBACK_FULL);
    if (costliest) add_explained(page, "What cost most", run, costliest);
    if (open && open != costliest) add_explained(page, "Of the open cases", run, open);

    size_t count = 0;
    LIST_EACH (result, run->results) {
        if (result == costliest || result == open || result->feedback == FEEDBACK_NONE) continue;
        if (!result_falls_short(result)) continue;
        if (!count) page_printf(page, STYLE_STRONG, "\nOther failures\n");
        if (count++ < MAX_LISTED_FAILURES) add_listed(page, run, result);
    }
    if (count > MAX_LISTED_FAILURES)
        page_printf(page, STYLE_PLAIN, "    and %zu more\n", count - MAX_LISTED_FAILURES);
}

static void add_untold(struct page *page, const struct run *run)
{
    size_t skipped = 0;
    bool has_untold = false;
    LIST_EACH (result, run->results) {
        has_untold |= result->feedback == FEEDBACK_NONE;
        skipped += result->feedback != FEEDBACK_NONE && result->verdict == VERDICT_SKIP;
    }
    if (skipped)
        page_printf(page, STYLE_PLAIN, "  Not run, as they could earn no points: %zu case%s\n",
                    skipped, plural(skipped));
    if (has_untold)
        page_printf(page, STYLE_PLAIN, "  The marks include cases that are not shown.\n");
}

/* A note starts with the name of its case, and quotes how that ended. */
static struct strings interface_notes(const struct run *run, const struct section *section)
{
    static const char *hidden = "it must read its input, print something and end cleanly";
    struct strings notes = section->notes;
    if (!notes.count) return notes;
    notes.count = 1;
    LOCAL_ARENA(arena);
    LIST_EACH (result, run->results) {
        if (result->feedback == FEEDBACK_FULL) continue;
        if (str_starts_with(notes.items[0], str_format(&arena, "%s: ", result->name)))
            notes.items = &hidden;
    }
    return notes;
}

static bool is_section(const struct section *section, enum section_kind kind)
{
    return str_equal(section->name, section_names[kind]);
}

static bool costs_marks(const struct section *section)
{
    return section->weight > 0 && section->passed < section->total;
}

static void add_findings(struct page *page, const struct run *run, bool of_cost)
{
    LIST_EACH (section, run->sections) {
        struct strings notes = section->notes;
        if (is_section(section, SECTION_INTERFACE))
            notes = interface_notes(run, section);
        else if (section_counts_cases(section))
            continue;
        if (!notes.count || costs_marks(section) != of_cost) continue;
        page_printf(page, STYLE_STRONG, "\n%s%s\n", section->name,
                    of_cost ? "" : " (costs no marks)");
        size_t shown = of_cost || notes.count <= MAX_FREE_REMARKS ? notes.count : MAX_FREE_REMARKS;
        for (size_t i = 0; i < shown; i++) page_block(page, 4, notes.items[i]);
        if (shown < notes.count) page_block(page, 4, "and more");
        if (of_cost && run->verdict == VERDICT_CE && run->message)
            page_block(page, 4, run->message);
    }
}

static void add_run(struct page *page, const struct run *run)
{
    struct arena *arena = page->text.arena;
    page_printf(page, STYLE_PLAIN, "%s on %s\n", escape_line(arena, run->solution),
                escape_line(arena, run->problem));
    if (run->verdict == VERDICT_JE) {
        page_printf(page, STYLE_PLAIN, "\nThe fault is the problem's or the grading machine's.\n");
        return;
    }
    bool is_told_below = run->sections.count && costs_marks(&run->sections.items[0]);
    if (run->message && !run->results.count && !is_told_below)
        page_printf(page, STYLE_PLAIN, "\n%s\n", run->message);
    add_failures(page, run);
    add_findings(page, run, true);
    if (run->sections.count) page_printf(page, STYLE_STRONG, "\nMarks\n");
    LIST_EACH (section, run->sections)
        if (section->weight > 0) page_add_section(page, section);
    add_untold(page, run);
    add_findings(page, run, false);
}

static void add_grade(struct page *page, struct score grade)
{
    if (grade.is_known)
        page_printf(page, STYLE_STRONG, "Grade: %.2f%%\n", grade.value);
    else
        page_printf(page, STYLE_STRONG, "Not graded\n");
}

void student_add_feedback(struct page *page, const struct ranking *ranking,
                          const struct standing *standing, double late_penalty)
{
    size_t problems = ranking->problems.count;
    add_grade(page, standing->grade);
    if (problems > 1 && standing->grade.is_known)
        page_printf(page, STYLE_PLAIN, "Mean of %zu problems: %.2f%%\n", problems,
                    standing->grade.value);
    if (late_penalty > 0 && standing->grade.is_known && standing_hand_in(standing).is_late)
        page_printf(page, STYLE_PLAIN, "It was late, so the gradebook has %g%% less.\n",
                    late_penalty);
    for (size_t i = 0; i < problems; i++) {
        const struct run *run = standing->runs[i];
        if (!run) continue;
        if (problems > 1) page_printf(page, STYLE_PLAIN, "\n---\n\n");
        if (problems > 1) add_grade(page, run->grade);
        add_run(page, run);
    }
}
