/* What judging found. A report stands alone, so that one read back from JSON is as good as a
 * fresh one. Its strings may hold any bytes but NUL; writers escape them. Unless a comment says
 * otherwise, a string that does not apply is NULL. */
#pragma once

#include "base/diagnostics.h"
#include "model/audit.h"
#include "model/explanation.h"
#include "model/feedback.h"
#include "model/verdict.h"

struct score {
    bool is_known;
    double value;
};

/* Which way a score is better. */
enum objective { OBJECTIVE_MAX, OBJECTIVE_MIN };
extern const char *const objective_names[]; /* ends with NULL */

/* One solution on one case. */
struct result {
    const char *name;
    enum verdict verdict;
    struct score score;
    struct score best;      /* that the case has ever had, where scores are open-ended */
    struct outcome outcome; /* saved reports keep its times and peak_bytes */
    struct limits limits;
    struct explanation explanation;
    bool is_reused; /* from an earlier call, as nothing that decides it has changed */

    /* In an assessment. */
    struct strings costs;              /* the notes on a pass that lost marks */
    bool is_over_time, is_over_memory; /* a pass, but beyond that allowance */
    double marks_lost;                 /* of the grade's 100 */
    enum feedback feedback;

    /* For regression diffing; zero unless the engine was asked for fingerprints. */
    uint64_t case_hash, output_hash;
    const char *output; /* the start of the output, where the case has no answer */

    /* Not saved. */
    struct score checker_points, checker_share; /* as the checker gave them */
    const char *checker_message;                /* all that the checker or comparer said */
};

struct group_result {
    const char *name;
    enum verdict verdict;
    struct score score, max_score;
};

/* One section of an assessment. */
struct section {
    const char *name;
    double weight;
    int64_t passed, total;
    struct score share;   /* of its weight that it earns, where points weigh its tests */
    const char *skipped;  /* why it was not run */
    struct strings notes; /* one for each failed test or finding */
};

enum hand_in_system { SYSTEM_NONE, SYSTEM_MOODLE, SYSTEM_CANVAS };
extern const char *const hand_in_system_names[]; /* ends with NULL */

/* How a submission came in, and so how its grade and feedback go back. */
struct hand_in {
    enum hand_in_system system;
    const char *id;            /* the student's, in that system */
    const char *feedback_name; /* under which that system takes a file back */
    bool is_late;
};

/* Whether `name` is the submission's, in any letter case, or the student's ID. */
bool hand_in_is_named(const struct hand_in *hand_in, const char *submission, const char *name);

/* What a run is held to if its package expects nothing of it. */
#define EXPECTED_ANYTHING "anything"

/* One solution on one problem. */
struct run {
    const char *problem, *solution;
    const char *toolchain, *host;
    enum verdict verdict;
    const char *message; /* the compiler's errors, or why the solution was skipped or not judged */
    const char *skip_cause; /* the gist of that message, for a solution that was skipped */
    const char *caveat;     /* for a pass, one line on what it does not show */
    const char *warnings;   /* from the compiler */
    struct limits limits;
    struct score score, max_score;
    struct score relative; /* known only where scores are open-ended: in percent of the best */
    enum objective objective;
    LIST(struct result) results; /* in judging order */
    LIST(struct group_result) groups;

    const char *expected;     /* what `judge verify` held it to: "AC", "TLE or MLE", ... */
    struct strings surprises; /* how it fell short of that; none if it did not */

    const char *submission; /* whose work `judge grade` took it for */
    struct score grade;     /* a percentage; not known if the work could not be graded */
    struct hand_in hand_in;
    uint64_t work_hash; /* the same for identical work under the same terms, or 0 */
    uint64_t likeness;  /* the same for work that differs in names, comments and layout, or 0 */
    LIST(struct section) sections;
};

enum change_kind { CHANGE_VERDICT, CHANGE_OUTPUT, CHANGE_TIME, CHANGE_MEMORY, CHANGE_SCORE };
extern const char *const change_kind_names[]; /* ends with NULL */

/* One difference that `judge diff` found. */
struct change {
    const char *problem, *solution, *case_name;
    enum change_kind kind;
    bool is_regression;
    const char *before, *after; /* as shown: "AC", "120 ms" */
    struct explanation
        detail; /* why the new verdict was given, a diff, or the size of the change */
};

/* A call of the judge that results came from. */
struct call {
    const char *command;
    const char *date; /* of its end, in UTC: 2025-03-01T14:05:09Z */
};

struct report {
    LIST(struct run) runs;
    bool is_diff; /* so that "no changes" can be told from "not compared" */
    LIST(struct change) changes;
    LIST(struct audit) audits;
    struct strings notes;
    LIST(struct diagnostic) warnings; /* of what was not understood or not applied */
    struct strings faults; /* of a problem itself, such as an invalid input: the status is 2 */
    LIST(struct call) calls;
};

/* Keeps the warnings among the diagnostics, as being about that problem, which may be NULL. */
void report_add_warnings(struct arena *arena, struct report *report, const char *problem,
                         const struct diagnostics *diagnostics);
/* Unless the report has it already. */
void report_add_warning(struct arena *arena, struct report *report, struct diagnostic warning);

/* The first case that failed, or NULL. */
const struct result *run_first_failure(const struct run *run);

/* That case's verdict; else RAN if some case had no answer, AC if any passed, or SKIP. */
enum verdict run_verdict_of_cases(const struct run *run);

size_t run_count(const struct run *run, enum verdict verdict);

/* The greatest times and memory of any case. */
struct outcome run_worst(const struct run *run);

/* A run with an expectation fails by not meeting it; any other, by a failing verdict. */
enum exit_status run_exit_status(const struct run *run);

/* The worst of its runs'; for a diff, 1 only on a regression; 1 on an audit's weakness. */
enum exit_status report_exit_status(const struct report *report);
