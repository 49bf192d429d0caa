/* Values that several kinds of configuration file hold. As in base/syntax/document.h, each function
 * succeeds and leaves its result alone if the node is NULL. */
#pragma once

#include "base/syntax/document.h"
#include "model/problem.h"

/* Reads a YAML, JSON or .toml file of the problem. What its loader leaves unread gets a warning. */
const struct node *settings_load(struct arena *arena, struct problem *problem, const char *path,
                                 struct error *error);

/* The keys at the top of such a file, to tell its format by; none if it cannot be read. */
struct strings settings_keys(struct arena *arena, const char *path);

/* Whether the folder's file of that name holds one of the blank-separated texts, in which "\n"
 * also stands for its start. It tells the format of a file that may be damaged. */
bool settings_mention(const char *folder, const char *name, const char *texts);

/* The lines of a text file, trimmed, as the scalars of a list. Empty ones are left out. */
const struct node *settings_lines(struct arena *arena, const char *path, struct error *error);

/* Warns with "FILE:LINE: KEY: MESSAGE", which settles the node. */
void settings_warn(struct diagnostics *diagnostics, const struct node *node, const char *message);

/* "FILE:LINE" */
const char *settings_place(struct arena *arena, const struct node *node);

bool settings_is_list(const struct node *node, struct error *error);

/* Warns of every key of the map that is not among the blank-separated `known`. */
void settings_warn_unknown(struct diagnostics *diagnostics, const struct node *map,
                           const char *known);

/* An index into `choices`, which ends with NULL. */
bool settings_choice(const struct node *node, const char *const *choices, int *index,
                     struct error *error);

/* The path of a file or folder that must exist below `folder`. */
bool settings_path(struct arena *arena, const struct node *node, const char *folder,
                   const char **path, struct error *error);

/* A name with no folder in it. */
bool settings_file_name(const struct node *node, const char **name, struct error *error);
bool settings_is_file_name(const char *name);

/* NAME, for a solution that reads NAME.in and writes NAME.out. */
bool settings_file_io(struct arena *arena, const struct node *node, struct problem *problem,
                      struct error *error);

/* A file of the problem's folder, or else a dotless name of a standard checker. */
bool settings_checker(struct arena *arena, const struct node *node, struct problem *problem,
                      struct error *error);
