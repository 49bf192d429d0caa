/* The pass of a communication task, in which a manager talks to the solution's processes. */
#pragma once

#include "engine/checking/ask.h"
#include "engine/trial.h"

/* As pass_run, with the launch that each process starts from. */
bool managed_run(struct trial *trial, const struct output_check *check, const struct launch *launch,
                 struct error *error);
