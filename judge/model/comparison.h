/* How an output is held against an answer when no checker program does it. */
#pragma once

#include <stdbool.h>

enum compare_mode {
    COMPARE_LINES,
    COMPARE_TOKENS,
    COMPARE_EXACT,
    COMPARE_UNORDERED,
    COMPARE_NONE, /* several answers are right and no checker knows them, so a clean run is RAN */
    COMPARE_STRICT_LINES, /* forgives only CR and the last newline: Hydro's `strict` */
    COMPARE_ICPC,         /* ICPC's default validator, with the case's checker_args as flags */
    COMPARE_STANDARD,     /* one of testlib's standard checkers */
    COMPARE_FILLED_LINES, /* tokens line by line, without the empty lines: DMOJ's `standard` */
};

/* The modes that a user can name, ending with NULL. */
extern const char *const compare_mode_names[];

/* Zeroed, it is `lines` with nothing more forgiven. */
struct comparison {
    enum compare_mode mode;
    bool is_stated;          /* the user asked for it, so it holds for an interactor's log too */
    bool offers_remembering; /* a hint may name --remember; it changes no verdict */
    bool ignore_case;
    bool has_tolerance;
    double tolerance;     /* absolute or relative */
    const char *standard; /* "wcmp", "rcmp6", ... */
};

/* How a checker or interactor is called and how it answers. */
enum protocol {
    PROTOCOL_TESTLIB,
    PROTOCOL_ICPC,
    PROTOCOL_LEMON,
    PROTOCOL_HUSTOJ,
    PROTOCOL_QDUOJ,
    PROTOCOL_SYZOJ,
    PROTOCOL_CMS,
    PROTOCOL_UOJ,
    PROTOCOL_SINOL,
    PROTOCOL_DMOJ,
    PROTOCOL_SCORE,
};

extern const char *const protocol_names[]; /* ends with NULL */
