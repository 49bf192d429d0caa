/* Sorts graded runs into standings. */
#include "model/ranking.h"

#include "model/rubric.h"

bool run_is_assessed(const struct run *run)
{
    return run->submission || run->grade.is_known;
}

struct hand_in standing_hand_in(const struct standing *standing)
{
    const struct run **run = standing->runs;
    while (!*run) run++; /* it has at least one */
    return (*run)->hand_in;
}

static const char *submission_of(const struct run *run)
{
    return run->submission ? run->submission : run->solution;
}

static int by_submission(const void *left, const void *right)
{
    const struct run *a = *(const struct run *const *)left, *b = *(const struct run *const *)right;
    int order = str_compare_natural(submission_of(a), submission_of(b));
    return order ? order : (a > b) - (a < b);
}

static int by_grade(const void *left, const void *right)
{
    const struct standing *a = left, *b = right;
    if (a->grade.is_known != b->grade.is_known) return a->grade.is_known ? -1 : 1;
    if (a->grade.value != b->grade.value) return a->grade.value > b->grade.value ? -1 : 1;
    return str_compare_natural(a->name, b->name);
}

/* Runs of one submission must come one after another. */
static void add_run(struct arena *arena, struct ranking *ranking, const struct run *run)
{
    size_t count = ranking->standings.count, problem = 0;
    if (!count || !str_equal(ranking->standings.items[count - 1].name, submission_of(run))) {
        const struct run **runs = NEW_ARRAY(arena, const struct run *, ranking->problems.count);
        LIST_PUSH(arena, &ranking->standings,
                  (struct standing){.name = submission_of(run), .runs = runs});
        count++;
    }
    while (!str_equal(ranking->problems.items[problem], run->problem)) problem++;
    ranking->standings.items[count - 1].runs[problem] = run;
}

/* What the judge could not grade is no 0, so it leaves the mean unknown. */
static struct score mean_grade(const struct standing *standing, size_t problems)
{
    double sum = 0;
    for (size_t i = 0; i < problems; i++) {
        const struct run *run = standing->runs[i];
        if (run && !run->grade.is_known) return (struct score){0};
        if (run) sum += run->grade.value;
    }
    return (struct score){true, grade_rounded(sum / (double)problems)};
}

struct ranking ranking_of(struct arena *arena, const struct report *report)
{
    struct ranking ranking = {0};
    LIST(const struct run *) graded = {0};
    LIST_EACH (run, report->runs) {
        if (!run_is_assessed(run)) continue;
        LIST_PUSH(arena, &graded, run);
        if (!strings_contain(ranking.problems, run->problem))
            strings_push(arena, &ranking.problems, run->problem);
    }
    LIST_SORT(&graded, by_submission);
    LIST_EACH (run, graded) add_run(arena, &ranking, *run);

    LIST_EACH (standing, ranking.standings)
        standing->grade = mean_grade(standing, ranking.problems.count);
    LIST_SORT(&ranking.standings, by_grade);
    LIST_EACH (standing, ranking.standings) {
        if (!standing->grade.is_known) break;
        size_t above = (size_t)(standing - ranking.standings.items);
        bool is_tied = above && standing[-1].grade.value == standing->grade.value;
        standing->rank = is_tied ? standing[-1].rank : above + 1;
    }
    return ranking;
}
