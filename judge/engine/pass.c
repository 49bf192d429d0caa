/* Runs a solution on its streams, on its files or against an interactor. */
#include "engine/pass.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "engine/copies.h"
#include "engine/kinds/managed.h"
#include "engine/kinds/outputs.h"
#include "engine/kinds/two_runs.h"
#include "engine/package_rules.h"
#include "process/interaction/interaction.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* A run whose memory is probed is slower, and must still get as far as the crash. */
enum { PROBE_TIME_FACTOR = 4, PROBE_EXTRA_US = 5 * SECOND };

enum { ENDLESS_LINES = 100 };

struct pass {
    struct trial *trial;
    const struct rules *rules;
    const struct output_check *check;
    struct launch launch;
    int64_t furnished_bytes; /* in its folder before it ran, where files count as output */
};

static void judge_outcome(const struct pass *pass)
{
    struct trial *trial = pass->trial;
    trial->outcome.expected_exit_code = trial->test_case->exit_status;
    int64_t file_bytes = package_rules_file_bytes(trial, pass->launch.folder);
    package_rules_limit_output(trial, file_bytes - pass->furnished_bytes);
    trial->verdict = verdict_of_outcome(&trial->outcome, &trial->limits);
}

static void conclude(struct trial *trial, struct check check)
{
    trial->check = check;
    trial->verdict = check.verdict;
}

static bool replace_output(struct worker *worker, int from)
{
    int output_fd = worker_solution_output(worker);
    if (ftruncate(output_fd, 0) != 0 || lseek(output_fd, 0, SEEK_SET) != 0) return false;
    return fd_copy(from, output_fd);
}

static bool append_output(struct worker *worker, int from)
{
    int output_fd = worker_solution_output(worker);
    return lseek(output_fd, 0, SEEK_END) >= 0 && fd_copy(from, output_fd);
}

static void reject_missing_file(struct trial *trial, const char *name)
{
    const char *aside =
        trial->outcome.output_bytes ? ", and what it printed on stdout does not count" : "";
    const char *message = str_format(trial->arena, "it wrote no file %s%s", name, aside);
    conclude(trial, (struct check){.verdict = VERDICT_WA, .message = message});
}

/* Puts the solution's output file in place of its stdout. A link could lead to the answer. */
static bool collect_output_file(const struct pass *pass, struct error *error)
{
    struct trial *trial = pass->trial;
    const char *path = path_join(trial->arena, pass->launch.folder, pass->rules->output_file);
    if (scratch_is_full()) return FAIL(error, "%s: the disk is full (TMPDIR chooses where)", path);

    struct stat status;
    bool keeps_stdout = trial->engine->options.keeps_streams;
    LOCAL_FD int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0 || fstat(fd, &status) != 0 || !S_ISREG(status.st_mode)) {
        if (trial->verdict == VERDICT_RAN && !keeps_stdout && !pass->rules->files_are_optional)
            reject_missing_file(trial, pass->rules->output_file);
        return true;
    }
    if (!keeps_stdout) trial->outcome.output_bytes = 0;
    trial->outcome.output_bytes += status.st_size;
    trial->verdict = verdict_of_outcome(&trial->outcome, &trial->limits);
    bool is_copied =
        keeps_stdout ? append_output(trial->worker, fd) : replace_output(trial->worker, fd);
    return is_copied || FAIL_ERRNO(error, "%s: cannot read it", path);
}

/* Of two runs, the first is checked only to make the input of the second. */
static bool checks_output(const struct trial *trial)
{
    if (two_runs_is_first(trial)) return trial->engine->rules->two_runs != TWO_RUNS_SHARING_FILE;
    return trial->output_use == OUTPUT_IS_CHECKED;
}

static bool run_batch(struct pass *pass, struct error *error)
{
    struct trial *trial = pass->trial;
    const struct rules *rules = pass->rules;
    struct launch *launch = &pass->launch;
    bool has_stdin = !rules->input_file || trial->engine->options.keeps_streams;
    has_stdin |= rules->files_are_optional;
    has_stdin &= !two_runs_has_no_input(trial);
    LOCAL_FD int input_fd = has_stdin ? file_open(pass->check->input_path, error) : -1;
    if (input_fd < 0 && has_stdin) return false;
    bool only_measures = launch->probes_memory && rules->max_passes <= 1;
    LOCAL_FD int spare_fd = only_measures ? fd_from_bytes((struct bytes){0}, error) : -1;
    launch->input_fd = input_fd;
    launch->output_fd = spare_fd;

    if (!worker_run(trial->worker, trial->arena, launch, &trial->outcome, error)) return false;
    judge_outcome(pass);
    if (only_measures) return true;
    if (rules->output_file && !collect_output_file(pass, error)) return false;
    if (trial->verdict != VERDICT_RAN || !checks_output(trial)) return true;

    conclude(trial, output_judge(pass->check, worker_solution_output(trial->worker)));
    trial->was_compared = !trial->engine->checkers.count && trial->test_case->answer_path;
    return true;
}

