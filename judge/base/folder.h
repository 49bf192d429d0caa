/* Folders and the trees below them. */
#pragma once

#include "base/text.h"

enum { FOLDER_MAX_DEPTH = 32, FOLDER_MAX_ENTRIES = 1000000 };

/* The names in a folder, dot-files too, in natural order. */
bool folder_list(struct arena *arena, const char *folder, struct strings *names,
                 struct error *error);

enum entry_kind { ENTRY_FILE, ENTRY_FOLDER, ENTRY_OTHER /* a broken link, a pipe or the like */ };

struct folder_entry {
    const char *name;
    enum entry_kind kind; /* with links followed */
};

struct folder_entries {
    struct folder_entry *items;
    size_t count, capacity;
};

/* The entries of a folder in no order, at the cost of no system call for a plain file. Fails past
 * FOLDER_MAX_ENTRIES. */
bool folder_read(struct arena *arena, const char *folder, struct folder_entries *entries,
                 struct error *error);

enum walk_purpose {
    /* The tree as a whole: its regular files, in natural order. A circle of links is an error. */
    WALK_WHOLE,
    /* A search: all that is no folder, in no order. A link back to a parent is passed over. */
    WALK_SEARCH,
};

struct folder_walk {
    const char *root;
    enum walk_purpose purpose;
    bool (*is_left_out)(const char *name);
};

/* Adds the files at any depth in `below`, which is "." or a subfolder of the root, as paths
 * relative to the root. The files that are in the list already count towards the limit. */
bool folder_add_files(struct arena *arena, const struct folder_walk *walk, const char *below,
                      struct strings *files, struct error *error);

/* The paths, relative to `folder`, of all the files below it. Links are followed; names that
 * start with a dot are left out. Fails past the limits above. */
bool folder_list_files(struct arena *arena, const char *folder, struct strings *files,
                       struct error *error);

/* Makes the folder and its parents, where they are missing. */
bool folder_make(const char *folder, struct error *error);

/* Copies the files that folder_list_files finds, over any of the same name. */
bool folder_copy(const char *from, const char *to, struct error *error);

/* Removes all that is in the folder, whatever its depth and permissions. Never follows a link. */
bool folder_empty(const char *folder);
bool folder_remove(const char *folder);
