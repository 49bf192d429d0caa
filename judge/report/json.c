/* The JSON report, which docs/reports.md describes field by field. It is written as a stream, a
 * case a line, so that it costs no more memory than its text and reads well in a diff. */
#include "base/escape.h"
#include "base/hash.h"
#include "report/explanation.h"
#include "report/writer.h"

#include <math.h>
#include <string.h>

/* Controls are escaped for terminals' sake, and `<` so that the text can stand in a page. */
static bool needs_escape(uint32_t code_point)
{
    return code_point < ' ' || (code_point >= 0x7f && code_point < 0xa0) || code_point == '"' ||
           code_point == '\\' || code_point == '<' ||
           (code_point >= 0x2028 && code_point <= 0x202e) ||
           (code_point >= 0x2066 && code_point <= 0x2069);
}

static void add_escape(struct text *out, uint32_t code_point)
{
    static const char *const names[] = {
        ['\t'] = "\\t", ['\n'] = "\\n", ['\r'] = "\\r", ['"'] = "\\\"", ['\\'] = "\\\\"};
    if (code_point < COUNT_OF(names) && names[code_point])
        text_add(out, names[code_point]);
    else
        text_printf(out, "\\u%04x", code_point);
}

/* JSON cannot hold a byte that is not UTF-8, so such a byte is spelled out as `\xff`. */
static void add_string(struct text *out, const char *string)
{
    const char *end = string + strlen(string), *unwritten = string;
    text_add(out, "\"");
    while (string < end) {
        uint32_t code_point = 0;
        size_t length = utf8_decode((struct bytes){string, (size_t)(end - string)}, &code_point);
        const char *next = string + (length ? length : 1);
        if (!length || needs_escape(code_point)) {
            text_add_bytes(out, unwritten, (size_t)(string - unwritten));
            length ? add_escape(out, code_point) : text_printf(out, "\\\\x%02x", code_point);
            unwritten = next;
        }
        string = next;
    }
    text_add(out, unwritten);
    text_add(out, "\"");
}

/* Adds `comma` unless this is the first member of its object or array, and then `start`. */
static void begin_member(struct text *out, const char *comma, const char *start)
{
    char last = out->data[out->length - 1];
    if (last != '{' && last != '[') text_add(out, comma);
    text_add(out, start);
}

static void put_key(struct text *out, const char *key, const char *value_start)
{
    begin_member(out, ", ", "\"");
    text_add(out, key);
    text_add(out, "\": ");
    text_add(out, value_start);
}

static void put_string(struct text *out, const char *key, const char *value)
{
    if (!value) return;
    put_key(out, key, "");
    add_string(out, value);
}

static void put_strings(struct text *out, const char *key, struct strings values)
{
    put_key(out, key, "[");
    LIST_EACH (value, values) {
        begin_member(out, ", ", "");
        add_string(out, *value);
    }
    text_add(out, "]");
}

static void put_integer(struct text *out, const char *key, int64_t value)
{
    put_key(out, key, "");
    text_printf(out, "%lld", (long long)value);
}

/* Fourteen digits hold every figure that was measured, and none of a sum's rounding. */
static void put_number(struct text *out, const char *key, double value)
{
    put_key(out, key, "");
    text_printf(out, "%.14g", value);
}

static void put_score(struct text *out, const char *key, struct score score)
{
    if (score.is_known && isfinite(score.value)) put_number(out, key, score.value);
}

static void put_time(struct text *out, const char *key, int64_t us)
{
    put_number(out, key, (double)us / MILLISECOND);
}

/* `inherited` is what a reader assumes where they are left out. */
static void put_limits(struct text *out, struct limits limits, struct limits inherited)
{
    bool are_inherited = limits.cpu_us == inherited.cpu_us &&
                         limits.memory_bytes == inherited.memory_bytes &&
                         limits.output_bytes == inherited.output_bytes &&
                         limits.memory_policy == inherited.memory_policy;
    if (are_inherited || !limits.cpu_us) return;
    put_key(out, "limits", "{");
    put_time(out, "cpu_ms", limits.cpu_us);
    put_number(out, "memory_kib", (double)limits.memory_bytes / KIB);
    put_number(out, "output_kib", (double)limits.output_bytes / KIB);
    put_string(out, "memory_policy", memory_policy_names[limits.memory_policy]);
    text_add(out, "}");
}

static void put_place(struct text *out, const char *file, int64_t line)
{
    put_string(out, "file", file);
    if (line) put_integer(out, "line", line);
}

static void put_notes(struct text *out, struct notes notes)
{
    put_key(out, "notes", "[");
    LIST_EACH (note, notes) {
        begin_member(out, ", ", "{");
        put_string(out, "kind", note_kind_names[note->kind]);
        put_place(out, note->file, note->line);
        if (note->share > 0) put_number(out, "share", note->share);
        put_string(out, "text", note->text);
        put_string(out, "code", note->code);
        put_string(out, "whole", note->whole);
        text_add(out, "}");
    }
    text_add(out, "]");
}

