/* One run of the solution within a trial. Most problems take one pass. */
#pragma once

#include "engine/checking/output_check.h"
#include "engine/trial.h"

/* Sets the trial's verdict, outcome and check. Fails if the judge could not do its part. */
bool pass_run(struct trial *trial, const struct output_check *check, struct error *error);
