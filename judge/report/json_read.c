/* Reads a saved JSON report back. Fields that it does not know are passed over, so that later
 * versions can add some. The first fault is kept, and reading goes on harmlessly after it. */
#include "base/file.h"
#include "report/explanation.h"
#include "report/migration.h"
#include "report/writer.h"

#include <jansson.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define REPORT_MAX_BYTES (512 * MIB)
#define MAX_FIGURE 1e13 /* in any unit; times it by 1024, and it still fits an int64_t */

enum need { OPTIONAL, REQUIRED };

/* A value of the file, and the way to it. */
struct place {
    const json_t *value; /* NULL if it is missing */
    const struct place *parent;
    const char *key; /* in its parent, or NULL for an item of an array */
    size_t index;
    struct reader *reader;
};

struct reader {
    struct arena *arena;
    const char *fault;
};

/* As jq would name it: ".runs[2].cases[0].verdict". */
static const char *name_of(const struct place *place)
{
    if (!place->parent) return "";
    struct arena *arena = place->reader->arena;
    return place->key ? str_format(arena, "%s.%s", name_of(place->parent), place->key)
                      : str_format(arena, "%s[%zu]", name_of(place->parent), place->index);
}

/* Returns whether there is a value, and it is what was wanted. */
static bool check(const struct place *place, bool is_right, enum need need, const char *wanted)
{
    struct reader *reader = place->reader;
    if (!is_right && (place->value || need == REQUIRED) && !reader->fault)
        reader->fault = str_format(reader->arena, "%s %s %s", name_of(place),
                                   place->value ? "must be" : "is missing: it must be", wanted);
    return is_right;
}

static struct place field(const struct place *object, const char *key)
{
    const json_t *value = json_object_get(object->value, key);
    return (struct place){json_is_null(value) ? NULL : value, object, key, 0, object->reader};
}

/* The first item of an array; follow it with next_item while it has a value. */
static struct place first_item(const struct place *array, enum need need)
{
    check(array, json_is_array(array->value), need, "an array");
    return (struct place){json_array_get(array->value, 0), array, NULL, 0, array->reader};
}

static void next_item(struct place *item)
{
    item->value = item->reader->fault ? NULL : json_array_get(item->parent->value, ++item->index);
}

static const char *string_at(struct place place, enum need need)
{
    if (!check(&place, json_is_string(place.value), need, "a string")) return NULL;
    return str_copy(place.reader->arena, json_string_value(place.value));
}

static const char *get_string(const struct place *object, const char *key)
{
    return string_at(field(object, key), OPTIONAL);
}

/* Never NULL. */
static const char *get_text(const struct place *object, const char *key, enum need need)
{
    const char *string = string_at(field(object, key), need);
    return string ? string : "";
}

static struct strings get_strings(const struct place *object, const char *key)
{
    struct strings strings = {0};
    struct place array = field(object, key);
    for (struct place item = first_item(&array, OPTIONAL); item.value; next_item(&item))
        strings_push(object->reader->arena, &strings, string_at(item, REQUIRED));
    return strings;
}

static struct score get_score(const struct place *object, const char *key)
{
    struct place place = field(object, key);
    bool is_known = check(&place, json_is_number(place.value), OPTIONAL, "a number");
    return (struct score){is_known, json_number_value(place.value)};
}

static double get_figure(const struct place *object, const char *key)
{
    struct place place = field(object, key);
    double value = json_number_value(place.value);
    bool is_right = json_is_number(place.value) && value >= 0 && value <= MAX_FIGURE;
    return check(&place, is_right, REQUIRED, "a number from 0 to 1e13") ? value : 0;
}

static int64_t get_amount(const struct place *object, const char *key, int64_t unit)
{
    return llround(get_figure(object, key) * (double)unit);
}

static bool get_flag(const struct place *object, const char *key)
{
    struct place place = field(object, key);
    check(&place, json_is_boolean(place.value), REQUIRED, "true or false");
    return json_is_true(place.value);
}

static uint64_t get_hash(const struct place *object, const char *key)
{
    struct place place = field(object, key);
    const char *text = json_string_value(place.value);
    bool is_right = text && strspn(text, "0123456789abcdef") == 16 && !text[16];
    check(&place, is_right, OPTIONAL, "16 hex digits");
    return is_right ? strtoull(text, NULL, 16) : 0;
}

static enum verdict get_verdict(const struct place *object)
{
    struct place place = field(object, "verdict");
    enum verdict verdict = VERDICT_SKIP;
    const char *name = json_string_value(place.value);
    check(&place, name && verdict_parse(name, &verdict), REQUIRED, "a verdict, such as \"AC\"");
    return verdict;
}