/* Whole, as text under `key`, and then in its parts. */
static void put_explanation(struct text *out, const char *key,
                            const struct explanation *explanation)
{
    LOCAL_ARENA(arena);
    put_string(out, key, explanation_text(&arena, explanation));
    if (explanation->is_from_text) return;
    put_string(out, "headline", explanation->headline);
    if (explanation->position.line) {
        put_key(out, "position", "{");
        put_integer(out, "line", explanation->position.line);
        if (explanation->position.token) put_integer(out, "token", explanation->position.token);
        text_add(out, "}");
    }
    if (explanation->notes.count) put_notes(out, explanation->notes);
}

static void put_marks(struct text *out, const struct result *result)
{
    if (result->feedback != FEEDBACK_FULL || feedback_of_case_name(result->name) != FEEDBACK_FULL)
        put_string(out, "feedback", feedback_names[result->feedback]);
    if (result->marks_lost > 0) put_number(out, "marks_lost", result->marks_lost);
    if (result->is_over_time) put_key(out, "over_time", "true");
    if (result->is_over_memory) put_key(out, "over_memory", "true");
}

static void add_result(struct text *out, const struct run *run, const struct result *result)
{
    begin_member(out, ",", "\n    {");
    put_string(out, "name", result->name);
    put_string(out, "verdict", verdict_name(result->verdict));
    put_score(out, "score", result->score);
    put_score(out, "best_score", result->best);
    put_time(out, "cpu_ms", result->outcome.cpu_us);
    put_time(out, "wall_ms", result->outcome.wall_us);
    put_integer(out, "memory_kib", (result->outcome.peak_bytes + KIB - 1) / KIB);
    put_explanation(out, "message", &result->explanation);
    if (result->costs.count) put_strings(out, "costs", result->costs);
    if (run->sections.count) put_marks(out, result);
    put_limits(out, result->limits, run->limits);
    if (result->case_hash) put_string(out, "case_hash", show_hash(result->case_hash).text);
    if (result->output_hash) put_string(out, "output_hash", show_hash(result->output_hash).text);
    put_string(out, "output", result->output);
    if (result->is_reused) put_key(out, "reused", "true");
    text_add(out, "}");
}

static void add_group(struct text *out, const struct group_result *group)
{
    begin_member(out, ",", "\n    {");
    put_string(out, "name", group->name);
    put_string(out, "verdict", verdict_name(group->verdict));
    put_score(out, "score", group->score);
    put_score(out, "max_score", group->max_score);
    text_add(out, "}");
}

static void add_section(struct text *out, const struct section *section)
{
    begin_member(out, ",", "\n    {");
    put_string(out, "name", section->name);
    put_number(out, "weight", section->weight);
    put_integer(out, "passed", section->passed);
    put_integer(out, "total", section->total);
    put_score(out, "share", section->share);
    put_string(out, "skipped", section->skipped);
    put_strings(out, "notes", section->notes);
    text_add(out, "}");
}

static void put_hand_in(struct text *out, const struct hand_in *hand_in)
{
    if (hand_in->is_late) put_key(out, "late", "true");
    if (!hand_in->system) return;
    put_string(out, "system", hand_in_system_names[hand_in->system]);
    put_string(out, "student_id", hand_in->id);
    put_string(out, "feedback_name", hand_in->feedback_name);
}

static void put_run_lists(struct text *out, const struct run *run)
{
    if (run->sections.count) {
        put_key(out, "sections", "[");
        LIST_EACH (section, run->sections) add_section(out, section);
        text_add(out, "]");
    }
    if (run->groups.count) {
        put_key(out, "groups", "[");
        LIST_EACH (group, run->groups) add_group(out, group);
        text_add(out, "]");
    }
    put_key(out, "cases", "[");
    LIST_EACH (result, run->results) add_result(out, run, result);
    text_add(out, "]");
}

static void add_run(struct text *out, const struct run *run)
{
    begin_member(out, ",", "\n  {");
    put_string(out, "problem", run->problem);
    put_string(out, "solution", run->solution);
    put_string(out, "verdict", verdict_name(run->verdict));
    put_string(out, "expected", run->expected);
    if (run->expected) put_strings(out, "surprises", run->surprises);
    put_score(out, "score", run->score);
    put_score(out, "max_score", run->max_score);
    put_score(out, "relative_score", run->relative);
    if (run->objective == OBJECTIVE_MIN)
        put_string(out, "objective", objective_names[run->objective]);
    put_string(out, "submission", run->submission);
    put_score(out, "grade", run->grade);
    put_hand_in(out, &run->hand_in);
    if (run->work_hash) put_string(out, "work_hash", show_hash(run->work_hash).text);
    if (run->likeness) put_string(out, "likeness", show_hash(run->likeness).text);
    put_string(out, "message", run->message);
    put_string(out, "caveat", run->caveat);
    put_string(out, "skip_cause", run->skip_cause);
    put_string(out, "warnings", run->warnings);
    put_string(out, "toolchain", run->toolchain);
    put_string(out, "host", run->host);
    put_limits(out, run->limits, (struct limits){0});
    put_run_lists(out, run);
    text_add(out, "}");
}

