/* What each comparer forgives. */
#pragma once

#include "checker/reader.h"
#include "model/comparison.h"

/* What does not count at the end of a file. */
enum file_end {
    END_EXACT,
    END_NEWLINE,     /* one line break */
    END_EMPTY_LINES, /* line breaks and, in the output, lines of blanks after the answer's last */
    END_SPACE,       /* all white space */
};

struct spacing {
    byte_set separators; /* of tokens */
    byte_set forgiven;   /* at the end of a line */
    bool is_free;        /* they are forgiven before a token too, if they still set it apart */
    enum file_end file_end;
    bool skips_bom;
};

/* What each token of the answer must be. */
enum token_kind { TOKEN_ANY, TOKEN_INT32, TOKEN_INT64, TOKEN_INTEGER, TOKEN_REAL, TOKEN_YES_NO };

struct compare_rules {
    const char *name;
    const struct spacing *spacing;
    bool ignores_case;
    bool skips_empty_lines;
    bool is_unordered; /* of tokens where spacing is free, else of lines */
    double absolute_error, relative_error;
    bool has_tolerance;
    bool tolerates_integers; /* else an answer written as an integer is exact */
    enum token_kind token_kind;
    bool reads_one_token; /* of the answer */
};

/* Those of one of testlib's standard checkers, or NULL. */
const struct compare_rules *compare_rules_of_standard(const char *name);

/* Fails on an unknown name or flag, and on options that do not go together. */
bool compare_rules_make(const struct comparison *comparison, struct strings flags,
                        struct compare_rules *rules, struct error *error);
