/* The fork server, and the processes behind a run.
 *
 *     judge ------------- socket ------------- fork server    forked before any data is loaded
 *       | threads                                | forks
 *     worker --- socket: launch, stop order --> keeper        limits, monitors and reaps
 *       |  ^---- socket: outcome and stderr ----+ |  ^
 *       |                                  vforks |  | pipe: stderr
 *       +------- stdin: a file or a pipe -----> program       and whatever it starts
 *       +<------ stdout: a file in memory, -------+
 *                        or a pipe
 *
 * A worker has a keeper for each program that it runs at once: see slots.h.
 *
 * A child inherits its parent's peak memory, so programs are started from keepers, which stay
 * small. The fork server and the keepers are subreapers in sessions of their own: when the judge
 * ends, even by SIGKILL, the fork server kills all that is left and removes the scratch folder. */
#pragma once

#include "base/error.h"

#include <sys/types.h>

/* Call first, while the process is small and has one thread. It also makes the scratch folder
 * and takes over Ctrl-C and its like. */
void fork_server_start(void);

/* Returns when no process and no temporary file is left. */
void fork_server_stop(void);

/* Starts a keeper with a set of keeper_trait, and returns the socket to it, or -1. */
int fork_server_new_keeper(unsigned traits, pid_t *pid, struct error *error);

/* While the judge is being interrupted this never returns, so that a keeper that was killed on
 * purpose is not reported as a fault. */
void fork_server_halt_if_interrupted(void);

/* While this is on, Ctrl-C is left to a command that shares the terminal. If `was_pressed`, turning
 * it off first waits for our own copy of that signal. */
void fork_server_ignore_ctrl_c(bool ignores, bool was_pressed);

/* After fork_server_stop: does `job` in a process that outlives the judge, at low priority, with a
 * fork server of its own. */
void fork_server_detach(void (*job)(void));