static void add_change(struct text *out, const struct change *change)
{
    begin_member(out, ",", "\n  {");
    put_string(out, "case", change->case_name ? change->case_name : "");
    put_string(out, "kind", change_kind_names[change->kind]);
    put_key(out, "regression", change->is_regression ? "true" : "false");
    put_string(out, "problem", change->problem);
    put_string(out, "solution", change->solution);
    put_string(out, "before", change->before);
    put_string(out, "after", change->after);
    if (!explanation_is_empty(&change->detail)) put_explanation(out, "detail", &change->detail);
    text_add(out, "}");
}

static void put_warnings(struct text *out, const struct report *report)
{
    put_key(out, "warnings", "[");
    LIST_EACH (warning, report->warnings) {
        begin_member(out, ",", "\n  {");
        put_string(out, "problem", warning->problem);
        put_place(out, warning->file, warning->line);
        put_string(out, "text", warning->text);
        text_add(out, "}");
    }
    text_add(out, "]");
}

static void put_calls(struct text *out, const struct report *report)
{
    put_key(out, "calls", "[");
    LIST_EACH (call, report->calls) {
        begin_member(out, ",", "\n  {");
        put_string(out, "command", call->command);
        put_string(out, "date", call->date);
        text_add(out, "}");
    }
    text_add(out, "]");
}

static void add_finding(struct text *out, const struct audit_finding *finding)
{
    begin_member(out, ",", "\n    {");
    put_string(out, "kind", audit_kind_names[finding->kind]);
    put_key(out, "weakness", finding->is_weakness ? "true" : "false");
    put_string(out, "text", finding->text);
    put_place(out, finding->file, finding->line);
    if (finding->last_line > finding->line) put_integer(out, "last_line", finding->last_line);
    put_string(out, "before", finding->before);
    put_string(out, "after", finding->after);
    if (finding->input) put_integer(out, "input", (int64_t)finding->input);
    if (finding->verdict) put_string(out, "verdict", verdict_name(finding->verdict));
    text_add(out, "}");
}

static void add_audit_input(struct text *out, const struct audit_input *input)
{
    begin_member(out, ",", "\n    {");
    put_string(out, "text", input->text);
    put_string(out, "answer", input->answer);
    put_integer(out, "bytes", input->bytes);
    put_string(out, "origin", input->origin);
    put_string(out, "saved", input->saved);
    text_add(out, "}");
}

static void add_audit_source(struct text *out, const struct audit_source *source)
{
    begin_member(out, ",", "\n    {");
    put_string(out, "file", source->file);
    put_string(out, "text", source->text);
    text_add(out, "}");
}

static void add_audit(struct text *out, const struct audit *audit)
{
    begin_member(out, ",", "\n  {");
    put_string(out, "problem", audit->problem);
    put_string(out, "solution", audit->solution);
    put_integer(out, "cases", audit->cases);
    put_integer(out, "inputs_tried", audit->inputs_tried);
    put_key(out, "mutants", "{");
    for (size_t kind = 0; kind < COUNT_KINDS; kind++)
        put_integer(out, audit_count_names[kind], audit->mutants[kind]);
    text_add(out, "}");
    put_strings(out, "notes", audit->notes);
    put_key(out, "findings", "[");
    LIST_EACH (finding, audit->findings) add_finding(out, finding);
    text_add(out, "]");
    put_key(out, "inputs", "[");
    LIST_EACH (input, audit->inputs) add_audit_input(out, input);
    text_add(out, "]");
    put_key(out, "sources", "[");
    LIST_EACH (source, audit->sources) add_audit_source(out, source);
    text_add(out, "]}");
}

void report_write_json(struct text *out, const struct report *report)
{
    text_add(out, "{");
    put_integer(out, "format", REPORT_FORMAT);
    if (report->notes.count) put_strings(out, "notes", report->notes);
    if (report->faults.count) put_strings(out, "faults", report->faults);
    if (report->warnings.count) put_warnings(out, report);
    put_key(out, "runs", "[");
    LIST_EACH (run, report->runs) add_run(out, run);
    text_add(out, "]");
    if (report->audits.count) {
        put_key(out, "audits", "[");
        LIST_EACH (audit, report->audits) add_audit(out, audit);
        text_add(out, "]");
    }
    if (report->is_diff) {
        put_key(out, "changes", "[");
        LIST_EACH (change, report->changes) add_change(out, change);
        text_add(out, "]");
    }
    if (report->calls.count) put_calls(out, report);
    text_add(out, "}\n");
}
