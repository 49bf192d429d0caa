/* The table of languages, with the user's changes and additions. */
#pragma once

#include "base/text.h"

/* `build` and `run` are commands, split into words. A first word such as "pypy3|python3" names a
 * toolchain: the first of them that is installed. These fields are filled in:
 *
 *     {sources} all source files    {main} the first of them     {class} the main class
 *     {exe}     the file to make    {out}  the folder to make it in
 *     {flags}   `flags`, then those of the command line
 *     {memory_mib} {heap_mib} {first_heap_mib} {stack_kib}
 *               from the limits, in `run` and `environment` only */
struct language {
    const char *name;
    const char *suffixes;
    const char *build; /* or NULL */
    const char *flags;
    const char *run;
    const char *environment;   /* NAME=VALUE words */
    const char *readable;      /* folders that its programs need */
    const char *memory_errors; /* what its runtime prints when memory runs out, between bars */
    const char *sanitizer_flags;
    const char *instead; /* the row for checkers, and for sources that mention `instead_for` */
    const char *instead_for;
    const char *library_cache_variable; /* see lang/reuse/library_cache.h */
    const char *library_user;           /* a source that imports what solutions commonly do */
    bool is_like_c;                     /* compiled where it lies; takes -I and -MD */
    bool is_python3;
    bool names_files_by_class;   /* as Java does */
    bool runs_other_programs;    /* so the toolchains on PATH must be readable */
    bool is_replaced_whole;      /* by a row with `run`, which may be older than this one */
    bool reserves_address_space; /* so only its resident size can be limited */
};

struct languages {
    struct language *items;
    size_t count, capacity;
};

/* Fails if the configuration file is damaged. The table lasts as long as the process. */
bool languages_load(struct languages *languages, struct error *error);

/* NULL if there is none. */
const struct language *language_named(struct languages languages, const char *name);
const struct language *language_of_file(struct languages languages, const char *path);
const struct language *language_run_by(struct languages languages, const char *interpreter);

bool language_is_python(const struct language *language); /* 2 or 3 */
bool language_python2_is_asked_by(const char *path);      /* in its #! line */
bool language_has_file(const struct language *language, const char *path);

/* Whether `build` only checks the syntax of {main}. It goes by the commands, as a user's row has
 * nothing else. */
bool language_checks_one_file(const struct language *language);

/* These two go by the built-in suffixes, in any letter case, and read no configuration. The first
 * knows some languages that the judge cannot build; the second takes C++ too. */
bool language_is_known_source(const char *path);
bool language_is_c_source(const char *path);

/* What olympiads call the file that has `main` and calls the solution, as words. */
extern const char language_grader_stems[];

/* Whether `main(` stands outside the comments of code in the syntax of C or Java. */
bool language_defines_main(const char *code);
