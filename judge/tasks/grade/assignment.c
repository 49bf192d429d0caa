/* Has the work assessed in batches, each of which is kept as soon as it is done. */
#include "tasks/grade/assignment.h"

#include "base/hash.h"
#include "lang/language.h"
#include "process/pool.h"
#include "tasks/announce.h"
#include "tasks/grade/identity.h"
#include "tasks/grade/work.h"

enum { BATCH_FOR_EACH_WORKER = 4 };

struct works {
    struct work **items;
    size_t count, capacity;
};

static struct assess_request request_for(const struct course *course, struct assignment *assignment)
{
    const struct settings *settings = course->task->settings;
    struct assess_request request = {
        .problem = &assignment->problem,
        .rubric = &assignment->rubric,
        .reference = &assignment->reference,
        .engine = settings->engine,
        .takes_fingerprints = settings->takes_fingerprints,
        .diagnoses = !settings->no_diagnosis,
        .is_class = course->is_class,
        .is_for_students = course->is_class || course->task->feedback->gradescope,
    };
    request.engine.hidden = course->secrets.paths;
    return request;
}

/* Languages of one family start and run about as fast as each other. */
static const char *family_of(const char *language)
{
    if (strings_contain(STRINGS("c", "cpp", "rust", "go", "pascal", "executable"), language))
        return "native";
    if (strings_contain(STRINGS("python", "cpython", "pypy", "python2"), language)) return "python";
    return str_equal(language, "kotlin") ? "java" : language;
}

static void warn_of_unfair_ratios(const struct course *course, const struct assessment *assessment,
                                  const struct work *works, size_t count)
{
    const double *weights = assessment->request.rubric->weights;
    const char *reference = assessment->reference.build.program.language;
    struct diagnostics warnings = {.arena = course->arena};
    struct strings seen = {0};
    struct languages languages;
    struct error ignored;
    if (weights[SECTION_MEMORY] + weights[SECTION_TIMING] <= 0) return;
    if (!reference || !languages_load(&languages, &ignored)) return;
    for (const struct work *work = works; work < works + count; work++) {
        if (work->layout.status != LAYOUT_FOUND) continue;
        const struct language *language = language_of_file(languages, work->layout.main);
        if (!language || strings_contain(seen, language->name)) continue;
        strings_push(course->arena, &seen, language->name);
        if (str_equal(family_of(language->name), family_of(reference))) continue;
        diagnostics_warn(&warnings, NULL, 0,
                         "work in %s is held to the time and memory of a reference in %s, which is "
                         "unfair; give --ref in that language, or raise time_floor and "
                         "memory_floor under `grading`",
                         language->name, reference);
    }
    announce(course->arena, course->report, assessment->request.problem->name, &warnings);
}

static void add_run(const struct course *course, const struct assignment *assignment,
                    const struct work *work)
{
    const struct grade_task *task = course->task;
    struct run run = work->run;
    if (!course->is_class)
        settings_add_reruns(course->arena, task->settings, &run, task->path, assignment->where);
    run.submission = work->submission->name;
    run.hand_in = work->submission->hand_in;
    run.host = task->host;
    LIST_PUSH(course->arena, &course->report->runs, run);
}

/* A run also holds its student's paths, this machine's compiler, and what was asked to be shown. */
static uint64_t key_of(const struct assessment *assessment, const struct work *work)
{
    const struct assess_request *request = &assessment->request;
    if (!work->hash || !request->is_class) return 0;
    bool asked[] = {request->takes_fingerprints, request->diagnoses, request->engine.shows_diff};
    uint64_t key = hash_bytes(work->hash, asked, sizeof asked);
    key = hash_string(key, assessment->reference.run.toolchain);
    return hash_strings(key, STRINGS(request->problem->name, work->submission->shown_path));
}

static bool assess_pending(struct assessment *assessment, struct works pending,
                           struct progress *progress, struct error *error)
{
    size_t size = BATCH_FOR_EACH_WORKER * pool_size();
    for (size_t done = 0; done < pending.count; done += size) {
        struct work **batch = pending.items + done;
        size_t count = pending.count - done < size ? pending.count - done : size;
        if (!work_assess(assessment->arena, assessment, batch, count, error)) return false;
        for (size_t i = 0; i < count; i++)
            progress_keep(progress, key_of(assessment, batch[i]), &batch[i]->run);
    }
    return true;
}

bool assignment_grade(const struct course *course, struct assignment *assignment,
                      struct progress *progress, struct error *error)
{
    struct arena *arena = course->arena;
    struct assessment assessment = {.arena = arena, .request = request_for(course, assignment)};
    if (!assessment_open(&assessment, error)) return false;
    uint64_t terms = identity_of_terms(course, &assessment);

    size_t count = course->submissions.count;
    struct work *works = NEW_ARRAY(arena, struct work, count);
    struct works pending = {0};
    for (size_t i = 0; i < count; i++) {
        struct work *work = &works[i];
        work->submission = &course->submissions.items[i];
        work->layout = course_find_layout(arena, work->submission, &assignment->layout);
        if (work->layout.status != LAYOUT_FOUND) {
            work->run = work_run_without_program(arena, work, &assignment->problem);
            continue;
        }
        work->hash = identity_of_work(terms, work->submission);
        bool is_done =
            !course->task->only && progress_find(progress, key_of(&assessment, work), &work->run);
        if (!is_done) LIST_PUSH(arena, &pending, work);
    }
    warn_of_unfair_ratios(course, &assessment, works, count);
    if (!assess_pending(&assessment, pending, progress, error)) return false;
    for (size_t i = 0; i < count; i++) add_run(course, assignment, &works[i]);
    return true;
}
