/* Turns the options of comparing into keys, and writes them into the problem's file. */
#include "tasks/remember.h"

#include "base/path.h"
#include "base/syntax/document_edit.h"
#include "checker/compare_rules.h"
#include "package/package.h"
#include "package/remembered.h"
#include "tasks/overrides.h"

static const char new_file[] = "# Written by `judge test --remember`. Remove it to forget.\n";

static struct document_changes changes_for(struct arena *arena, const struct comparison *comparison,
                                           bool has_mode)
{
    struct document_changes changes = {0};
    const char *tolerance = str_format(arena, "%.15g", comparison->tolerance);
    if (has_mode)
        LIST_PUSH(arena, &changes,
                  (struct document_change){"compare", compare_mode_names[comparison->mode]});
    if (comparison->ignore_case)
        LIST_PUSH(arena, &changes, (struct document_change){"ignore_case", "true"});
    if (comparison->has_tolerance)
        LIST_PUSH(arena, &changes, (struct document_change){"tolerance", tolerance});
    return changes;
}

/* Nothing is kept that would make every later call fail. */
static bool apply_options(struct arena *arena, const struct overrides *overrides,
                          struct problem *problem, struct error *error)
{
    struct compare_rules unused;
    if (!overrides_apply(arena, overrides, problem, error)) return false;
    return compare_rules_make(&problem->rules.comparison, (struct strings){0}, &unused, error);
}

bool task_remember(struct arena *arena, const struct settings *settings, const char *source,
                   const char *where, struct error *error)
{
    const struct overrides *given = &settings->overrides;
    struct document_changes changes = changes_for(arena, &given->comparison, given->has_mode);
    if (!changes.count)
        return FAIL(error,
                    "--remember keeps --tolerance, --ignore-case and --compare; give one of them");

    struct source unused;
    struct problem problem;
    if (!settings_source(settings, source, &unused, error)) return false;
    if (!package_load(arena, where, source, PACKAGE_WITH_CASES, &problem, error)) return false;
    const char *path = remembered_path(arena, where, source, &problem, error);
    if (!path || !apply_options(arena, given, &problem, error)) return false;

    /* A source's new file hides that of the folder, so it takes over what that one says. */
    const struct comparison *whole = &problem.rules.comparison;
    if (!path_exists(path))
        changes = changes_for(arena, whole, given->has_mode || whole->mode != COMPARE_LINES);
    if (!document_edit(path, new_file, changes, error)) return false;
    LIST_EACH (change, changes)
        notice("remembered `%s: %s` in %s", change->key, change->value, path);
    return true;
}

void remember_offer(const char *source, const char *where, struct problem *problem)
{
    LOCAL_ARENA(arena);
    struct error ignored;
    const char *path = remembered_path(&arena, where, source, problem, &ignored);
    problem->rules.comparison.offers_remembering = path != NULL;
}
