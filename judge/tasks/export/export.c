/* Takes a problem through the steps of an export. */
#include "tasks/export/export.h"

#include "base/path.h"
#include "base/scratch.h"
#include "tasks/export/description.h"
#include "tasks/export/groups.h"
#include "tasks/export/losses.h"
#include "tasks/export/pack.h"
#include "tasks/export/quoting.h"
#include "tasks/export/recheck.h"
#include "tasks/export/targets.h"
#include "tasks/export/tools.h"
#include "tasks/open.h"

static const char *target_names(struct arena *arena)
{
    return str_join(arena, targets_names(arena), ", ");
}

/* Returns the folder that holds the files, or NULL. */
static const char *stage(struct draft *draft)
{
    const char *parent = scratch_folder(draft->arena, "export", draft->error);
    if (!parent) return NULL;
    const char *folder = path_join(draft->arena, parent, draft->name);
    return pack_folder(draft->files, folder, draft->error) ? folder : NULL;
}

static bool make_draft(struct draft *draft, const struct settings *settings)
{
    bool is_scored = draft->problem->scoring.is_scored;
    if (is_scored && !tools_may_give_parts(draft, &draft->gives_parts)) return false;
    groups_flatten(draft);
    if (!losses_name(draft) || !description_choose_validators(draft)) return false;
    if (!recheck_judge_original(draft, settings)) return false;
    if (!draft->target->write(draft)) return false;
    return draft_sort_files(draft);
}

bool task_export(struct arena *arena, const struct export_task *task, struct export_result *result,
                 struct error *error)
{
    if (!task->target || !task->destination)
        return FAIL(error, "export needs --to FORMAT and -o FILE; the formats are %s",
                    target_names(arena));
    const struct target *target = targets_find(task->target);
    if (!target)
        return FAIL(error, "--to: `%.80s` is not one of: %s", task->target, target_names(arena));
    if (task->settings->language)
        return FAIL(error, "--language is for one source; a problem's own go by their suffixes");
    if (!pack_check_destination(task->destination, task->replaces, error)) return false;

    struct problem problem;
    struct report unused = {0};
    struct open_request request = {OPEN_TO_EXPORT, task->where, NULL, &task->settings->overrides};
    if (!problem_open(arena, &request, &problem, &unused, error)) return false;
    struct draft draft = {
        .arena = arena,
        .problem = &problem,
        .target = target,
        .name = quoting_short_name(arena, problem.name),
        .title = problem.title ? problem.title : problem.name,
        .error = error,
    };
    if (!make_draft(&draft, task->settings)) return false;

    struct recheck_result found = {0};
    const char *folder = stage(&draft);
    if (!folder || !recheck_package(&draft, task->settings, folder, &found)) return false;
    *result = (struct export_result){
        .target_title = target->title,
        .case_count = problem.cases.count,
        .compared_count = found.compared_count,
        .losses = draft.losses,
        .steps = draft.steps,
        .differences = found.differences,
    };
    if (result->differences.count && !task->allows_differences) return true;

    const char *top = target->has_top_folder ? draft.name : NULL;
    result->is_written = pack_deliver(draft.files, top, task->destination, task->replaces, error);
    return result->is_written;
}
