/* The folder that an imported problem gets, from a pattern such as {site}/{contest_id}/{letter}. */
#pragma once

#include "package/companion/companion.h"

#define FOLDER_PATTERN_DEFAULT "{contest}/{name}"

/* Refuses an unknown field, and a pattern that leads out of the folder that it starts from. */
bool folder_pattern_check(const char *pattern, struct error *error);

/* Whatever the page sent, a field is never empty, and holds only letters, digits and dashes. */
const char *folder_pattern_fill(struct arena *arena, const char *pattern,
                                const struct companion_problem *problem);