static bool interactor_rejects(const struct outcome *outcome, const void *request)
{
    LOCAL_ARENA(arena);
    return interactor_check(&arena, request, outcome).verdict != VERDICT_AC;
}

/* The checker's OK does not give back the points that the interactor withheld. */
static struct check with_least_points(struct check interactor, struct check checker)
{
    if (checker.verdict != VERDICT_AC || !interactor.points.is_known) return checker;
    bool gave_fewer = checker.points.is_known && checker.points.value < interactor.points.value;
    return gave_fewer ? checker : interactor;
}

/* The default comparison is not applied, as the answers of most interactive problems are no logs.
 */
static bool compares_log(const struct pass *pass)
{
    const struct comparison *comparison = &pass->rules->comparison;
    bool is_asked_for = comparison->is_stated || comparison->mode == COMPARE_STANDARD;
    return is_asked_for && pass->trial->test_case->answer_path;
}

static void check_log(const struct pass *pass, int log_fd)
{
    struct trial *trial = pass->trial;
    struct check check = output_judge(pass->check, log_fd);
    if (check.verdict == VERDICT_WA && !trial->engine->checkers.count)
        check.message = str_format(trial->arena, "in the interactor's log, %s", check.message);
    /* A comparer has no points of its own to put in place of the interactor's. */
    if (check.verdict == VERDICT_AC && !trial->engine->checkers.count) return;
    conclude(trial, with_least_points(trial->check, check));
}

/* With testlib, the interactor's OK only passes its log on to the checker, if there is one. */
static bool use_log(const struct pass *pass, const struct check_request *request,
                    struct error *error)
{
    struct trial *trial = pass->trial;
    if (two_runs_is_first(trial)) return true;
    bool has_log = protocol_has_log(request->protocol);
    bool is_answer = trial->output_use == OUTPUT_IS_ANSWER;
    bool is_checked = has_log && (trial->engine->checkers.count || compares_log(pass));
    if (!is_answer && !is_checked) return true;

    const char *log = interactor_log_path(trial->arena, request);
    if (!has_log || !path_exists(log)) log = trial->engine->empty_path;
    LOCAL_FD int log_fd = file_open(log, error);
    if (log_fd < 0) return false;
    if (is_answer)
        return replace_output(trial->worker, log_fd) ||
               FAIL_ERRNO(error, "%s: cannot read it", log);
    check_log(pass, log_fd);
    return true;
}

/* An interactor that hangs falls silent. This one was still answering when its time ran out. */
static bool has_outlasted_interactor(const struct interaction *interaction,
                                     const struct limits *limits)
{
    const struct dialogue *dialogue = &interaction->dialogue;
    const struct outcome *interactor = &interaction->interactor;
    if (verdict_of_outcome(interactor, limits) != VERDICT_TLE || !interactor->stop) return false;
    int64_t late_us = dialogue->start_us + interactor->wall_us / 4 * 3;
    bool was_long = dialogue->is_unrecorded || dialogue->lines >= ENDLESS_LINES;
    bool both_spoke_late =
        smaller(dialogue->solution.last_us, dialogue->interactor.last_us) > late_us;
    return interaction->interactor_was_first && was_long && both_spoke_late;
}

/* A run that a person is watching cannot be started anew. */
static enum relaying relaying_for(const struct trial *trial)
{
    const struct engine_options *options = &trial->engine->options;
    bool is_echoed = options->echoes_errors || options->echoes_output;
    if (trial->purpose == TRIAL_RECORDING) return RELAY_ALWAYS;
    if (trial->purpose == TRIAL_FIRST && is_echoed) return RELAY_ALWAYS;
    return trial->talks_at_length ? RELAY_NEVER : RELAY_IF_SHORT;
}

