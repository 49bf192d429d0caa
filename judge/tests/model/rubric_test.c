#include "model/ranking.h"
#include "model/rubric.h"
#include "tests/test.h"

/* One case, against a reference that takes `reference_us` and 10 MiB. */
static struct run marked(enum verdict verdict, int64_t cpu_us, int64_t peak_bytes,
                         int64_t reference_us)
{
    struct run run = {0};
    LIST_PUSH(test_arena, &run.results,
              (struct result){.name = "1",
                              .verdict = verdict,
                              .outcome = {.cpu_us = cpu_us, .peak_bytes = peak_bytes}});
    rubric_open(test_arena, &default_rubric, &run);
    section_count(test_arena, &run.sections.items[SECTION_COMPILATION], NULL);
    section_count(test_arena, &run.sections.items[SECTION_INTERFACE], NULL);
    rubric_mark_cases(test_arena, &default_rubric, &run,
                      &(struct outcome){.cpu_us = reference_us, .peak_bytes = 10 * MIB});
    return run;
}

static double grade(struct run run)
{
    return grade_of_sections(&run);
}

TEST(twice_the_reference_passes_and_no_more)
{
    ck_assert_double_eq(grade(marked(VERDICT_AC, 2 * SECOND, 20 * MIB, SECOND)), 100);
    ck_assert_double_eq(grade(marked(VERDICT_AC, 2 * SECOND + 1, 20 * MIB, SECOND)), 80);
    ck_assert_double_eq(grade(marked(VERDICT_AC, 2 * SECOND, 20 * MIB + 1, SECOND)), 90);
    ck_assert_double_eq(grade(marked(VERDICT_WA, 1, 1, SECOND)), 10);
}

TEST(the_floor_covers_tiny_cases)
{
    ck_assert_double_eq(grade(marked(VERDICT_AC, 50 * MILLISECOND, MIB, 0)), 100);
    ck_assert_double_eq(grade(marked(VERDICT_AC, 51 * MILLISECOND, MIB, 0)), 80);
}

TEST(a_failed_test_gives_both_figures_and_their_ratio)
{
    struct run run = marked(VERDICT_AC, 3 * SECOND, MIB, SECOND);
    ck_assert_str_eq(run.sections.items[SECTION_TIMING].notes.items[0],
                     "1: 3 s, reference 1 s, ratio 3.00; up to 2 s passes");
}

TEST(a_skipped_section_neither_gives_nor_costs)
{
    struct run run = marked(VERDICT_AC, 1, 1, SECOND);
    run.sections.items[SECTION_STYLE].weight = 25;
    ck_assert_double_eq(grade(run), 80);
    run.sections.items[SECTION_STYLE].skipped = "missing";
    ck_assert_double_eq(grade(run), 100);
}

TEST(only_full_marks_show_as_100)
{
    ck_assert_double_eq(grade_rounded(99.9999), 99.99);
    ck_assert_double_eq(grade_rounded(66.6666), 66.67);
}

TEST(ranks_are_shared_and_a_missing_problem_counts_as_zero)
{
    struct run runs[] = {
        {.submission = "cy", .problem = "a", .grade = {true, 100}},
        {.submission = "bo", .problem = "a", .grade = {true, 10}},
        {.submission = "al", .problem = "b", .grade = {true, 20}},
        {.submission = "bo", .problem = "b", .grade = {true, 60}},
        {.submission = "bo", .problem = "a", .grade = {true, 40}},
        {.solution = "not graded", .problem = "c"},
    };
    struct report report = {.runs = {runs, COUNT_OF(runs), COUNT_OF(runs)}};
    struct ranking ranking = ranking_of(test_arena, &report);
    struct text table = {.arena = test_arena};
    LIST_EACH (standing, ranking.standings)
        text_printf(&table, "%zu %s %g; ", standing->rank, standing->name, standing->grade.value);
    ck_assert_str_eq(text_string(&table), "1 bo 50; 1 cy 50; 3 al 10; ");
}
