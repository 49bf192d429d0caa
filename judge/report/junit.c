/* JUnit XML: a suite for each run and audit, and one for the changes of a diff. A test fails only
 * where the judge's exit status says so: the WA of a solution that is meant to be wrong passes. */
#include "report/audit.h"
#include "report/explanation.h"
#include "report/markup.h"
#include "report/warnings.h"
#include "report/writer.h"

#include <string.h>

enum state { PASSED, FAILED, ERRED, SKIPPED, STATE_COUNT };

struct test {
    const char *name, *type, *message;
    enum state state;
    int64_t wall_us;
};

struct test_suite {
    const char *name;
    const struct run *run; /* or NULL */
    const char *warnings;  /* or NULL */
    LIST(struct test) tests;
};

struct totals {
    size_t counts[STATE_COUNT], tests;
    int64_t wall_us;
};

static void add_attribute(struct text *out, const char *name, const char *value, size_t length)
{
    text_printf(out, " %s=\"", name);
    markup_add(out, value, length, false);
    text_add(out, "\"");
}

static void add_named(struct text *out, const char *start, const char *name)
{
    text_add(out, start);
    add_attribute(out, "name", name, strlen(name));
}

static void add_test(struct text *out, const char *suite_name, const struct test *test)
{
    static const char *const elements[] = {"system-out", "failure", "error", "skipped"};
    const char *message = test->message ? test->message : "";
    add_named(out, "    <testcase", test->name);
    add_attribute(out, "classname", suite_name, strlen(suite_name));
    text_printf(out, " time=\"%.6f\"", (double)test->wall_us / SECOND);
    if (test->state == PASSED && !*message) {
        text_add(out, "/>\n");
        return;
    }
    text_printf(out, "><%s", elements[test->state]);
    if (test->state != PASSED) {
        const char *headline = *message ? message : test->type;
        add_attribute(out, "message", headline, strcspn(headline, "\n"));
    }
    if (test->state == FAILED || test->state == ERRED) text_printf(out, " type=\"%s\"", test->type);
    text_add(out, ">");
    if (test->state != SKIPPED) markup_add(out, message, strlen(message), true);
    text_printf(out, "</%s></testcase>\n", elements[test->state]);
}

static void count_tests(struct totals *totals, const struct test_suite *suite)
{
    totals->tests += suite->tests.count;
    LIST_EACH (test, suite->tests) {
        totals->counts[test->state]++;
        totals->wall_us += test->wall_us;
    }
}

static void add_totals(struct text *out, const struct totals *totals)
{
    text_printf(out,
                " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" time=\"%.6f\">\n",
                totals->tests, totals->counts[FAILED], totals->counts[ERRED],
                totals->counts[SKIPPED], (double)totals->wall_us / SECOND);
}

static void add_property(struct text *out, const char *name, const char *value)
{
    if (!value) return;
    add_named(out, "      <property", name);
    add_attribute(out, "value", value, strlen(value));
    text_add(out, "/>\n");
}

static const char *show_score(struct arena *arena, struct score score)
{
    return score.is_known ? str_format(arena, "%.14g", score.value) : NULL;
}

static void add_suite(struct text *out, const struct test_suite *suite)
{
    struct totals totals = {0};
    count_tests(&totals, suite);
    add_named(out, "  <testsuite", suite->name);
    add_totals(out, &totals);
    if (suite->run) {
        text_add(out, "    <properties>\n");
        add_property(out, "verdict", verdict_name(suite->run->verdict));
        add_property(out, "score", show_score(out->arena, suite->run->score));
        add_property(out, "relative_score", show_score(out->arena, suite->run->relative));
        add_property(out, "grade", show_score(out->arena, suite->run->grade));
        add_property(out, "caveat", suite->run->caveat);
        add_property(out, "host", suite->run->host);
        text_add(out, "    </properties>\n");
    }
    LIST_EACH (test, suite->tests) add_test(out, suite->name, test);
    if (suite->warnings && *suite->warnings) {
        text_add(out, "    <system-err>");
        markup_add(out, suite->warnings, strlen(suite->warnings), true);
        text_add(out, "</system-err>\n");
    }
    text_add(out, "  </testsuite>\n");
}

static struct test test_of_verdict(const char *name, enum verdict verdict, const char *message,
                                   bool failure_counts)
{
    enum state state = verdict_is_failure(verdict) && failure_counts ? FAILED : PASSED;
    if (verdict == VERDICT_JE) state = ERRED;
    if (verdict == VERDICT_SKIP) state = SKIPPED;
    return (struct test){name, verdict_name(verdict), message, state, 0};
}

