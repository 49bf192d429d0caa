/* Carries out a trial: one pass, or as many as its checker asks for. */
#pragma once

#include "engine/trial.h"

/* Fills in what the trial found. The output stays in worker_solution_output. */
void trial_run(struct trial *trial);
