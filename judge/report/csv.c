/* CSV as spreadsheets want it: UTF-8 with a byte order mark, CRLF, and every text in quotes.
 * A row is a submission in an assessment, a change in a diff, a finding in an audit, and otherwise
 * a case. */
#include "base/escape.h"
#include "model/ranking.h"
#include "model/rubric.h"
#include "model/twins.h"
#include "report/assessment.h"
#include "report/explanation.h"
#include "report/warnings.h"
#include "report/writer.h"

#include <string.h>

enum { MAX_CELL_BYTES = 1000 };

static const struct run missing = {0};

/* Every cell ends with a comma, which end_row takes back. */
static void end_row(struct text *out)
{
    out->length--;
    text_add(out, "\r\n");
}

/* An apostrophe keeps a spreadsheet from taking text for a formula. One is needed after a
 * semicolon too, since some locales split there whatever the quotes say. */
static void add_text(struct text *out, const char *string)
{
    LOCAL_ARENA(arena);
    const char *line = string ? escape_line(&arena, string) : "";
    size_t length = utf8_prefix_length(line, MAX_CELL_BYTES);
    text_add(out, "\"");
    for (size_t i = 0; i < length; i++) {
        char first = i == 0 || line[i - 1] == ';' ? line[i + strspn(line + i, " \"")] : '\0';
        if (first && strchr("=+-@", first)) text_add(out, "'");
        if (line[i] == '"') text_add(out, "\"");
        text_add_bytes(out, line + i, 1);
    }
    text_add(out, line[length] ? "...\"," : "\",");
}

static void add_headline(struct text *out, const struct explanation *explanation)
{
    LOCAL_ARENA(arena);
    add_text(out, explanation_first_line(&arena, explanation));
}

/* The last cell of every row. */
static void end_with_warnings(struct text *out, const struct report *report, const char *problem)
{
    LOCAL_ARENA(arena);
    add_text(out, warnings_text(&arena, report, problem, " | "));
    end_row(out);
}

static void add_number(struct text *out, bool is_known, double value)
{
    if (is_known) text_printf(out, "%.14g", value);
    text_add(out, ",");
}

/* With no result, the row stands for a run that has no cases. */
static void add_case_row(struct text *out, const struct report *report, const struct run *run,
                         const struct result *result)
{
    LOCAL_ARENA(arena);
    struct result whole = {.verdict = run->verdict, .score = run->score};
    if (run->message && !result) whole.explanation = explanation_of_text(&arena, run->message);
    bool has_run = result && result->verdict != VERDICT_SKIP;
    if (!result) result = &whole;
    add_text(out, run->problem);
    add_text(out, run->solution);
    add_text(out, result->name);
    add_text(out, verdict_name(result->verdict));
    add_number(out, has_run, (double)result->outcome.cpu_us / MILLISECOND);
    add_number(out, has_run, (double)result->outcome.wall_us / MILLISECOND);
    add_number(out, has_run, (double)result->outcome.peak_bytes / KIB);
    add_number(out, result->score.is_known, result->score.value);
    add_headline(out, &result->explanation);
    add_text(out, verdict_name(run->verdict));
    add_text(out, run->expected);
    add_text(out, run->host);
    add_text(out, run->caveat);
    end_with_warnings(out, report, run->problem);
}

static bool has_run_of(const struct report *report, const char *problem)
{
    LIST_EACH (run, report->runs)
        if (!problem || str_equal(run->problem, problem)) return true;
    return false;
}

/* A row for each problem that has warnings, and no other row to hold them. */
static void add_lone_warnings(struct text *out, const struct report *report)
{
    LOCAL_ARENA(arena);
    struct strings problems = {0};
    LIST_EACH (warning, report->warnings) {
        if (has_run_of(report, warning->problem) || strings_contain(problems, warning->problem))
            continue;
        strings_push(&arena, &problems, warning->problem);
        add_text(out, warning->problem);
        text_add(out, ",,,,,,,,,,,,");
        end_with_warnings(out, report, warning->problem);
    }
}

static void add_cases(struct text *out, const struct report *report)
{
    text_add(out, "problem,solution,case,verdict,cpu_ms,wall_ms,memory_kib,score,message,"
                  "solution_verdict,expected,host,caveat,warnings\r\n");
    LIST_EACH (run, report->runs) {
        if (run_count(run, VERDICT_SKIP) == run->results.count)
            add_case_row(out, report, run, NULL);
        LIST_EACH (result, run->results) add_case_row(out, report, run, result);
    }
    add_lone_warnings(out, report);
}

static void add_changes(struct text *out, const struct report *report)
{
    text_add(out, "problem,solution,case,kind,regression,before,after,warnings\r\n");
    LIST_EACH (change, report->changes) {
        add_text(out, change->problem);
        add_text(out, change->solution);
        add_text(out, change->case_name);
        add_text(out, change_kind_names[change->kind]);
        add_text(out, change->is_regression ? "yes" : "no");
        add_text(out, change->before);
        add_text(out, change->after);
        end_with_warnings(out, report, change->problem);
    }
    if (report->changes.count || !report->warnings.count) return;
    text_add(out, ",,,,,,,"); /* a row for the warnings alone */
    end_with_warnings(out, report, NULL);
}

