/* Settles what a problem's rules leave open, and warns of what is unwise or unused in them. */
#pragma once

#include "model/problem.h"
#include "model/report.h"
#include "tasks/settings.h"

/* The overrides have been applied, and the cases are there as far as they will be. */
void review_rules(struct arena *arena, const struct overrides *overrides, struct problem *problem,
                  struct report *report);
