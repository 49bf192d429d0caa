/* How a source is to be built. */
#pragma once

#include "base/text.h"

struct build_options {
    struct strings flags;      /* for the compiler, after the language's own */
    bool sanitize;             /* where the language can; see program.is_sanitized */
    struct strings last_flags; /* after those and the sanitizers', so that they prevail */
    bool is_trusted;       /* a checker or the like: its `build` and `run` scripts are honoured */
    bool is_alone;         /* flags and variables name no folders of headers, as online */
    bool is_offline;       /* the language's flags that define ONLINE_JUDGE are left out */
    bool is_among_others;  /* the sources beside it are other people's, so none is its module */
    bool is_transient;     /* it is of use to this call alone, and stays out of the cache */
    bool is_confined;      /* the compiler reads only the source's own files and the system's */
    struct strings hidden; /* with is_confined, as in struct confinement */
};