static void add_finding_row(struct text *out, const struct report *report,
                            const struct audit *audit, const struct audit_finding *finding)
{
    const struct audit_input *input = audit_input_of(audit, finding);
    add_text(out, audit->problem);
    add_text(out, audit_kind_names[finding->kind]);
    add_text(out, finding->is_weakness ? "yes" : "no");
    add_text(out, finding->file);
    add_number(out, finding->line > 0, (double)finding->line);
    add_text(out, finding->text);
    add_text(out, finding->before);
    add_text(out, finding->after);
    add_text(out, finding->verdict ? verdict_name(finding->verdict) : NULL);
    add_text(out, input ? input->saved : NULL);
    end_with_warnings(out, report, audit->problem);
}

static void add_findings(struct text *out, const struct report *report)
{
    text_add(out,
             "problem,kind,weakness,file,line,finding,before,after,verdict,saved,warnings\r\n");
    LIST_EACH (audit, report->audits) {
        LIST_EACH (finding, audit->findings) add_finding_row(out, report, audit, finding);
        if (audit->findings.count) continue;
        add_text(out, audit->problem);
        text_add(out, ",,,,,,,,,");
        end_with_warnings(out, report, audit->problem);
    }
}

static void add_assessment_heading(struct text *out, const struct ranking *ranking)
{
    LOCAL_ARENA(arena);
    text_add(out, "rank,submission,grade,");
    LIST_EACH (problem, ranking->problems) {
        const char *prefix = ranking->problems.count > 1 ? str_format(&arena, "%s ", *problem) : "";
        if (*prefix) add_text(out, str_format(&arena, "%sgrade", prefix));
        add_text(out, str_format(&arena, "%sverdict", prefix));
        for (size_t kind = 0; kind < SECTION_LEAKS; kind++)
            add_text(out, str_format(&arena, "%s%s %%", prefix, section_names[kind]));
        add_text(out, str_format(&arena, "%shost", prefix));
    }
    LIST_EACH (problem, ranking->problems) {
        const char *prefix = ranking->problems.count > 1 ? str_format(&arena, "%s ", *problem) : "";
        add_text(out, str_format(&arena, "%s%s %%", prefix, section_names[SECTION_LEAKS]));
        add_text(out, str_format(&arena, "%salike", prefix));
    }
    text_add(out, "student_id,late,not_graded,warnings,");
    end_row(out);
}

/* A percentage, because a spreadsheet reads "3/5" as a date. */
static void add_section(struct text *out, const struct run *run, enum section_kind kind)
{
    const struct section *section = run_section(run, section_names[kind]);
    bool is_known = section && !section->skipped;
    add_number(out, is_known, is_known ? grade_rounded(100 * section_share(section)) : 0);
}

/* These come after the columns of the first release, which scripts read by position. */
static void add_later_columns(struct text *out, const struct report *report,
                              const struct ranking *ranking, const struct standing *standing)
{
    LOCAL_ARENA(arena);
    for (size_t i = 0; i < ranking->problems.count; i++) {
        const struct run *run = standing->runs[i] ? standing->runs[i] : &missing;
        add_section(out, run, SECTION_LEAKS);
        add_text(out, str_join(&arena, twins_alike(&arena, report, run), ", "));
    }
    add_text(out, standing_hand_in(standing).id);
    add_text(out, standing_hand_in(standing).is_late ? "yes" : "");
    add_text(out, standing_why_ungraded(&arena, ranking, standing));
}

static void add_assessment(struct text *out, const struct run *run, bool with_grade)
{
    if (with_grade) add_number(out, run->grade.is_known, run->grade.value);
    add_text(out, verdict_name(run->verdict));
    for (enum section_kind kind = 0; kind < SECTION_LEAKS; kind++) add_section(out, run, kind);
    add_text(out, run->host);
}

static void add_standings(struct text *out, const struct report *report,
                          const struct ranking *ranking)
{
    add_assessment_heading(out, ranking);
    LIST_EACH (standing, ranking->standings) {
        add_number(out, standing->grade.is_known, (double)standing->rank);
        add_text(out, standing->name);
        add_number(out, standing->grade.is_known, standing->grade.value);
        for (size_t i = 0; i < ranking->problems.count; i++)
            add_assessment(out, standing->runs[i] ? standing->runs[i] : &missing,
                           ranking->problems.count > 1);
        add_later_columns(out, report, ranking, standing);
        end_with_warnings(out, report, NULL);
    }
}

void report_write_csv(struct text *out, const struct report *report)
{
    LOCAL_ARENA(arena);
    struct ranking ranking = ranking_of(&arena, report);
    text_add(out, "\xef\xbb\xbf");
    if (ranking.standings.count)
        add_standings(out, report, &ranking);
    else if (report->is_diff)
        add_changes(out, report);
    else if (report->audits.count && !report->runs.count)
        add_findings(out, report);
    else
        add_cases(out, report);
}
