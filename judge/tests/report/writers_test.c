#include "model/rubric.h"
#include "report/writer.h"
#include "tests/test.h"

#include <expat.h>
#include <string.h>

static const char hostile[] = "=1+1,\"</script><b>&\x1b[2J\xff\r\n;@x";

static const char *written(void (*write)(struct text *, const struct report *), struct run run)
{
    struct report report = {0};
    struct text text = {.arena = test_arena};
    LIST_PUSH(test_arena, &report.runs, run);
    write(&text, &report);
    return text.data;
}

static struct run one_case_run(const char *name, enum verdict verdict)
{
    struct run run = {.problem = name, .solution = name, .verdict = verdict};
    LIST_PUSH(test_arena, &run.results,
              (struct result){.name = name,
                              .verdict = verdict,
                              .explanation.headline = name,
                              .outcome = {.cpu_us = 800, .wall_us = 1100, .peak_bytes = MIB}});
    return run;
}

TEST(junit_is_well_formed_whatever_the_names)
{
    const char *xml = written(report_write_junit, one_case_run(hostile, VERDICT_WA));
    XML_Parser parser = XML_ParserCreate(NULL);
    ck_assert_int_eq(XML_Parse(parser, xml, (int)strlen(xml), true), XML_STATUS_OK);
    XML_ParserFree(parser);
    ASSERT_CONTAINS(xml, "name=\"=1+1,&quot;&lt;/script&gt;&lt;b&gt;&amp;\\x1b[2J\\xff\\r\\n;@x\"");
    ASSERT_CONTAINS(xml, "tests=\"1\" failures=\"1\" errors=\"0\" skipped=\"0\" time=\"0.001100\"");
}

TEST(junit_fails_exactly_when_the_exit_status_does)
{
    struct run run = one_case_run("a", VERDICT_WA);
    run.expected = "WA";
    ASSERT_CONTAINS(written(report_write_junit, run), "tests=\"2\" failures=\"0\" errors=\"0\"");

    run = one_case_run("a", VERDICT_AC);
    run.expected = "WA";
    strings_push(test_arena, &run.surprises, "it passed");
    ASSERT_CONTAINS(written(report_write_junit, run), "<failure message=\"it passed\"");

    run = (struct run){.problem = "p", .solution = "s", .verdict = VERDICT_CE, .message = "no ;"};
    ASSERT_CONTAINS(written(report_write_junit, run), "<failure message=\"no ;\" type=\"CE\">");
    ASSERT_CONTAINS(written(report_write_junit, one_case_run("a", VERDICT_JE)), "errors=\"1\"");
}

TEST(a_fault_of_the_problem_is_an_error)
{
    struct report report = {.faults = STRINGS("sum: 1.in is invalid")};
    struct text xml = {.arena = test_arena}, json = xml;
    report_write_junit(&xml, &report);
    ASSERT_CONTAINS(xml.data, "<error message=\"sum: 1.in is invalid\"");

    struct report saved = {0};
    struct error error;
    report_write_json(&json, &report);
    ck_assert(report_read_json(test_arena, test_write("r.json", json.data), &saved, &error));
    ck_assert_int_eq(report_exit_status(&saved), EXIT_FAULT);
}

TEST(csv_holds_no_formula_and_no_stray_line)
{
    const char *csv = written(report_write_csv, one_case_run(hostile, VERDICT_WA));
    ck_assert(str_starts_with(csv, "\xef\xbb\xbfproblem,solution,case,verdict,cpu_ms,"));
    ASSERT_CONTAINS(csv, "\r\n\"'=1+1,\"\"</script><b>&\\x1b[2J\\xff\\r\\n;'@x\",\"'=1+1");
    ASSERT_CONTAINS(csv, ",\"WA\",0.8,1.1,1024,,");
    ck_assert_uint_eq(str_split(test_arena, csv, "\r\n").count, 2);
    ASSERT_CONTAINS(written(report_write_csv, one_case_run("  -1", VERDICT_AC)), "\"'  -1\"");
}

TEST(csv_of_an_assessment_has_a_row_for_each_submission)
{
    struct run run = one_case_run("a", VERDICT_AC);
    run.submission = "ada";
    run.grade = (struct score){true, 62.5};
    rubric_open(test_arena, &default_rubric, &run);
    run.sections.items[SECTION_STYLE].skipped = "missing";
    run.sections.items[SECTION_TIMING].passed = 1;
    run.sections.items[SECTION_TIMING].total = 3;
    ASSERT_CONTAINS(
        written(report_write_csv, run),
        "\r\n1,\"ada\",62.5,\"AC\",0,0,0,,0,0,33.33,\"\",,\"\",\"\",\"\",\"\",\"\"\r\n");
}
