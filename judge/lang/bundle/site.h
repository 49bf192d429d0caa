/* Online judges, and how they compile what is submitted. */
#pragma once

#include "lang/build.h"

enum site { SITE_LUOGU, SITE_CODEFORCES, SITE_ATCODER, SITE_KATTIS, SITE_ANY };
extern const char *const site_names[]; /* ends with NULL */

/* SITE_ANY if the address is NULL, or that of no judge that we know. */
enum site site_of_address(const char *url);

int64_t site_max_source_bytes(enum site site);

/* The site's compiler and flags for a language, or NULL if we know none. */
const char *site_compile_line(enum site site, const char *language);

/* Compiles `path` with such a line and then `flags`, in its own folder. On success, the path of
 * the executable is the program's name. */
struct build site_compile(struct worker *worker, struct arena *arena, const char *line,
                          struct strings flags, const char *path);
