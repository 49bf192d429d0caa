/* Gives a manager its case, and weighs its verdict against the way that the processes ended. */
#include "engine/kinds/managed.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "engine/checking/output_check.h"
#include "process/interaction/communication.h"

#include <unistd.h>

/* As on CMS, so that no solution can use up the manager's time within its own. */
static struct limits limits_of_manager(const struct trial *trial, struct limits limits)
{
    int64_t processes = (int64_t)trial->engine->rules->communication.processes;
    if (!trial->checker_cpu_us)
        limits.cpu_us = larger(limits.cpu_us, processes * (trial->limits.cpu_us + SECOND));
    return limits;
}

/* As on CMS, a process that fails loses the case whatever the manager says. But a manager that
 * broke down first may have caused that. */
static void conclude(struct trial *trial, const struct communication_outcome *outcome,
                     struct check said)
{
    trial->outcome = outcome->solution;
    trial->process = outcome->process;
    trial->transcript = "";
    trial->verdict = verdict_of_outcome(&trial->outcome, &trial->limits);
    bool broke_first = said.verdict == VERDICT_JE && outcome->manager_was_first;
    if (trial->verdict == VERDICT_RAN || (broke_first && trial->verdict != VERDICT_MLE)) {
        trial->check = said;
        trial->verdict = said.verdict;
    } else if (verdict_is_failure(said.verdict) && outcome->manager.stop != STOP_CANCELLED) {
        const char *when = outcome->manager_was_first ? "before that" : "at about the same time";
        trial->manager_remark =
            str_format(trial->arena, "from the manager, which ended %s: %s", when, said.message);
    }
}

/* Its stdout takes the place of the solution's, unless it broke down. */
static bool check_printed(struct trial *trial, const struct output_check *check,
                          const struct check_request *request, const struct outcome *manager,
                          struct check *said, struct error *error)
{
    if (verdict_of_outcome(manager, request->limits) != VERDICT_RAN) {
        *said = manager_check(trial->worker, trial->arena, request, manager);
        return worker_set_solution_output(trial->worker, -1, error);
    }
    if (!worker_set_solution_output(trial->worker, worker_tool_output(trial->worker), error))
        return false;
    *said = (struct check){.verdict = VERDICT_RAN, .message = ""};
    if (trial->output_use == OUTPUT_IS_CHECKED)
        *said = output_judge(check, worker_solution_output(trial->worker));
    return true;
}

static bool run_in(struct trial *trial, const struct output_check *check,
                   const struct launch *launch, const char *folder, struct error *error)
{
    struct arena *arena = trial->arena;
    struct check_request request = output_check_request(check, &trial->engine->interactor);
    struct limits limits = limits_of_manager(trial, check->limits);
    request.limits = &limits;
    LOCAL_FD int input_fd = file_open(request.input_path, error);
    if (input_fd < 0) return false;
    const char *named_input = path_join(arena, folder, "input.txt"); /* older managers open it */
    if (symlink(request.input_path, named_input) != 0)
        return FAIL_ERRNO(error, "%s: cannot write it for the manager", named_input);

    struct launch manager = launch_of_program(arena, request.program, (struct strings){0}, limits);
    manager.folder = folder;
    manager.input_fd = input_fd;
    struct communication_request parties = {&trial->engine->rules->communication, &manager, launch,
                                            folder};
    struct communication_outcome outcome;
    if (!communication_run(trial->worker, arena, &parties, &outcome, error)) return false;
    struct check said;
    if (parties.rules->manager_prints_output) {
        if (!check_printed(trial, check, &request, &outcome.manager, &said, error)) return false;
    } else {
        said = manager_check(trial->worker, arena, &request, &outcome.manager);
        /* What a process printed beside its FIFOs is no output, and no answer. */
        if (!worker_set_solution_output(trial->worker, -1, error)) return false;
    }
    conclude(trial, &outcome, said);
    return true;
}

bool managed_run(struct trial *trial, const struct output_check *check, const struct launch *launch,
                 struct error *error)
{
    const char *folder = scratch_folder(trial->arena, "manager", error);
    if (!folder) return false;
    bool has_run = run_in(trial, check, launch, folder, error);
    folder_remove(folder);
    return has_run;
}
