/* Guards against accidents and casual cheating. Each is probed, and left out where the kernel
 * lacks it. They are no boundary against hostile code. */
#pragma once

#include "process/launch.h"

#include <sys/types.h>

enum { LANDLOCK_VERSION_WITH_SCOPES = 6 };

struct guards {
    int landlock_version; /* 0 without Landlock, which guards files */
    bool scopes_signals;  /* Landlock keeps signals within the solution */
    bool has_seccomp;     /* which guards sockets, permissions and the judge's process */
};

struct guards guard_probe(void);

/* The guards that are missing, in a few words and by the names that `judge doctor` gives them: "no
 * guard on files or signals". NULL if all are there. */
const char *guard_describe_missing(struct arena *arena, struct guards guards);

/* What guarded solutions can use only on some machines. Each is tried in a throwaway process. */
bool guard_serves_tmpfile(void);
bool guard_offers_shm(void);

/* Landlock: made in the keeper for each launch, and entered by the child. `fd` stays -1 where the
 * kernel has no Landlock. */
int guard_landlock_version(void);
bool guard_make_ruleset(const struct launch *launch, int *fd);
bool guard_enter(int ruleset_fd);
void guard_release_rules(void); /* once the program has ended */

struct judge_ids {
    pid_t pid, group;
};

/* Seccomp: a keeper puts the filter on itself, once, and its programs inherit it at no cost.
 * Returns the listener for temporary_file.h, or -1. A keeper for probes takes none. */
int guard_filter_system_calls(struct judge_ids judge, bool is_for_probes);
