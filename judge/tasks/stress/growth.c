/* Fits a line to the logarithms of size and time, by least squares. */
#include "tasks/stress/growth.h"

#include <math.h>
#include <stdio.h>

#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
#define YEAR (365 * DAY)

/* Less work than this is lost in the noise of starting a process. */
#define LEAST_WORK_US (3 * MILLISECOND)

/* Smaller runs say more of the lesser terms than of the one that will dominate. */
enum { FITTED_RUNS = 3 };

#define LEAST_SIZE_RATIO 1.5

static size_t count_telling_runs(struct timed_sizes runs, int64_t start_us)
{
    int64_t least_us = start_us + larger(LEAST_WORK_US, start_us / 2);
    size_t count = 0;
    while (count < runs.count && count < FITTED_RUNS) {
        const struct timed_size *run = &runs.items[runs.count - 1 - count];
        if (run->cpu_us < least_us || run->n < 1) break;
        count++;
    }
    return count;
}

static double slope_of(const struct timed_size *runs, size_t count, int64_t start_us)
{
    double sum_x = 0, sum_y = 0, sum_xx = 0, sum_xy = 0;
    for (size_t i = 0; i < count; i++) {
        double x = log((double)runs[i].n);
        double y = log((double)(runs[i].cpu_us - start_us));
        sum_x += x;
        sum_y += y;
        sum_xx += x * x;
        sum_xy += x * y;
    }
    return ((double)count * sum_xy - sum_x * sum_y) / ((double)count * sum_xx - sum_x * sum_x);
}

struct growth growth_fit(struct timed_sizes runs, int64_t start_us)
{
    size_t count = count_telling_runs(runs, start_us);
    if (count < 2) return (struct growth){0};
    const struct timed_size *first = &runs.items[runs.count - count];
    const struct timed_size *last = &runs.items[runs.count - 1];
    if ((double)last->n < LEAST_SIZE_RATIO * (double)first->n) return (struct growth){0};
    return (struct growth){true, fmax(slope_of(first, count, start_us), 0), start_us, *last};
}

int64_t growth_estimate_us(const struct growth *growth, int64_t n)
{
    double factor = pow((double)n / (double)growth->last.n, growth->exponent);
    double work_us = (double)(growth->last.cpu_us - growth->start_us) * factor;
    return (int64_t)fmin((double)growth->start_us + work_us, 1000.0 * YEAR);
}

struct figure growth_show_estimate(int64_t us)
{
    static const struct {
        int64_t from_us, unit_us;
        const char *name;
    } units[] = {
        {2 * YEAR, YEAR, "years"},   {2 * DAY, DAY, "days"}, {2 * HOUR, HOUR, "h"},
        {2 * MINUTE, MINUTE, "min"}, {SECOND, SECOND, "s"},  {0, MILLISECOND, "ms"},
    };
    size_t row = 0;
    while (us < units[row].from_us) row++;
    double count = (double)larger(us, 1) / (double)units[row].unit_us;
    double precision = pow(10, floor(log10(count)) - 1);
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "%g %s", round(count / precision) * precision,
             units[row].name);
    return figure;
}