static unsigned get_choice(const struct place *object, const char *key, const char *const *names)
{
    struct place place = field(object, key);
    struct text wanted = {.arena = object->reader->arena};
    for (unsigned i = 0; names[i]; i++)
        if (str_equal(json_string_value(place.value), names[i])) return i;
    for (size_t i = 0; names[i]; i++) text_printf(&wanted, "%s\"%s\"", i ? " or " : "", names[i]);
    check(&place, false, REQUIRED, text_string(&wanted));
    return 0;
}

static struct limits get_limits(const struct place *object, struct limits inherited)
{
    struct place place = field(object, "limits");
    if (!place.value) return inherited;
    return (struct limits){
        .cpu_us = get_amount(&place, "cpu_ms", MILLISECOND),
        .memory_bytes = get_amount(&place, "memory_kib", KIB),
        .output_bytes = get_amount(&place, "output_kib", KIB),
        .memory_policy = get_choice(&place, "memory_policy", memory_policy_names),
    };
}

static int64_t get_count(const struct place *object, const char *key)
{
    return field(object, key).value ? get_amount(object, key, 1) : 0;
}

/* A kind that a later version added is shown as it is. */
static struct note read_note(const struct place *place)
{
    struct note note = {
        .text = get_text(place, "text", REQUIRED),
        .file = get_string(place, "file"),
        .line = get_count(place, "line"),
        .share = get_score(place, "share").value,
        .code = get_string(place, "code"),
        .whole = get_string(place, "whole"),
    };
    const char *name = get_text(place, "kind", REQUIRED);
    for (enum note_kind kind = 0; kind < NOTE_KIND_COUNT; kind++)
        if (str_equal(name, note_kind_names[kind])) note.kind = kind;
    return note;
}

/* Empty if the object holds it only as text. */
static struct explanation get_explanation(const struct place *object)
{
    struct place position = field(object, "position"), notes = field(object, "notes");
    struct explanation explanation = {
        .headline = get_string(object, "headline"),
        .position = {get_count(&position, "line"), get_count(&position, "token")},
    };
    for (struct place item = first_item(&notes, OPTIONAL); item.value; next_item(&item))
        LIST_PUSH(object->reader->arena, &explanation.notes, read_note(&item));
    return explanation;
}

static bool get_optional_flag(const struct place *object, const char *key)
{
    return field(object, key).value && get_flag(object, key);
}

/* With none saved, as by the first release, a case goes by its group's name. */
static enum feedback get_feedback(const struct place *result)
{
    if (field(result, "feedback").value) return get_choice(result, "feedback", feedback_names);
    return feedback_of_case_name(get_text(result, "name", REQUIRED));
}

static struct result read_result(const struct place *place, const struct run *run)
{
    struct result result = {
        .name = get_text(place, "name", REQUIRED),
        .verdict = get_verdict(place),
        .score = get_score(place, "score"),
        .best = get_score(place, "best_score"),
        .outcome = {.cpu_us = get_amount(place, "cpu_ms", MILLISECOND),
                    .wall_us = get_amount(place, "wall_ms", MILLISECOND),
                    .peak_bytes = get_amount(place, "memory_kib", KIB)},
        .limits = get_limits(place, run->limits),
        .explanation = get_explanation(place),
        .costs = get_strings(place, "costs"),
        .is_over_time = get_optional_flag(place, "over_time"),
        .is_over_memory = get_optional_flag(place, "over_memory"),
        .marks_lost = get_score(place, "marks_lost").value,
        .feedback = get_feedback(place),
        .case_hash = get_hash(place, "case_hash"),
        .output_hash = get_hash(place, "output_hash"),
        .output = get_string(place, "output"),
        .is_reused = field(place, "reused").value && get_flag(place, "reused"),
    };
    migrate_result(place->reader->arena, &result, get_text(place, "message", OPTIONAL));
    return result;
}

static struct group_result read_group(const struct place *place)
{
    return (struct group_result){
        .name = get_text(place, "name", REQUIRED),
        .verdict = get_verdict(place),
        .score = get_score(place, "score"),
        .max_score = get_score(place, "max_score"),
    };
}

static struct section read_section(const struct place *place)
{
    return (struct section){
        .name = get_text(place, "name", REQUIRED),
        .weight = get_figure(place, "weight"),
        .passed = get_amount(place, "passed", 1),
        .total = get_amount(place, "total", 1),
        .share = get_score(place, "share"),
        .skipped = get_string(place, "skipped"),
        .notes = get_strings(place, "notes"),
    };
}

static struct hand_in get_hand_in(const struct place *run)
{
    struct hand_in hand_in = {.is_late = get_optional_flag(run, "late")};
    if (!field(run, "system").value) return hand_in;
    hand_in.system = get_choice(run, "system", hand_in_system_names);
    hand_in.id = get_text(run, "student_id", REQUIRED);
    hand_in.feedback_name = get_string(run, "feedback_name");
    return hand_in;
}

