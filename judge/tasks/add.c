/* Reads an input, runs the solution on it, settles the answer, and saves the case. */
#include "tasks/add.h"

#include "base/file.h"
#include "base/keyboard.h"
#include "base/path.h"
#include "base/scratch.h"
#include "cases/save.h"
#include "engine/suite.h"
#include "process/pool.h"
#include "tasks/open.h"
#include "tasks/test/shown.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

#define MAX_TEXT_BYTES (64 * MIB)
enum { TERMINAL_LINE_BYTES = 4096, PATIENCE_MS = 1000 };

struct adding {
    struct arena *arena;
    const struct add_task *task;
    struct problem problem;
    struct engine engine;
    struct source source;
    struct case_contents contents;
    struct bytes output; /* its data is NULL unless it can serve as the answer */
};

/* A terminal hands over a line at a time, and drops what does not fit in one. */
static bool read_stdin(struct arena *arena, const char *what, struct bytes *bytes,
                       struct error *error)
{
    bool is_typed = isatty(STDIN_FILENO), was_cut = false;
    if (is_typed)
        notice("paste the %s, and end it with Ctrl-D on a line of its own", what);
    else if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, PATIENCE_MS) == 0)
        notice("waiting for the %s on stdin", what);

    struct text text = {.arena = arena};
    for (char chunk[2 * TERMINAL_LINE_BYTES];;) {
        ssize_t length = read(STDIN_FILENO, chunk, sizeof chunk);
        if (length == 0) break;
        if (length < 0) return FAIL_ERRNO(error, "cannot read stdin");
        was_cut |= is_typed && length >= TERMINAL_LINE_BYTES;
        text_add_bytes(&text, chunk, (size_t)length);
        if ((int64_t)text.length > MAX_TEXT_BYTES)
            return FAIL(error, "the %s is longer than %s; copy its file among the cases instead",
                        what, show_size(MAX_TEXT_BYTES).text);
    }
    if (was_cut)
        return FAIL(error, "the terminal cuts a line at 4,095 bytes, so nothing was saved; put the "
                           "input in a file, and use `judge add < FILE`");
    if (is_typed && text.length && text.data[text.length - 1] != '\n') text_add(&text, "\n");
    *bytes = (struct bytes){text_string(&text), text.length};
    return true;
}

static bool needs_tools_to_run(const struct rules *rules)
{
    return rules->is_interactive || rules->interactor.path || rules->max_passes > 1;
}

static bool open_problem(struct adding *adding, struct error *error)
{
    const struct add_task *task = adding->task;
    const struct settings *settings = task->settings;
    struct problem *problem = &adding->problem;
    struct report unused = {0};
    struct open_request request = {OPEN_FOR_NEW_CASES, task->where, task->source,
                                   &settings->overrides};
    if (!settings_source(settings, task->source, &adding->source, error)) return false;
    if (!problem_open(adding->arena, &request, problem, &unused, error)) return false;
    if (task->accepts_output && problem->rules.interactor.path)
        return FAIL(error, "%s: is interactive, so it has no output to accept; leave out --accept",
                    problem->name);

    struct engine_options options = settings->engine;
    options.explains_passes = options.keeps_copies = true;
    options.only_answers = !task->answer && !needs_tools_to_run(&problem->rules);
    return engine_open(adding->arena, problem->name, &problem->rules, &options, &adding->engine,
                       error);
}

/* It takes the arguments of the last case, among which it is likeliest to be saved. */
static bool make_trial_case(const struct adding *adding, struct test_case *test_case,
                            struct error *error)
{
    struct arena *arena = adding->arena;
    const struct test_cases *cases = &adding->problem.cases;
    const char *folder = scratch_folder(arena, "add", error);
    if (!folder) return false;
    *test_case = (struct test_case){.name = "the new case",
                                    .input_path = path_join(arena, folder, "case.in"),
                                    .limits = adding->problem.limits};
    if (cases->count) {
        const struct test_case *last = &cases->items[cases->count - 1];
        test_case->args = last->args;
        test_case->checker_args = last->checker_args;
        test_case->points = last->points;
        test_case->score_contract = last->score_contract;
    }
    if (!file_write(test_case->input_path, adding->contents.input, WRITE_NEW, error)) return false;
    if (!adding->contents.answer.data) return true;
    test_case->answer_path = path_join(arena, folder, "case.ans");
    return file_write(test_case->answer_path, adding->contents.answer, WRITE_NEW, error);
}