/* The first failure wins. An interactor that fails because its solution died is not at fault. */
static bool run_interactive(const struct pass *pass, struct error *error)
{
    struct trial *trial = pass->trial;
    struct check_request request = output_check_request(pass->check, &trial->engine->interactor);
    struct launch interactor = interactor_launch(trial->arena, &request);
    struct interaction interaction = {0};
    struct interaction_request talk = {&pass->launch, &interactor, interactor_rejects, &request,
                                       relaying_for(trial)};
    if (!interaction_run(trial->worker, trial->arena, &talk, &interaction, error)) return false;
    trial->was_broken_off = interaction.was_broken_off;
    if (trial->was_broken_off) return true;
    trial->transcript = interaction.transcript;
    trial->outcome = interaction.solution;
    trial->dialogue = interaction.dialogue;
    trial->is_endless = has_outlasted_interactor(&interaction, request.limits);
    if (trial->is_endless) {
        trial->outcome.stop = STOP_WALL;
        trial->verdict = VERDICT_TLE;
        return true;
    }
    judge_outcome(pass);

    struct check check = interactor_check(trial->arena, &request, &interaction.interactor);
    bool was_late = trial->outcome.cpu_us > trial->limits.cpu_us && check.verdict != VERDICT_JE;
    bool rejected_first =
        check.verdict != VERDICT_AC && interaction.interactor_was_first && !was_late;
    if (trial->verdict == VERDICT_RAN || rejected_first) conclude(trial, check);
    if (rejected_first) { /* whether it then ended, crashed or was stopped is down to scheduling */
        trial->outcome.stop = STOP_NONE;
        trial->outcome.signal = trial->outcome.exit_code = 0;
    }
    return trial->verdict != VERDICT_AC || use_log(pass, &request, error);
}

static bool run_solution(struct pass *pass, struct error *error)
{
    struct trial *trial = pass->trial;
    if (trial->program->outputs.count) return outputs_judge(trial, pass->check, error);
    if (pass->rules->communication.processes)
        return managed_run(trial, pass->check, &pass->launch, error);
    if (!two_runs_prepare(trial, pass->check, &pass->launch, error)) return false;
    return two_runs_has_interactor(trial) ? run_interactive(pass, error) : run_batch(pass, error);
}

static bool furnish_folder(struct pass *pass, struct error *error)
{
    const char *folder = pass->launch.folder, *files = pass->trial->test_case->files;
    if (!package_rules_furnish(pass->trial, folder, error)) return false;
    if (files && !folder_copy(files, folder, error)) return false;
    pass->furnished_bytes = package_rules_file_bytes(pass->trial, folder);
    if (!pass->rules->input_file) return true;
    const char *copy = path_join(pass->trial->arena, folder, pass->rules->input_file);
    return file_copy(pass->check->input_path, copy, WRITE_REPLACE, error);
}

static bool run_among_files(struct pass *pass, struct error *error)
{
    pass->launch.folder = scratch_folder(pass->trial->arena, "run", error);
    if (!pass->launch.folder) return false;
    bool has_run = furnish_folder(pass, error) && run_solution(pass, error);
    folder_remove(pass->launch.folder);
    return has_run;
}

static struct launch launch_for(const struct trial *trial)
{
    const struct engine *engine = trial->engine;
    struct launch launch = engine_launch(engine, trial->arena, trial->program, trial->test_case);
    launch.runs_alone = trial->purpose == TRIAL_ALONE;
    launch.probes_memory = trial->purpose == TRIAL_MEMORY_PROBE;
    if (launch.probes_memory)
        launch.limits.cpu_us = PROBE_TIME_FACTOR * launch.limits.cpu_us + PROBE_EXTRA_US;
    if (!trial_is_guarded(trial)) launch.confinement = NULL;
    if (trial->output_use == OUTPUT_IS_ANSWER && !engine->options.guards_answers)
        launch_allow_warm_start(&launch, trial->program);
    return launch;
}

bool pass_run(struct trial *trial, const struct output_check *check, struct error *error)
{
    const struct rules *rules = trial->engine->rules;
    struct pass pass = {trial, rules, check, .launch = launch_for(trial)};
    trial->limits = pass.launch.limits;
    trial->check = (struct check){.message = ""};
    trial->passes++;
    bool uses_files = rules->input_file || rules->output_file || trial->test_case->files;
    uses_files |= package_rules_need_folder(trial);
    copies_start(trial, &pass.launch);
    bool has_run = uses_files ? run_among_files(&pass, error) : run_solution(&pass, error);
    copies_finish(trial, &pass.launch);
    package_rules_seek_messages(trial, check->feedback_folder);
    return has_run;
}