static struct run read_run(struct arena *arena, const struct place *place)
{
    struct run run = {
        .problem = get_text(place, "problem", REQUIRED),
        .solution = get_text(place, "solution", REQUIRED),
        .toolchain = get_string(place, "toolchain"),
        .host = get_string(place, "host"),
        .verdict = get_verdict(place),
        .message = get_string(place, "message"),
        .caveat = get_string(place, "caveat"),
        .skip_cause = get_string(place, "skip_cause"),
        .warnings = get_string(place, "warnings"),
        .limits = get_limits(place, (struct limits){0}),
        .score = get_score(place, "score"),
        .max_score = get_score(place, "max_score"),
        .expected = get_string(place, "expected"),
        .surprises = get_strings(place, "surprises"),
        .submission = get_string(place, "submission"),
        .relative = get_score(place, "relative_score"),
        .grade = get_score(place, "grade"),
        .hand_in = get_hand_in(place),
        .work_hash = get_hash(place, "work_hash"),
        .likeness = get_hash(place, "likeness"),
    };
    if (field(place, "objective").value)
        run.objective = get_choice(place, "objective", objective_names);
    struct place cases = field(place, "cases");
    for (struct place item = first_item(&cases, REQUIRED); item.value; next_item(&item))
        LIST_PUSH(arena, &run.results, read_result(&item, &run));
    struct place groups = field(place, "groups");
    for (struct place item = first_item(&groups, OPTIONAL); item.value; next_item(&item))
        LIST_PUSH(arena, &run.groups, read_group(&item));
    struct place sections = field(place, "sections");
    for (struct place item = first_item(&sections, OPTIONAL); item.value; next_item(&item))
        LIST_PUSH(arena, &run.sections, read_section(&item));
    migrate_run(arena, &run, field(place, "surprises").value != NULL);
    return run;
}

static struct change read_change(const struct place *place)
{
    struct change change = {
        .problem = get_text(place, "problem", OPTIONAL),
        .solution = get_text(place, "solution", OPTIONAL),
        .case_name = get_text(place, "case", REQUIRED),
        .kind = get_choice(place, "kind", change_kind_names),
        .is_regression = get_flag(place, "regression"),
        .before = get_text(place, "before", OPTIONAL),
        .after = get_text(place, "after", OPTIONAL),
        .detail = get_explanation(place),
    };
    migrate_change(place->reader->arena, &change, get_text(place, "detail", OPTIONAL));
    return change;
}

static struct diagnostic read_warning(const struct place *place)
{
    return (struct diagnostic){
        .kind = DIAGNOSTIC_WARNING,
        .problem = get_string(place, "problem"),
        .file = get_string(place, "file"),
        .line = (int)smaller(get_count(place, "line"), INT_MAX),
        .text = get_text(place, "text", REQUIRED),
    };
}

static struct call read_call(const struct place *place)
{
    return (struct call){get_text(place, "command", REQUIRED), get_text(place, "date", REQUIRED)};
}

static struct audit_finding read_finding(const struct place *place)
{
    return (struct audit_finding){
        .kind = get_choice(place, "kind", audit_kind_names),
        .is_weakness = get_flag(place, "weakness"),
        .text = get_text(place, "text", REQUIRED),
        .file = get_string(place, "file"),
        .line = get_count(place, "line"),
        .last_line = get_count(place, "last_line"),
        .before = get_string(place, "before"),
        .after = get_string(place, "after"),
        .input = (size_t)get_count(place, "input"),
        .verdict = field(place, "verdict").value ? get_verdict(place) : VERDICT_SKIP,
    };
}

static struct audit_input read_audit_input(const struct place *place)
{
    return (struct audit_input){
        .text = get_text(place, "text", OPTIONAL),
        .answer = get_text(place, "answer", OPTIONAL),
        .bytes = get_count(place, "bytes"),
        .origin = get_text(place, "origin", OPTIONAL),
        .saved = get_string(place, "saved"),
    };
}

static struct audit read_audit(struct arena *arena, const struct place *place)
{
    struct audit audit = {
        .problem = get_text(place, "problem", REQUIRED),
        .solution = get_string(place, "solution"),
        .cases = get_count(place, "cases"),
        .inputs_tried = get_count(place, "inputs_tried"),
        .notes = get_strings(place, "notes"),
    };
    struct place mutants = field(place, "mutants"), findings = field(place, "findings");
    struct place inputs = field(place, "inputs"), sources = field(place, "sources");
    for (size_t kind = 0; kind < COUNT_KINDS; kind++)
        audit.mutants[kind] = get_count(&mutants, audit_count_names[kind]);
    for (struct place item = first_item(&findings, REQUIRED); item.value; next_item(&item))
        LIST_PUSH(arena, &audit.findings, read_finding(&item));
    for (struct place item = first_item(&inputs, OPTIONAL); item.value; next_item(&item))
        LIST_PUSH(arena, &audit.inputs, read_audit_input(&item));
    for (struct place item = first_item(&sources, OPTIONAL); item.value; next_item(&item))
        LIST_PUSH(arena, &audit.sources,
                  (struct audit_source){get_text(&item, "file", REQUIRED),
                                        get_text(&item, "text", OPTIONAL)});
    return audit;
}

