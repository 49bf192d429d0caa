/* One run of a compiler. */
#pragma once

#include "lang/build_result.h"
#include "process/worker.h"

struct compilation {
    enum build_status status;
    const char *messages;   /* its errors or warnings, escaped and capped */
    struct strings headers; /* that a C compiler given COMPILE_LIST_HEADERS read; absolute */
};

#define COMPILE_LIST_HEADERS STRINGS("-MD", "-MT", "program", "-MF", "-")

/* A launch under the compilers' limits that keeps its temporary files in `temporary_folder`. */
struct launch compile_launch(struct arena *arena, struct strings argv, const char *folder,
                             const char *temporary_folder);

struct compilation compile(struct worker *worker, struct arena *arena, const struct launch *launch,
                           bool lists_headers);

/* The files that the rules of a makefile depend on. */
struct strings compile_parse_headers(struct arena *arena, const char *rules);
