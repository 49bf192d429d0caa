/* Loads a folder in whichever format it has. */
#pragma once

#include "model/problem.h"

/* Whether the folder is a package; any other holds loose cases. */
bool formats_recognise(const char *folder);

/* The name of the file that makes it a package, if listing_is_settings lacks that; else NULL. */
const char *formats_marker(const char *folder);

/* Both replace all of the problem but its diagnostics, which they add to. The second leaves loose
 * cases for the caller to add. */
bool formats_load(struct arena *arena, const char *folder, struct problem *problem,
                  struct error *error);
void formats_start_loose(struct arena *arena, const char *folder, struct problem *problem);
