/* `judge test --remember`: keeps the options of comparing with the problem. */
#pragma once

#include "model/problem.h"
#include "tasks/settings.h"

/* `where` and `source` are as for package_load. Says which file it wrote. */
bool task_remember(struct arena *arena, const struct settings *settings, const char *source,
                   const char *where, struct error *error);

/* Lets the hints of a wrong answer name --remember, if that would work for the problem. */
void remember_offer(const char *source, const char *where, struct problem *problem);
