/* `judge doctor`: what works on this machine. */
#pragma once

#include "tasks/doctor/checkup.h"

/* Fails only if the configuration is damaged, or a verdict cannot be had. */
bool task_doctor(const struct checkup *checkup, struct error *error);