static struct test_suite suite_of_run(struct arena *arena, const struct run *run, bool is_diff)
{
    struct test_suite suite = {.name = str_format(arena, "%s: %s", run->problem, run->solution),
                               .run = run};
    bool failure_counts = !is_diff && run_exit_status(run) != EXIT_AS_EXPECTED;
    bool has_own_failure = verdict_is_failure(run->verdict) && !run_count(run, run->verdict);
    if (run->verdict == VERDICT_SKIP && failure_counts && !run->expected)
        LIST_PUSH(arena, &suite.tests,
                  (struct test){"(solution)", "missing", run->message, FAILED, 0});
    else if (has_own_failure || !run->results.count)
        LIST_PUSH(arena, &suite.tests,
                  test_of_verdict("(solution)", run->verdict, run->message, failure_counts));
    if (run->expected)
        LIST_PUSH(arena, &suite.tests,
                  (struct test){str_format(arena, "(expected %s)", run->expected), "unexpected",
                                str_join(arena, run->surprises, "\n"),
                                run->surprises.count ? FAILED : PASSED, 0});
    LIST_EACH (result, run->results) {
        const char *message = explanation_text(arena, &result->explanation);
        struct test test = test_of_verdict(result->name, result->verdict, message, failure_counts);
        test.wall_us = result->outcome.wall_us;
        LIST_PUSH(arena, &suite.tests, test);
    }
    return suite;
}

static const char *or_empty(const char *string)
{
    return string ? string : "";
}

static struct test_suite suite_of_changes(struct arena *arena, const struct report *report)
{
    struct test_suite suite = {.name = "changes"};
    LIST_EACH (change, report->changes) {
        const char *kind = change_kind_names[change->kind];
        const char *name =
            str_format(arena, "%s: %s: %s (%s)", or_empty(change->problem),
                       or_empty(change->solution), or_empty(change->case_name), kind);
        const char *message =
            str_format(arena, "%s: %s -> %s\n%s", kind, or_empty(change->before),
                       or_empty(change->after), explanation_text(arena, &change->detail));
        LIST_PUSH(arena, &suite.tests,
                  (struct test){name, kind, message, change->is_regression ? FAILED : PASSED, 0});
    }
    if (!suite.tests.count) LIST_PUSH(arena, &suite.tests, (struct test){.name = "(no changes)"});
    return suite;
}

/* What is unproven counts as skipped. */
static struct test_suite suite_of_audit(struct arena *arena, const struct audit *audit)
{
    struct test_suite suite = {.name = str_format(arena, "%s: audit", audit->problem)};
    LIST_EACH (finding, audit->findings) {
        const char *line = audit_finding_line(arena, finding);
        const char *name = str_format(arena, "%zu. %s", suite.tests.count + 1, line);
        const char *message =
            str_format(arena, "%s\n%s", line, audit_evidence_text(arena, audit, finding));
        LIST_PUSH(arena, &suite.tests,
                  (struct test){name, audit_kind_names[finding->kind], message,
                                finding->is_weakness ? FAILED : SKIPPED, 0});
    }
    if (!audit_count_weaknesses(audit))
        LIST_PUSH(arena, &suite.tests, (struct test){.name = "(no weakness shown)"});
    return suite;
}

static struct test_suite suite_of_faults(struct arena *arena, struct strings faults)
{
    struct test_suite suite = {.name = "problems"};
    LIST_PUSH(arena, &suite.tests,
              (struct test){"(faults)", "JE", str_join(arena, faults, "\n"), ERRED, 0});
    return suite;
}

/* CI servers merge tests whose names are equal, as are those of the two sides of a diff. */
static void number_namesakes(struct arena *arena, struct test_suite *suites, size_t count)
{
    for (size_t i = count; i-- > 0;) {
        size_t earlier = 0;
        for (size_t j = 0; j < i; j++) earlier += str_equal(suites[i].name, suites[j].name);
        if (earlier) suites[i].name = str_format(arena, "%s (%zu)", suites[i].name, earlier + 1);
    }
}

void report_write_junit(struct text *out, const struct report *report)
{
    LOCAL_ARENA(arena);
    LIST(struct test_suite) suites = {0};
    LIST_EACH (run, report->runs)
        LIST_PUSH(&arena, &suites, suite_of_run(&arena, run, report->is_diff));
    if (report->is_diff) LIST_PUSH(&arena, &suites, suite_of_changes(&arena, report));
    LIST_EACH (audit, report->audits) LIST_PUSH(&arena, &suites, suite_of_audit(&arena, audit));
    if (report->faults.count) LIST_PUSH(&arena, &suites, suite_of_faults(&arena, report->faults));
    if (!suites.count && report->warnings.count)
        LIST_PUSH(&arena, &suites, (struct test_suite){.name = "problems"});
    LIST_EACH (suite, suites)
        suite->warnings =
            warnings_text(&arena, report, suite->run ? suite->run->problem : NULL, "\n");
    number_namesakes(&arena, suites.items, suites.count);

    struct totals totals = {0};
    LIST_EACH (suite, suites) count_tests(&totals, suite);
    text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\"");
    add_totals(out, &totals);
    LIST_EACH (suite, suites) add_suite(out, suite);
    text_add(out, "</testsuites>\n");
}
