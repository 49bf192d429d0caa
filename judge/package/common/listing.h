/* What a folder holds, at the cost of no system call for a plain file. Dot-files and the clutter
 * of macOS are left out. Whatever is not a folder counts as a file, so that a broken link fails
 * by name when it is opened, and does not vanish. */
#pragma once

#include "base/text.h"

/* Names, in no order. */
struct listing {
    const char *folder;
    struct strings files, folders;
};

bool listing_read(struct arena *arena, const char *folder, struct listing *listing,
                  struct error *error);

/* Adds the listing's own files and those of all its subfolders. */
bool listing_add_all(struct arena *arena, const struct listing *listing, struct strings *files,
                     struct error *error);

/* Drops the subfolders whose names are not wanted. */
void listing_keep_folders(struct listing *listing, bool (*is_wanted)(const char *name));

bool listing_is_clutter(const char *name);

/* Whether it is problem.yaml, config.yml or the like. */
bool listing_is_settings(const char *name);

/* Whether the name could be a program's source, in any language at all: it is no known data. */
bool listing_is_source(const char *name);

/* Sets `path` to the one source named STEM.*, if there is one; two are an error. */
bool listing_find_program(struct arena *arena, const struct listing *listing, const char *stem,
                          const char **path, struct error *error);

/* Whether `folder`/`name` exists. */
bool folder_has(const char *folder, const char *name);

/* Whether the first `length` bytes are among the blank-separated words, in any letter case. */
bool word_is_among(const char *word, size_t length, const char *words);

/* Natural order, for LIST_SORT on strings. */
int listing_compare_names(const void *a, const void *b);