static void read_report(struct arena *arena, const struct place *root, struct report *report)
{
    struct place runs = field(root, "runs");
    for (struct place item = first_item(&runs, REQUIRED); item.value; next_item(&item))
        LIST_PUSH(arena, &report->runs, read_run(arena, &item));
    struct place changes = field(root, "changes");
    for (struct place item = first_item(&changes, OPTIONAL); item.value; next_item(&item))
        LIST_PUSH(arena, &report->changes, read_change(&item));
    struct place audits = field(root, "audits");
    for (struct place item = first_item(&audits, OPTIONAL); item.value; next_item(&item))
        LIST_PUSH(arena, &report->audits, read_audit(arena, &item));
    struct place warnings = field(root, "warnings");
    for (struct place item = first_item(&warnings, OPTIONAL); item.value; next_item(&item))
        report_add_warning(arena, report, read_warning(&item));
    struct place calls = field(root, "calls");
    for (struct place item = first_item(&calls, OPTIONAL); item.value; next_item(&item))
        LIST_PUSH(arena, &report->calls, read_call(&item));
    report->is_diff |= changes.value != NULL;
    strings_extend(arena, &report->faults, get_strings(root, "faults"));
    struct strings notes = get_strings(root, "notes");
    LIST_EACH (note, notes)
        if (*note && !strings_contain(report->notes, *note))
            strings_push(arena, &report->notes, *note);
}

static bool check_format(const char *path, const json_t *root, struct error *error)
{
    double format = json_number_value(json_object_get(root, "format"));
    if (format > REPORT_FORMAT)
        return FAIL(error,
                    "%s: is a report in format %g, and this judge reads up to format %d; "
                    "upgrade the judge to open it",
                    path, format, REPORT_FORMAT);
    return format >= 1 ||
           FAIL(error, "%s: is not a report, for it has no \"format\" number; --json saves one",
                path);
}

/* A tree takes 200 bytes or more for each object, so a file of little else must not become one. */
static bool is_too_dense(struct bytes text)
{
    enum { LEAST_BYTES_PER_OBJECT = 16, LEAST_BYTES_PER_VALUE = 6, SLACK = 10000 };
    size_t objects = 0, values = 0;
    bool is_in_string = false;
    for (size_t i = 0; i < text.length; i++) {
        char byte = text.data[i];
        if (byte == '"') is_in_string = !is_in_string;
        if (is_in_string) {
            i += byte == '\\';
        } else {
            objects += byte == '{' || byte == '[';
            values += byte == ',';
        }
    }
    return objects > text.length / LEAST_BYTES_PER_OBJECT + SLACK ||
           values > text.length / LEAST_BYTES_PER_VALUE + SLACK;
}

static json_t *parse(const char *path, struct error *error)
{
    LOCAL_ARENA(arena);
    struct bytes text;
    if (!file_read(&arena, path, REPORT_MAX_BYTES, &text, error)) return NULL;
    text = bytes_skip_bom(text);
    if (is_too_dense(text)) {
        error_set(
            error,
            "%s: holds far more values than a report of its size can; save it again with --json",
            path);
        return NULL;
    }
    json_error_t fault;
    json_t *root = json_loadb(text.data, text.length,
                              JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
    if (root) return root;
    if (memchr(text.data, '\0', (size_t)smaller((int64_t)text.length, 4)))
        error_set(error,
                  "%s: is UTF-16 or binary, where a report is JSON in UTF-8; save one with "
                  "--json FILE",
                  path);
    else
        error_set(error, "%s:%d: is not a whole JSON report (%s); save it again with --json", path,
                  fault.line, fault.text);
    return NULL;
}

bool report_read_json(struct arena *arena, const char *path, struct report *report,
                      struct error *error)
{
    json_auto_t *root = parse(path, error);
    if (!root || !check_format(path, root, error)) return false;
    struct reader reader = {.arena = arena};
    struct report merged = *report;
    read_report(arena, &(struct place){.value = root, .reader = &reader}, &merged);
    if (reader.fault)
        return FAIL(error, "%s: is damaged: %s; save it again with --json", path, reader.fault);
    *report = merged;
    return true;
}
