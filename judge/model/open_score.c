/* Holds scores against the best, and against those of another run. */
#include "model/open_score.h"

#include <math.h>

enum { MOVES_SHOWN = 5 };

void open_score_adopt(struct problem *problem)
{
    problem->scoring.is_scored = true;
    problem->rules.points = (struct point_policy){
        .scale = POINTS_ABSOLUTE,
        .accepts_partial = true,
        .allows_negative = true,
        .is_open_ended = true,
    };
    LIST_EACH (test_case, problem->cases) test_case->score_contract = SCORE_REQUIRED;
}

bool open_score_is_better(enum objective objective, double score, double than)
{
    return objective == OBJECTIVE_MIN ? score < than : score > than;
}

double open_score_of_result(enum objective objective, const struct result *result)
{
    if (!result->score.is_known || !result->best.is_known) return 0;
    double score = result->score.value, best = result->best.value;
    if (!open_score_is_better(objective, best, score)) return 100;
    if (score <= 0 || best <= 0) return 0;
    return 100 * (objective == OBJECTIVE_MIN ? best / score : score / best);
}

struct score open_score_of_run(const struct run *run)
{
    double sum = 0;
    size_t judged = run->results.count - run_count(run, VERDICT_SKIP);
    LIST_EACH (result, run->results) sum += open_score_of_result(run->objective, result);
    return (struct score){judged > 0, judged ? sum / (double)judged : 0};
}

struct move {
    const char *name;
    double before, after;
};

static double percent_of(const struct move *move)
{
    return move->before != 0 ? 100 * (move->after - move->before) / fabs(move->before) : 0;
}

static int compare_moves(const void *a, const void *b)
{
    double x = fabs(percent_of(a)), y = fabs(percent_of(b));
    if (x != y) return x < y ? 1 : -1;
    return str_compare_natural(((const struct move *)a)->name, ((const struct move *)b)->name);
}

static struct change change_of(struct arena *arena, const struct run *run, const struct move *move)
{
    bool is_better = open_score_is_better(run->objective, move->after, move->before);
    return (struct change){
        .problem = run->problem,
        .solution = run->solution,
        .case_name = move->name,
        .kind = CHANGE_SCORE,
        .before = str_format(arena, "%.14g", move->before),
        .after = str_format(arena, "%.14g", move->after),
        .detail.headline =
            str_format(arena, "%+.3g%%, %s", percent_of(move), is_better ? "better" : "worse"),
    };
}

void open_score_add_changes(struct arena *arena, const struct run *run, struct result_pairs pairs,
                            struct report *report)
{
    LIST(struct move) moves = {0};
    struct move total = {.name = "(total)"};
    size_t scored = 0, better = 0;
    LIST_EACH (pair, pairs) {
        if (!pair->before->score.is_known || !pair->after->score.is_known) continue;
        struct move move = {pair->after->name, pair->before->score.value, pair->after->score.value};
        scored++;
        total.before += move.before;
        total.after += move.after;
        better += open_score_is_better(run->objective, move.after, move.before);
        if (move.before != move.after) LIST_PUSH(arena, &moves, move);
    }
    if (!moves.count) return;

    struct change whole = change_of(arena, run, &total);
    whole.is_regression = open_score_is_better(run->objective, total.before, total.after);
    whole.detail.headline =
        str_format(arena, "%+.3g%%; of %zu case%s, %zu better and %zu worse", percent_of(&total),
                   scored, plural(scored), better, moves.count - better);
    LIST_PUSH(arena, &report->changes, whole);
    LIST_SORT(&moves, compare_moves);
    for (size_t i = 0; i < moves.count && i < MOVES_SHOWN; i++)
        LIST_PUSH(arena, &report->changes, change_of(arena, run, &moves.items[i]));
}
