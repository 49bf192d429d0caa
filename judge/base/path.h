/* Paths as text, and what stands at them. */
#pragma once

#include "base/text.h"

/* `name` itself if it is absolute, or if the folder is ".". */
const char *path_join(struct arena *arena, const char *folder, const char *name);

/* For "a/b.tar.gz": folder "a", name "b.tar.gz", stem "b.tar", suffix ".gz".
 * With no folder it is "."; with no suffix, "". */
const char *path_folder(struct arena *arena, const char *path);
const char *path_name(const char *path);
const char *path_stem(struct arena *arena, const char *path);
const char *path_suffix(const char *path);

/* From the root, with links left as they are. */
const char *path_absolute(struct arena *arena, const char *path);

/* From the root, with links resolved; as path_absolute where nothing exists. */
const char *path_real(struct arena *arena, const char *path);

/* For showing: relative to the working folder if it lies below it. */
const char *path_display(struct arena *arena, const char *path);

/* What is left of `path` below `folder` ("" for the folder itself), or NULL. Purely textual. */
const char *path_below(const char *path, const char *folder);

/* These follow links. */
bool path_is_same(const char *a, const char *b);
bool path_exists(const char *path);
bool path_is_file(const char *path);
bool path_is_folder(const char *path);

/* The first executable file of that name on PATH, made absolute, or NULL. */
const char *path_find_program(struct arena *arena, const char *name);

/* The judge's folder under an XDG variable, else under $HOME/`fallback`; NULL with neither. */
const char *path_user_folder(struct arena *arena, const char *variable, const char *fallback);
