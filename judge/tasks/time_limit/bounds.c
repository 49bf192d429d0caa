/* Finds the slowest time that counts, and rounds a limit up from it. */
#include "tasks/time_limit/bounds.h"

#include "model/expectation.h"

#include <math.h>

#define DEFAULT_LOWER_MARGIN 2.0
#define DEFAULT_RESOLUTION_US (500 * MILLISECOND)

void bounds_note_slowest(const struct solution *solution, const struct run *run,
                         struct solution_time *slowest)
{
    LIST_EACH (result, run->results) {
        bool has_ended = result->verdict != VERDICT_SKIP && result->verdict != VERDICT_TLE;
        if (!has_ended || result->outcome.cpu_us < slowest->cpu_us) continue;
        if (expectation_bounds(solution, BOUND_LOWER, result->name))
            *slowest = (struct solution_time){result->outcome.cpu_us, run->solution,
                                              .is_wrong = run->verdict != VERDICT_AC};
    }
}

int64_t bounds_scale(int64_t us, double factor)
{
    return (int64_t)fmin((double)us * factor, MAX_DURATION_US);
}

int64_t bounds_limit_for(const struct timing *timing, int64_t slowest_us)
{
    int64_t step = timing->resolution_us ? timing->resolution_us : DEFAULT_RESOLUTION_US;
    double margin = timing->lower_margin > 0 ? timing->lower_margin : DEFAULT_LOWER_MARGIN;
    return step * larger(1, (bounds_scale(slowest_us, margin) + step - 1) / step);
}
