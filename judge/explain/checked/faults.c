/* Runs the checked build, and then with memory filled otherwise if there is reason to. */
#include "explain/checked/faults.h"

#include "base/file.h"
#include "base/terminal.h"
#include "explain/checked/run.h"
#include "explain/checked/uninitialised.h"

#include <string.h>

#define SMALL_INPUT_BYTES (64 * KIB)
#define PASS_BUDGET_US (2 * SECOND)
#define LEAST_COST_US (20 * MILLISECOND)

static const struct fills zeros = {FILL_ZEROS, FILL_ZEROS};
static const struct fills patterns = {FILL_PATTERN, FILL_PATTERN};

/* Filling the stack in a second way takes a second build, which most wrong answers are spared. */
static bool suspects_the_stack(const struct subject *subject, const struct checked_run *zeroed)
{
    if (strstr(subject->program->warnings, "uninitialized")) return true;
    return checked_run_plainly(subject).conduct != zeroed->conduct;
}

struct notes faults_of_wrong_answer(const struct subject *subject)
{
    if (!checked_run_is_possible(subject)) return (struct notes){0};
    struct checked_run zeroed = checked_run(subject, zeros);
    if (!zeroed.has_run) return zeroed.causes;
    struct notes faults = uninitialised_find(subject, &zeroed, MEMORY_OF_HEAP);
    if (!faults.count && suspects_the_stack(subject, &zeroed))
        faults = uninitialised_find(subject, &zeroed, MEMORY_OF_STACK);
    notes_extend(subject->arena, &zeroed.causes, faults);
    return zeroed.causes;
}

static bool is_small(const struct test_case *test_case)
{
    struct error ignored;
    LOCAL_FD int input_fd = file_open(test_case->input_path, &ignored);
    return input_fd >= 0 && fd_size(input_fd) <= SMALL_INPUT_BYTES;
}

/* What went wrong with the patterns may be only their doing, which a run with zeros shows. */
static struct notes look_closer(const struct subject *subject)
{
    struct checked_run zeroed = checked_run(subject, zeros);
    if (zeroed.causes.count || !zeroed.has_run) return zeroed.causes;
    struct notes faults = uninitialised_find(subject, &zeroed, MEMORY_OF_HEAP);
    return faults.count ? faults : uninitialised_find(subject, &zeroed, MEMORY_OF_STACK);
}

struct luck faults_of_pass(const struct subject *subject, struct test_cases cases)
{
    struct luck luck = {0};
    struct subject one = *subject;
    int64_t left_us = checked_run_is_possible(subject) ? PASS_BUDGET_US : 0;
    LIST_EACH (test_case, cases) {
        if (left_us <= 0 || luck.faults.count) break;
        if (!is_small(test_case)) continue;
        terminal_show_status("passed; running %s again with checks", test_case->name);
        one.test_case = test_case;
        struct checked_run run = checked_run(&one, patterns);
        left_us -= run.cpu_us ? larger(run.cpu_us, LEAST_COST_US) : left_us;
        if (run.causes.count || verdict_is_failure(run.verdict)) luck.faults = look_closer(&one);
        if (luck.faults.count) luck.case_name = test_case->name;
    }
    terminal_clear_status();
    return luck;
}
