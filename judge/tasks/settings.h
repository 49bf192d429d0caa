/* What the user asked of a judging command, beyond its operands. Zeroed, it asks nothing. */
#pragma once

#include "engine/engine.h"
#include "model/report.h"

/* What takes the place of a problem's own settings. */
struct overrides {
    struct limits limits; /* each figure that is not 0 */
    bool has_memory_policy;
    struct comparison comparison; /* its mode only with has_mode */
    bool has_mode;
    enum protocol protocol;
    bool has_protocol;
    bool has_objective;
    enum objective objective;
    const char *checker, *interactor, *file_io;
    int64_t checker_cpu_us;
    struct strings include_folders; /* for every program */
    struct strings case_globs;      /* if there are any, only those cases are kept */
};

struct settings {
    struct overrides overrides;
    struct engine_options engine;
    const char *language; /* of the solutions that are named */
    bool fails_fast;
    bool no_diagnosis;
    bool takes_fingerprints;

    /* For telling the user how to judge a case again in the same way. */
    const char *judge_command;
    struct strings given_options;
};

/* A solution named on the command line, which must exist. */
bool settings_source(const struct settings *settings, const char *path, struct source *source,
                     struct error *error);

/* "SOURCE [PROBLEM] OPTION...", quoted for a shell. `where` may be NULL. */
const char *settings_test_arguments(struct arena *arena, const struct settings *settings,
                                    const char *source, const char *where);

/* Gives every failure a note with the command that runs its case alone. */
void settings_add_reruns(struct arena *arena, const struct settings *settings, struct run *run,
                         const char *source, const char *where);
