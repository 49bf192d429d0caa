/* Lays out the sections of one submission, and the table of a class. */
#include "report/assessment.h"

#include "base/escape.h"
#include "model/rubric.h"
#include "model/twins.h"
#include "report/explanation.h"

#include <string.h>

enum { SECTION_WIDTH = 13, MAX_NAME_WIDTH = 40 };

static const char *show_grade(struct arena *arena, struct score grade)
{
    return grade.is_known ? str_format(arena, "%.2f", grade.value) : "-";
}

static const char *show_tally(struct arena *arena, const struct section *section)
{
    if (!section->total) return "-";
    return str_format(arena, "%lld/%lld", (long long)section->passed, (long long)section->total);
}

static enum style style_of_section(const struct section *section)
{
    if (!section->total) return STYLE_FAINT;
    if (section->passed == section->total) return STYLE_GOOD;
    return section->weight > 0 ? STYLE_BAD : STYLE_WARNING;
}

void page_add_section(struct page *page, const struct section *section)
{
    struct arena *arena = page->text.arena;
    page_printf(page, STYLE_PLAIN, "  ");
    page_cell(page, STYLE_PLAIN, SECTION_WIDTH, section->name);
    page_cell(page, style_of_section(section), -9, show_tally(arena, section));
    if (section->skipped)
        page_printf(page, STYLE_FAINT, "   skipped: %s\n", escape_line(arena, section->skipped));
    else
        page_printf(page, STYLE_PLAIN, "  %6.2f of %g\n", section->weight * section_share(section),
                    section->weight);
}

static void add_remarks(struct page *page, const struct run *run)
{
    LIST_EACH (section, run->sections) {
        if (section->notes.count) page_printf(page, STYLE_STRONG, "\n  %s\n", section->name);
        bool is_compiler = str_equal(section->name, section_names[SECTION_COMPILATION]);
        LIST_EACH (note, section->notes)
            page_block(page, 4, is_compiler ? *note : escape_line(page->text.arena, *note));
    }
    if (run->message) page_block(page, 4, run->message);
    const struct result *failure = run_first_failure(run);
    if (!failure) return;
    page_printf(page, STYLE_STRONG, "\n  First failure: %s on %s\n", verdict_name(failure->verdict),
                escape_line(page->text.arena, failure->name));
    page_block(page, 4, explanation_text(page->text.arena, &failure->explanation));
}

static void add_run(struct page *page, const struct run *run)
{
    struct arena *arena = page->text.arena;
    page_printf(page, STYLE_STRONG, "%s", escape_line(arena, run->solution));
    page_printf(page, STYLE_PLAIN, " on %s: ", escape_line(arena, run->problem));
    page_printf(page, style_of_verdict(run->verdict), "%s\n", verdict_name(run->verdict));
    if (run->sections.count) page_printf(page, STYLE_PLAIN, "\n");
    LIST_EACH (section, run->sections) page_add_section(page, section);
    add_remarks(page, run);
    if (run->grade.is_known)
        page_printf(page, STYLE_STRONG, "\nGrade: %s%%\n", show_grade(arena, run->grade));
    else
        page_printf(page, STYLE_BAD, "\nNot graded\n");
}

void page_add_assessment(struct page *page, const struct ranking *ranking,
                         const struct standing *standing)
{
    size_t problems = ranking->problems.count;
    for (size_t i = 0; i < problems; i++) {
        if (standing->runs[i]) add_run(page, standing->runs[i]);
        if (standing->runs[i] && problems > 1) page_printf(page, STYLE_PLAIN, "\n");
    }
    if (problems > 1 && standing->grade.is_known)
        page_printf(page, STYLE_STRONG, "Mean of %zu problems: %.2f%%\n", problems,
                    standing->grade.value);
}

/* The columns after the grade: the problems, or if there is only one, its weighted sections. */
static struct strings headings_of(struct arena *arena, const struct ranking *ranking)
{
    if (ranking->problems.count > 1) return ranking->problems;
    struct strings names = {0};
    LIST_EACH (standing, ranking->standings)
        LIST_EACH (section, standing->runs[0]->sections)
            if (section->weight > 0 && !strings_contain(names, section->name))
                strings_push(arena, &names, section->name);
    return names;
}

static int width_under(const char *heading)
{
    return (int)larger((int64_t)utf8_width(heading), 10) + 2;
}

static void add_tallies(struct page *page, const struct run *run, struct strings headings)
{
    page_cell(page, style_of_verdict(run->verdict), -9, verdict_name(run->verdict));
    LIST_EACH (heading, headings)
        LIST_EACH (section, run->sections)
            if (str_equal(section->name, *heading))
                page_cell(page, style_of_section(section), -width_under(*heading),
                          show_tally(page->text.arena, section));
    if (run->hand_in.is_late) page_printf(page, STYLE_WARNING, "  late");
    if (!run->sections.count && run->message && run->grade.is_known)
        page_printf(page, STYLE_FAINT, "  %.*s", (int)strcspn(run->message, "\n"), run->message);
}

