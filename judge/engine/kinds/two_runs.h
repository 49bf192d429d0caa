/* How the first of two runs hands on to the second; see enum two_runs. */
#pragma once

#include "engine/checking/ask.h"
#include "engine/trial.h"

/* These three are about the pass that is under way. */
bool two_runs_is_first(const struct trial *trial);
bool two_runs_has_interactor(const struct trial *trial);
bool two_runs_has_no_input(const struct trial *trial);

/* Adds the run's number and the shared file, where the rules ask for those. */
bool two_runs_prepare(const struct trial *trial, const struct output_check *check,
                      struct launch *launch, struct error *error);

/* After a pass: sets `more` if the second run is due, and gives the check its input, which is kept
 * in the folder. */
bool two_runs_hand_on(struct trial *trial, struct output_check *check, const char *folder,
                      bool *more, struct error *error);
