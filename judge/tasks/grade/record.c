/* Names, saves and updates the record of a class. */
#include "tasks/grade/record.h"

#include "base/file.h"
#include "base/path.h"
#include "model/ranking.h"
#include "model/rubric.h"
#include "model/twins.h"
#include "report/recognise.h"
#include "report/writer.h"
#include "tasks/announce.h"

#include <string.h>

const char *record_path(struct arena *arena, const char *folder)
{
    return path_display(arena, str_format(arena, "%s" RECORD_SUFFIX, path_real(arena, folder)));
}

/* Its folder was moved or removed, and it may be all that is left of another class's results. */
static bool set_aside(const char *path, struct error *error)
{
    LOCAL_ARENA(arena);
    int stem = (int)(strlen(path) - strlen(RECORD_SUFFIX));
    const char *aside;
    int number = 1;
    do aside = str_format(&arena, "%.*s.earlier-%d" RECORD_SUFFIX, stem, path, number++);
    while (path_exists(aside));
    if (!file_copy(path, aside, WRITE_NEW, error)) return false;
    notice("kept the earlier %s as %s", path, aside);
    return true;
}

static bool write_record(const char *path, struct bytes json, bool may_replace, struct error *error)
{
    LOCAL_ARENA(arena);
    if (!path_exists(path)) return file_write(path, json, WRITE_NEW, error);
    if (!report_is_of_form(file_read_head(&arena, path, RECOGNISE_BYTES), FORM_JSON))
        return FAIL(error, "%s: is there already, and is no report, so it stays", path);
    if (!may_replace && !set_aside(path, error)) return false;
    return file_write(path, json, WRITE_REPLACE, error);
}

void record_save(const char *folder, const struct report *report, bool may_replace)
{
    LOCAL_ARENA(arena);
    struct text text = {.arena = &arena};
    struct error error;
    const char *path = record_path(&arena, folder);
    report_write_json(&text, report);
    if (write_record(path, bytes_of(text_string(&text)), may_replace, &error))
        notice("wrote %s, which is for you alone: it holds the hidden cases too", path);
    else
        warning("%s; --only needs that record", error.message);
}

const char *record_newest_folder(struct arena *arena)
{
    const char *newest = NULL;
    for (int number = 1;; number++) {
        const char *folder = number == 1 ? "grades" : str_format(arena, "grades-%d", number);
        if (!path_exists(folder)) return newest;
        if (path_exists(record_path(arena, folder))) newest = folder;
    }
}

/* A student's name changes when a namesake hands in, and the ID does not. */
static bool is_by(const struct run *run, const char *name, const struct hand_in *hand_in)
{
    if (run->hand_in.system && hand_in->system) return str_equal(run->hand_in.id, hand_in->id);
    return str_equal(run->submission, name);
}

static bool is_by_any(const struct run *run, struct submissions class)
{
    LIST_EACH (submission, class)
        if (is_by(run, submission->name, &submission->hand_in)) return true;
    return false;
}

bool record_is_of_class(const struct report *record, struct submissions class)
{
    size_t shared = 0;
    LIST_EACH (run, record->runs) shared += is_by_any(run, class);
    return 2 * shared >= record->runs.count;
}

static bool has_same_terms(const struct run *a, const struct run *b)
{
    if (a->results.count != b->results.count) return false;
    for (size_t i = 0; i < a->results.count; i++)
        if (!str_equal(a->results.items[i].name, b->results.items[i].name)) return false;
    LIST_EACH (section, a->sections) {
        const struct section *other = run_section(b, section->name);
        if (section->weight != (other ? other->weight : 0)) return false;
    }
    return true;
}

static void warn_of_other_terms(struct arena *arena, struct report *record, const struct run *run)
{
    if (!run->results.count || !run->grade.is_known) return;
    LIST_EACH (other, record->runs) {
        if (!other->results.count || !other->grade.is_known) continue;
        if (!str_equal(other->problem, run->problem) || has_same_terms(run, other)) continue;
        struct diagnostics warnings = {.arena = arena};
        diagnostics_warn(&warnings, NULL, 0,
                         "%s is now graded on other cases or weights than %s; to treat all alike, "
                         "grade the class without --only",
                         run->submission, other->submission);
        announce(arena, record, run->problem, &warnings);
        return;
    }
}

static struct run *run_in(const struct report *record, const struct run *run)
{
    LIST_EACH (old, record->runs)
        if (is_by(old, run->submission, &run->hand_in) && str_equal(old->problem, run->problem))
            return old;
    return NULL;
}

bool record_update(struct arena *arena, struct report record, struct report *report,
                   struct strings *changed, struct error *error)
{
    struct strings problems = ranking_of(arena, &record).problems;
    LIST_EACH (run, report->runs) {
        if (!strings_contain(problems, run->problem))
            return FAIL(error, "%s: the class was graded on %s; name its folder with --feedback",
                        run->problem, str_join(arena, problems, ", "));
        struct run *old = run_in(&record, run);
        if (!changed->count) strings_push(arena, changed, run->submission);
        if (old)
            *old = *run;
        else
            LIST_PUSH(arena, &record.runs, *run);
        warn_of_other_terms(arena, &record, run);
    }
    LIST_EACH (warning, report->warnings) report_add_warning(arena, &record, *warning);

    double *before = NEW_ARRAY(arena, double, record.runs.count);
    for (size_t i = 0; i < record.runs.count; i++) before[i] = record.runs.items[i].grade.value;
    twins_level(&record);
    for (size_t i = 0; i < record.runs.count; i++)
        if (record.runs.items[i].grade.value > before[i])
            strings_push(arena, changed, record.runs.items[i].submission);
    *report = record;
    return true;
}
