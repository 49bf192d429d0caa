/* `judge export`: writes a problem as a package for another judge, and proves it by loading it.
 *
 *     open -> judge the solutions -> draft the files -> load those, judge again, compare -> pack
 *
 *   targets.c     the table of targets, each of which is a file in targets/
 *   losses.c      what a target cannot express
 *   groups.c      any scoring, as a flat list of groups
 *   tools.c       checkers, interactors and validators: as they are, or wrapped by wrapper_source.c
 *   solutions.c   solutions, and what is expected of them
 *   statement.c   finding the statement; latex.c turns Markdown into LaTeX
 *   recheck.c     the comparison
 *   pack.c        from the draft to a folder or a zip */
#pragma once

#include "tasks/settings.h"

struct export_task {
    const struct settings *settings;
    const char *where, *target, *destination;
    bool replaces;           /* an archive that is there */
    bool allows_differences; /* the package is written even so */
};

struct export_result {
    const char *target_title;
    size_t case_count;
    size_t compared_count;      /* of solutions that were judged on both */
    struct strings losses;      /* what the package does not say, or says otherwise */
    struct strings steps;       /* what is left for the user to do */
    struct strings differences; /* between the problem and the package */
    bool is_written;
};

bool task_export(struct arena *arena, const struct export_task *task, struct export_result *result,
                 struct error *error);
