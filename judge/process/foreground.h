/* Hands the terminal to a command of the user's own. It has no limits and no keeper. */
#pragma once

#include "base/text.h"

/* argv[0] is looked for on PATH. An `input_fd` of -1 keeps stdin. Death by a signal is status
 * 128 plus its number, as in a shell. */
bool foreground_run(struct strings argv, int input_fd, int *exit_status, struct error *error);

/* The same on our stdin, but a Ctrl-C is the command's alone, and the judge goes on. */
bool foreground_run_shielded(struct strings argv, int *exit_status, struct error *error);