static void add_problem_grades(struct page *page, const struct standing *standing,
                               struct strings problems)
{
    struct arena *arena = page->text.arena;
    for (size_t i = 0; i < problems.count; i++) {
        const struct run *run = standing->runs[i];
        bool is_there = run && run->verdict != VERDICT_SKIP;
        page_cell(page, is_there ? style_of_verdict(run->verdict) : STYLE_FAINT,
                  -width_under(problems.items[i]),
                  is_there ? str_format(arena, "%s %6s", verdict_name(run->verdict),
                                        show_grade(arena, run->grade))
                  : run && !run->grade.is_known ? "not graded"
                                                : "missing");
    }
}

static int name_width(struct arena *arena, const struct ranking *ranking)
{
    int64_t width = sizeof "Submission";
    LIST_EACH (standing, ranking->standings)
        width = larger(width, (int64_t)utf8_width(escape_line(arena, standing->name)));
    return (int)smaller(width, MAX_NAME_WIDTH);
}

static void add_table(struct page *page, const struct ranking *ranking)
{
    struct strings headings = headings_of(page->text.arena, ranking);
    int width = name_width(page->text.arena, ranking);
    bool has_one_problem = ranking->problems.count == 1;
    page_printf(page, STYLE_STRONG, "Rank  %-*s   Grade%s", width, "Submission",
                has_one_problem ? "  Verdict" : "");
    LIST_EACH (heading, headings) page_cell(page, STYLE_STRONG, -width_under(*heading), *heading);
    LIST_EACH (standing, ranking->standings) {
        page_printf(page, STYLE_PLAIN, "\n%4s  ",
                    standing->rank ? str_format(page->text.arena, "%zu", standing->rank) : "-");
        page_cell(page, STYLE_PLAIN, width, standing->name);
        page_printf(page, STYLE_STRONG, "%8s", show_grade(page->text.arena, standing->grade));
        if (has_one_problem)
            add_tallies(page, standing->runs[0], headings);
        else
            add_problem_grades(page, standing, headings);
    }
}

const char *standing_why_ungraded(struct arena *arena, const struct ranking *ranking,
                                  const struct standing *standing)
{
    for (size_t i = 0; i < ranking->problems.count; i++) {
        const struct run *run = standing->runs[i];
        if (!run || run->grade.is_known) continue;
        const char *why = run->message ? run->message : "";
        const char *own_path = str_format(arena, "%s: ", run->solution);
        if (str_starts_with(why, own_path)) why += strlen(own_path);
        if (*why) return escape_line(arena, str_copy_bytes(arena, why, strcspn(why, "\n")));
        LIST_EACH (result, run->results)
            if (result->verdict == VERDICT_JE)
                return str_format(arena, "JE on %s, %s", escape_line(arena, result->name),
                                  explanation_first_line(arena, &result->explanation));
    }
    return NULL;
}

static void add_averages(struct page *page, const struct ranking *ranking)
{
    const struct standing *standings = ranking->standings.items;
    size_t count = 0;
    double sum = 0;
    while (count < ranking->standings.count && standings[count].grade.is_known)
        sum += standings[count++].grade.value;
    page_printf(page, STYLE_PLAIN, "\n\n");
    if (count)
        page_printf(page, STYLE_PLAIN, "%zu submission%s: mean %.2f, median %.2f\n", count,
                    plural(count), sum / (double)count,
                    (standings[count / 2].grade.value + standings[(count - 1) / 2].grade.value) /
                        2);
    if (count < ranking->standings.count)
        page_printf(page, STYLE_BAD, "%zu not graded, and left out of the mean:\n",
                    ranking->standings.count - count);
    for (size_t i = count; i < ranking->standings.count; i++) {
        struct arena *arena = page->text.arena;
        const char *why = standing_why_ungraded(arena, ranking, &standings[i]);
        page_printf(page, STYLE_PLAIN, "  %s: %s\n", escape_line(arena, standings[i].name),
                    why ? why : "JE");
    }
}

void page_add_ranking(struct page *page, const struct ranking *ranking)
{
    size_t count = ranking->standings.count;
    const struct standing *standings = ranking->standings.items;
    if (count == 1 || page->is_verbose)
        for (size_t i = 0; i < count; i++) {
            page_add_assessment(page, ranking, &standings[i]);
            if (count > 1) page_printf(page, STYLE_PLAIN, "\n");
        }
    if (count < 2) return;
    add_table(page, ranking);
    add_averages(page, ranking);
}

void page_add_alike(struct page *page, const struct report *report)
{
    struct strings lines = twins_describe_alike(page->text.arena, report);
    LIST_EACH (line, lines)
        page_printf(page, STYLE_WARNING, "%s\n", escape_line(page->text.arena, *line));
}
