/* What some package formats ask of a pass beyond its streams; see struct rules. */
#pragma once

#include "engine/trial.h"

/* Whether the solution needs a folder of its own for these rules. */
bool package_rules_need_folder(const struct trial *trial);

/* Copies the solution's own files there, if the rules say so. */
bool package_rules_furnish(const struct trial *trial, const char *folder, struct error *error);

/* Copies them for its checker, which gets a lone source too. */
bool package_rules_furnish_checker(const struct trial *trial, const char *folder,
                                   struct error *error);

/* The bytes of the files in the folder, which may be NULL, if they count as output; else 0. */
int64_t package_rules_file_bytes(const struct trial *trial, const char *folder);

/* Makes the outcome OLE if stdout, stderr and the bytes added to files pass the limit together. */
void package_rules_limit_output(struct trial *trial, int64_t added_bytes);

/* Adds to the trial's found_messages. The folder is NULL if no checker ran. */
void package_rules_seek_messages(struct trial *trial, const char *feedback_folder);
