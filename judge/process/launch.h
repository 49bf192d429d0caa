/* What to run, and how: a command with its streams, limits and guards. */
#pragma once

#include "model/outcome.h"
#include "model/program.h"

enum { LAUNCH_MAX_INSTANCES = 32 }; /* solutions that one worker runs at once */

enum { LAUNCH_FIRST_FIFO_FD = 3 };

/* What a guarded program may read, besides its stdin. It writes only in its working folder. */
struct confinement {
    struct strings readable; /* real paths, beyond the system's own folders */
    struct strings shared;   /* files that it may both read and write */
    struct strings hidden;   /* real paths that stay closed even inside a readable folder */
};

struct launch {
    struct strings argv;          /* argv[0] is a path; no shell and no search */
    struct strings environment;   /* NAME=VALUE, added to the judge's own, or for a solution to a
                                     small fixed one */
    const char *folder;           /* to run in; if NULL, the worker's private one, emptied after */
    struct strings working_files; /* copied into that folder first */
    int input_fd, output_fd;      /* -1: /dev/null, and the worker's output file */
    int error_fd;                 /* gets a copy of stderr, which the outcome holds capped; or -1 */
    int transcript_fd;            /* gets a copy of all the talk with an interactor; or -1 */
    /* For a tool: opened as descriptors from LAUNCH_FIRST_FIFO_FD on, to read and write by turns.
     * Their other ends must be open. */
    struct strings opened_fifos;
    struct limits limits;
    int64_t cpu_grace_us;                  /* how far past the time limit it may go on */
    const struct confinement *confinement; /* NULL: it reads and writes what the user can */
    size_t instance;     /* which of the solutions that run at once this is, from 0; 0 for a tool */
    size_t script_index; /* in argv, of a trusted Python script that may be forked; else 0 */
    bool is_solution;    /* untrusted: system calls are filtered if confined */
    bool reserves_address_space;
    bool probes_memory;      /* lifts the ceilings to see how much it asks for; sets `shortage` */
    bool stops_when_waiting; /* STOP_DEADLOCK once it waits on stdin, a pipe, for more */
    bool has_partner;        /* it talks to another program, so its caller keeps the wall limit */
    bool joins_errors;       /* its stderr goes where its stdout does */
    bool ignores_sigpipe;    /* as the moment at which its partner ends is down to chance */
    bool is_resident;        /* it stays beside other launches, unmeasured, until it is stopped */
    bool runs_alone;         /* waits until nothing else runs */
};

/* A launch of a trusted program with no input. */
struct launch launch_of_command(struct strings argv, struct limits limits);
struct launch launch_of_program(struct arena *arena, const struct program *program,
                                struct strings args, struct limits limits);

/* The same launch, whose guards let it read and write these files. */
struct launch launch_sharing(struct arena *arena, struct launch launch, struct strings paths);

/* For a trusted program whose time is not reported: see warm_start.h. */
void launch_allow_warm_start(struct launch *launch, const struct program *program);
