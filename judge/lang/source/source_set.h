/* Which files make up a program, and in which language. */
#pragma once

#include "lang/language.h"
#include "model/program.h"

#define SOURCE_MAX_BYTES (64 * MIB)

struct source_file {
    const char *origin;
    const char *name; /* in the build folder */
};

struct source_set {
    const struct source *source;
    const struct language *language; /* NULL if no row fits */
    LIST(struct source_file) files;
    struct strings modules;     /* the origins of the last files, which a lone source imports */
    const char *modules_folder; /* where their names start from */
    struct strings sources;     /* the names of the files to compile, the main one first */
    const char *main_class;
    const char *grader_name; /* among the files, of the one that calls the solution; or NULL */
    struct strings choices;  /* as in struct program */
    bool has_scripts;        /* `build` or `run`, which take the language's place */
    bool has_command;        /* the source's build_command does so */
    bool is_in_place; /* nothing needs copying: it is compiled where it lies, among its headers */
};

/* Whether it is one file, but for its modules. */
bool source_set_is_lone(const struct source_set *set);

/* What the source is called in the build folder, or NULL if it is a folder itself. */
const char *source_set_own_name(const struct source_set *set);

/* Folds in the files' names and contents, and the constants. */
bool source_set_hash(const struct source_set *set, uint64_t *hash, struct error *error);

/* Copies the files into the folder, with the constants replaced. */
bool source_set_stage(const struct source_set *set, const char *folder, struct error *error);