/* A pass shows its output too. */
static void show_everything(const struct trial *trial, struct notes *notes)
{
    struct trial unanswered = *trial;
    if (trial->verdict == VERDICT_AC && !trial->transcript) unanswered.verdict = VERDICT_RAN;
    shown_whole(&unanswered, notes);
}

static bool try_solution(struct adding *adding, struct error *error)
{
    struct arena *arena = adding->arena;
    const struct engine *engine = &adding->engine;
    struct worker *worker = pool_main_worker();
    struct test_case test_case;
    if (!make_trial_case(adding, &test_case, error)) return false;
    struct judged_solution solution = {.source = adding->source};
    suite_build(&(struct suite){.problem = &adding->problem, .engine = engine}, arena, &solution,
                1);
    if (solution.build.status != BUILD_DONE) {
        notice("%s was not built, so it has no output to show:\n%s", adding->source.path,
               solution.build.message);
        return true;
    }
    struct result result =
        engine_judge(engine, worker, arena, &solution.build.program, &test_case, show_everything);
    adding->task->show(&result);
    if (verdict_is_failure(result.verdict) || engine->rules->interactor.path) return true;
    int output_fd = worker_solution_output(worker);
    adding->output = fd_read_at(arena, output_fd, 0, (size_t)larger(fd_size(output_fd), 0));
    return true;
}

static bool ask_for_answer(struct adding *adding, bool *is_dropped, struct error *error)
{
    const char *others = "t: type the answer, n: save with no answer, q: save nothing";
    int key =
        adding->output.data
            ? keyboard_ask(str_format(adding->arena, "y: accept this output, %s", others), "ytnq")
            : keyboard_ask(others, "tnq");
    *is_dropped = key == 'q';
    if (key == 'y') adding->contents.answer = adding->output;
    return key != 't' || read_stdin(adding->arena, "answer", &adding->contents.answer, error);
}

static struct save_location location_for(const struct adding *adding, bool has_answer)
{
    const struct add_task *task = adding->task;
    return save_location_for(adding->arena, &adding->problem, task->where, task->source,
                             has_answer);
}

/* Then the interactor has no use for one, though the format may demand the file. */
static bool has_only_blank_answers(struct arena *arena, const struct problem *problem)
{
    if (!problem->rules.interactor.path) return false;
    LIST_EACH (test_case, problem->cases) {
        if (!test_case->answer_path) continue;
        const char *head = file_read_head(arena, test_case->answer_path, KIB).data;
        if (head[strspn(head, " \t\r\n")]) return false;
    }
    return true;
}

static bool save(struct adding *adding, struct added_case *added, struct error *error)
{
    added->has_answer = adding->contents.answer.data != NULL;
    struct save_location location = location_for(adding, added->has_answer);
    added->needs_answer = location.is_apart && !location_for(adding, true).is_apart;
    if (added->needs_answer && has_only_blank_answers(adding->arena, &adding->problem)) {
        added->needs_answer = false;
        adding->contents.answer = bytes_of("");
        location = location_for(adding, true);
    }
    if (location.must_be_named) added->folder = location.folder;
    added->input_path = save_case(adding->arena, &location, "case", &adding->contents, error);
    return added->input_path != NULL;
}

bool task_add(struct arena *arena, const struct add_task *task, struct added_case *added,
              struct error *error)
{
    struct adding adding = {.arena = arena, .task = task};
    *added = (struct added_case){0};
    if (task->answer && task->accepts_output)
        return FAIL(error, "--answer and --accept each give the answer; leave one out");
    if (!open_problem(&adding, error)) return false;
    if (!read_stdin(arena, "input", &adding.contents.input, error)) return false;
    if (!adding.contents.input.length && !task->answer)
        return FAIL(error, "the input is empty, so nothing was saved; if that is meant, give the "
                           "answer with --answer");
    if (task->answer) {
        bool is_ended = !*task->answer || str_ends_with(task->answer, "\n");
        adding.contents.answer =
            bytes_of(str_format(arena, "%s%s", task->answer, is_ended ? "" : "\n"));
    }
    if (!try_solution(&adding, error)) return false;

    bool is_dropped = false;
    bool is_open = !task->answer && !task->accepts_output && !adding.problem.rules.interactor.path;
    if (task->accepts_output) adding.contents.answer = adding.output;
    if (is_open && keyboard_is_present() && !ask_for_answer(&adding, &is_dropped, error))
        return false;
    return is_dropped || save(&adding, added, error);
}
