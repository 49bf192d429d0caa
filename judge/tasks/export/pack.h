/* Writes the files of a draft as a folder or a zip. The same files give the same bytes. */
#pragma once

#include "tasks/export/draft.h"

/* Fails if the package could not go there, or would replace something unasked. */
bool pack_check_destination(const char *path, bool replaces, struct error *error);

/* Into a folder that need not exist. */
bool pack_folder(struct draft_files files, const char *folder, struct error *error);

/* All at once or not at all. `top` is a folder to hold everything in a zip, or NULL. */
bool pack_deliver(struct draft_files files, const char *top, const char *path, bool replaces,
                  struct error *error);
