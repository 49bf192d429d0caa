/* Names, saves and updates the record of a class. */
#include "tasks/grade/record.h"

#include "base/file.h"
#include "base/path.h"
#include "model/ranking.h"
#include "model/twins.h"
#include "report/recognise.h"
#include "report/writer.h"

const char *record_path(struct arena *arena, const char *folder)
{
    return path_display(arena, str_format(arena, "%s" RECORD_SUFFIX, path_real(arena, folder)));
}

void record_save(const char *folder, const struct report *report)
{
    LOCAL_ARENA(arena);
    struct text text = {.arena = &arena};
    struct error error;
    const char *path = record_path(&arena, folder);
    bool is_ours = report_is_of_form(file_read_head(&arena, path, RECOGNISE_BYTES), FORM_JSON);
    report_write_json(&text, report);
    if (!file_write(path, bytes_of(text_string(&text)), is_ours ? WRITE_REPLACE : WRITE_NEW,
                    &error))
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

static struct run *run_in(const struct report *record, const struct run *run)
{
    LIST_EACH (old, record->runs)
        if (str_equal(old->submission, run->submission) && str_equal(old->problem, run->problem))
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
