/* What `judge audit` found of one problem. Its strings are as those of model/report.h. */
#pragma once

#include "model/verdict.h"

enum audit_kind {
    AUDIT_MUTANT,    /* it passes every case */
    AUDIT_UNREACHED, /* lines of the solution */
    AUDIT_BOUND,     /* of the description, that no case touches */
    AUDIT_ANSWERS,   /* all the same */
    AUDIT_CHECKER,
    AUDIT_VALIDATOR,
    AUDIT_DISAGREEMENT, /* of accepted solutions */
};

extern const char *const audit_kind_names[]; /* ends with NULL */

struct audit_finding {
    enum audit_kind kind;
    bool is_weakness; /* a run demonstrated it; else it is unproven */
    const char *text;
    const char *file;
    int64_t line, last_line;    /* or 0 */
    const char *before, *after; /* the code, and what a mutant has in its place */
    size_t input;               /* that shows it, from 1; or 0 */
    enum verdict verdict;       /* on that input, or SKIP */
};

/* An input that the audit made. */
struct audit_input {
    const char *text, *answer; /* their starts, escaped */
    int64_t bytes;
    const char *origin; /* "gen.py 17 large, shrunk" */
    const char *saved;  /* its path, if it became a case */
};

/* What became of a mutant. */
enum audit_count {
    COUNT_CAUGHT,    /* by a case */
    COUNT_STOPPED,   /* it ran many times longer than the original on a case */
    COUNT_EXPOSED,   /* it passes every case, and fails on a valid input */
    COUNT_UNPROVEN,  /* it passes every case, and nothing shows that it is wrong */
    COUNT_UNREACHED, /* no case and no input gets to its change */
    COUNT_UNTRIED,   /* the time ran out */
    COUNT_KINDS,
};

extern const char *const audit_count_names[COUNT_KINDS];

struct audit_source {
    const char *file, *text;
};

struct audit {
    const char *problem;
    const char *solution; /* that was mutated, or NULL */
    int64_t cases, inputs_tried;
    int64_t mutants[COUNT_KINDS];
    LIST(struct audit_finding) findings; /* the most telling first */
    LIST(struct audit_input) inputs;
    LIST(struct audit_source) sources; /* the files that the findings about code are in */
    struct strings notes;              /* what was taken, and what was not checked */
};

size_t audit_count_weaknesses(const struct audit *audit);
int64_t audit_count_mutants(const struct audit *audit);

/* NULL if it has none. */
const struct audit_input *audit_input_of(const struct audit *audit,
                                         const struct audit_finding *finding);

/* "FILE:LINE: TEXT" or "FILE:LINE-LINE: TEXT", with as much of the place as it has. */
const char *audit_finding_line(struct arena *arena, const struct audit_finding *finding);
