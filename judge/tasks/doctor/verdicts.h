/* Tries each verdict on a real program. */
#pragma once

#include "tasks/doctor/checkup.h"

bool verdicts_try(const struct checkup *checkup, struct error *error);
