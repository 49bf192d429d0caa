/* The file `.generated` in the folder of a generated group, which tells our files from the
 * user's. Its first line is the key of what made them; each other line is "HASH NAME". */
#pragma once

#include "base/text.h"

#include <stdint.h>

/* Whether the folder holds, unchanged, all that was made under that key. */
bool manifest_is_fresh(const char *folder, uint64_t key);

/* Copies the files of `staging` into the folder, and removes those of an earlier generation that
 * are left over and unchanged. Changes nothing if a file that we did not make is in the way. */
bool manifest_install(const char *staging, const char *folder, uint64_t key, struct error *error);

/* Removes the files that are listed, the manifest, and the folder if that leaves it empty. Removes
 * nothing if one of them was changed, since the rest of its case would go. */
bool manifest_uninstall(const char *folder, struct error *error);
