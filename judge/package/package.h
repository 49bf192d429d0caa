/* Finds a problem and loads it, whatever its format. Nothing here runs a program or prints.
 *
 *   find.c      which folder or file is meant
 *   formats.c   the table of formats, each of which has a folder here
 *   unloaded.c  the table of formats that have no loader
 *   surroundings.c  settings and checkers that loose cases would be judged without
 *   remembered.c  where --remember keeps a way of comparing
 *   common/     what the formats share
 *   archive/    problems that come as one file
 *   companion/  problems that a browser sends
 *   class/      a class's submissions, and the rubric for them */
#pragma once

#include "model/problem.h"

enum package_need {
    PACKAGE_WITH_CASES, /* a problem with no cases is an error */
    PACKAGE_EVEN_EMPTY,
    /* It is no error either that the cases beside the source cannot be told from other problems'.
     * The checker or interactor that will judge the new ones is taken. */
    PACKAGE_FOR_NEW_CASES,
};

/* `where` is a name under problems/, a package, an archive or a folder of cases. If it is NULL,
 * the problem is found from where `source` lies. `source` may be NULL too, but not both.
 * problem->diagnostics is valid even on failure, and holds nothing twice. */
bool package_load(struct arena *arena, const char *where, const char *source,
                  enum package_need need, struct problem *problem, struct error *error);

/* What the command line puts in place of a problem's own settings. */
struct package_overrides {
    bool has_time_limit, has_checker;
};

/* As package_load. With either override, the user has taken the rules in hand, so the settings of
 * a format that has no loader get a warning in place of a refusal. */
bool package_load_with(struct arena *arena, const char *where, const char *source,
                       enum package_need need, struct package_overrides overrides,
                       struct problem *problem, struct error *error);

/* For when no problem was found for `source`: fails if that looks like one itself. */
bool package_check_source(const char *source, struct error *error);

/* The first of: the working folder, if it is a package; all in problems/, if that is or lies in the
 * working folder; the packages in the working folder; all in the nearest problems/ above it. */
bool package_list_all(struct arena *arena, struct strings *folders, struct error *error);
