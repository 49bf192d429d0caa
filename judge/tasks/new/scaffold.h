/* The files that `judge new` writes. */
#pragma once

struct scaffold_file {
    const char *name; /* below a self-contained problem's folder; NULL after the last */
    const char *contents;
};

/* Whole problems, but for their checker or interactor. Each is read with scaffold_next. */
extern const char scaffold_batch[], scaffold_subtasks[];
extern const char scaffold_interactive[], scaffold_interactive_subtasks[];

/* These hold one file each. They keep to testlib's protocol, and need no header. */
extern const char scaffold_checker[], scaffold_interactor[];

#define SCAFFOLD_INTERACTOR_INPUT "100 37\n"

/* Takes the first file off a scaffold. */
struct scaffold_file scaffold_next(const char **scaffold);
