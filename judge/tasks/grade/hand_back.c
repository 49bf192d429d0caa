/* Joins the grades to the gradebook's rows, applies the late penalty, and writes the files. */
#include "tasks/grade/hand_back.h"

#include "base/file.h"
#include "report/gradescope.h"

#include <string.h>

static bool mark_named_as_late(const struct feedback_request *request, struct gradebook *book,
                               struct error *error)
{
    LIST_EACH (name, request->late_names) {
        bool is_found = false;
        LIST_EACH (student, book->students) {
            if (!hand_in_is_named(&student->hand_in, student->name, *name)) continue;
            is_found = student->hand_in.is_late = true;
        }
        if (!is_found) return FAIL(error, "--late %s: no submission has that name or ID", *name);
    }
    return true;
}

bool hand_back_open(struct arena *arena, const struct feedback_request *request,
                    const char *problem, struct gradebook *book, struct error *error)
{
    if (request->late_penalty > 100)
        return FAIL(error, "--late-penalty is a percentage of the grade, up to 100");
    if (!request->gradebook && (request->column || request->late_penalty > 0))
        return FAIL(error, "--column and --late-penalty are for a --gradebook; name one");
    if (!request->gradebook && !request->gradescope && request->scale > 0)
        return FAIL(error, "--scale is for --gradebook or --gradescope; name one");
    if (!mark_named_as_late(request, book, error)) return false;
    if (!request->gradebook) return true;

    book->path = request->gradebook;
    book->title = request->column;
    book->scale = request->scale;
    if (!gradebook_open(arena, book, problem, error)) return false;
    LIST_EACH (student, book->students)
        if (student->row) student->hand_in.is_late |= gradebook_says_late(book, student->row);
    return true;
}

bool hand_back_prepare(struct arena *arena, const struct feedback_request *request,
                       struct report *report, struct gradebook *book, struct error *error)
{
    struct ranking ranking = ranking_of(arena, report);
    LIST_EACH (standing, ranking.standings) {
        struct gradebook_student student = {.name = standing->name,
                                            .hand_in = standing_hand_in(standing)};
        LIST_PUSH(arena, &book->students, student);
    }
    if (!hand_back_open(arena, request, ranking.problems.items[0], book, error)) return false;
    LIST_EACH (student, book->students) {
        if (!student->hand_in.is_late) continue;
        LIST_EACH (run, report->runs)
            if (str_equal(run->submission, student->name)) run->hand_in.is_late = true;
    }
    return true;
}

static void tell_of(const char *what, struct strings names)
{
    LOCAL_ARENA(arena);
    if (names.count) notice("%s (%zu): %s", what, names.count, str_join(&arena, names, "; "));
}

/* After --only, the others' feedback is not written again, so it would tell of the old terms. */
static void warn_of_others_changed(const struct feedback_request *request,
                                   const struct gradebook *book, const char *path)
{
    LOCAL_ARENA(arena);
    struct table earlier;
    struct error ignored;
    if (!request->only.count || !table_read(&arena, path, &earlier, &ignored)) return;
    struct strings changed = {0};
    LIST_EACH (student, book->students) {
        if (!student->row || strings_contain(request->only, student->name)) continue;
        if (gradebook_differs(book, &earlier, student->row))
            strings_push(&arena, &changed, student->name);
    }
    if (changed.count)
        warning("%s: the grade of %s has changed, though they were not graded again; give the same "
                "--late-penalty, --late and --scale as before",
                path, str_join(&arena, changed, "; "));
}

bool hand_back_gradebook(const struct feedback_request *request, struct gradebook *book,
                         const struct ranking *ranking, const char *path, struct error *error)
{
    LOCAL_ARENA(arena);
    struct strings late = {0}, ungraded = {0}, rowless = {0};
    size_t filled = 0;
    for (size_t i = 0; i < book->students.count; i++) {
        const struct gradebook_student *student = &book->students.items[i];
        struct score grade = ranking->standings.items[i].grade;
        if (!student->row || !grade.is_known) {
            strings_push(&arena, student->row ? &ungraded : &rowless, student->name);
            continue;
        }
        double penalty = student->hand_in.is_late ? request->late_penalty : 0;
        if (student->hand_in.is_late) strings_push(&arena, &late, student->name);
        gradebook_set(&arena, book, student->row, grade.value * (100 - penalty) / 100);
        filled++;
    }
    warn_of_others_changed(request, book, path);
    if (!file_write(path, table_bytes(&arena, &book->table), WRITE_REPLACE, error)) return false;

    notice("wrote %s, with %zu grade%s out of %g under '%s'", path, filled, plural(filled),
           book->scale, book->title);
    const char *cost = str_format(&arena, "late, and %g%% off", request->late_penalty);
    tell_of(request->late_penalty > 0 ? cost : "late, with no --late-penalty", late);
    if (request->late_penalty > 0 && !late.count)
        warning("no work is marked as late; where the system's mark is not read, give --late NAME");
    tell_of("handed in nothing, so left as they were", gradebook_absent(&arena, book));
    tell_of("not graded, so left as they were", ungraded);
    tell_of("without a row in the gradebook", rowless);
    return true;
}

bool hand_back_gradescope(const struct feedback_request *request, const struct ranking *ranking,
                          struct error *error)
{
    LOCAL_ARENA(arena);
    const char *path = request->gradescope;
    if (ranking->standings.count != 1)
        return FAIL(error, "--gradescope is for one submission, and there are %zu",
                    ranking->standings.count);
    const char *earlier = file_read_head(&arena, path, 8 * MIB).data;
    if (*earlier && !request->may_replace && !strstr(earlier, "\"stdout_visibility\""))
        return FAIL(error, "%s: is there already; add --force to replace it", path);
    struct text text = {.arena = &arena};
    gradescope_write(&text, ranking, &ranking->standings.items[0],
                     request->scale > 0 ? request->scale : 100);
    return file_write(path, bytes_of(text_string(&text)), WRITE_REPLACE, error);
}
