/* One case. Paths are absolute or relative to the working folder. */
#pragma once

#include "model/outcome.h"
#include "model/program.h"

struct validator_args {
    const char *validator; /* the name of its file or folder, without a suffix; NULL for all */
    struct strings args;
    bool is_left_out; /* that validator is not for this case */
};

/* Constraints in the language of input.spec, which hold on top of the problem's description. */
struct input_bounds {
    struct strings constraints;
    const char *place; /* "FILE:LINE" of the setting */
};

/* An input to make from the problem's description, within the bounds of its group. */
struct described_input {
    int64_t seed;
    int64_t place_in_mix; /* from 1, if the judge is to choose its size and shape; else 0 */
    bool is_largest;
    int64_t size;               /* or 0 */
    const char *shape;          /* or NULL */
    struct input_bounds bounds; /* its place is set even if it has no constraints */
};

/* What a file must hash to. */
struct pin {
    const char *sha256; /* in lower-case hex, or NULL */
    const char *place;  /* "FILE:LINE: KEY" of the setting */
};

#define RETRY_SEED_LIMIT (INT64_C(1) << 31)

/* Further tries of a generator that fails, each with the next seed, modulo that limit. */
struct retries {
    int64_t count;
    int64_t seed;        /* of the first try */
    struct strings args; /* with SEED_FIELD in them */
};

/* Whether a generator prints the answer on stderr. As text, it gets a last newline. */
enum printed_answer { PRINTS_NO_ANSWER, PRINTS_TEXT_ANSWER, PRINTS_BINARY_ANSWER };

/* How to make a case that its package does not hold as it is needed. One that is kept goes into
 * its group's generated folder, and its paths are set already. Any other goes into the store, and
 * the reference writes its answer only if it has none. */
struct origin {
    struct source generator; /* with no path if the input is in the package, or described */
    struct strings args;
    const struct described_input *described; /* or NULL */
    const char *output_file;     /* that the generator writes the input to, or NULL for stdout */
    const char *header, *footer; /* texts round what the generator prints: both, or neither */
    bool has_crlf;               /* the package's files have Windows line ends, which are to go */
    struct pin input_pin, answer_pin; /* for the store; not with `output_file` or `has_crlf` */
    /* If set, the generator may write STEM.in in place of stdout, and STEM.ans; for the store. */
    const char *file_stem;
    struct retries retries; /* only with a file_stem, as are the next two */
    const char *stdin_path; /* or NULL */
    enum printed_answer printed_answer;
    bool has_stated_answer; /* STEM.ans does not replace the answer that the case has */
    struct source answerer; /* stands in for the reference, if it has a path; for the store */
    bool is_kept;
    bool is_hand_written; /* it lacks only its answer, for which the reference is tried first */
};

/* What a checker must give for a case that it accepts; see struct point_policy. */
enum score_contract {
    SCORE_OPTIONAL,
    SCORE_REQUIRED,
    SCORE_FORBIDDEN,
    SCORE_AT_MOST_POINTS,
    SCORE_ANY, /* of any size, or none, and for a rejected output too */
};

struct test_case {
    const char *name; /* its path below the data folder, without the extension */
    const char *input_path;
    const char *answer_path; /* NULL if it has none */
    size_t group;            /* an index into the problem's groups */
    struct limits limits;
    struct strings args;         /* for the solution */
    struct strings checker_args; /* for the checker, the interactor or ICPC's default validator */
    const char *files;           /* a folder to copy into the solution's own, or NULL */
    int exit_status;             /* that the solution must end with */
    bool states_call;            /* problem.yaml has an entry for it under `cases` */
    LIST(struct validator_args) validator_args;
    const struct origin *origin; /* or NULL */
    bool is_sample;              /* its package marks it so, where its name may not tell */
    bool is_included;            /* it stands for a case of an earlier group, and has its files */

    double points;         /* for passing it; in a `min` or `max` group, usually the group's own */
    double failure_points; /* for failing it */
    enum score_contract score_contract;

    /* Cases that are equal in all that decides a result share this number: the index of the first
     * of them, plus one. It is 0 for a case with no known equal. */
    size_t same_as;
};

struct test_cases {
    struct test_case *items;
    size_t count, capacity;
};

/* Whether it is one of the cases in that group's generated folder. */
static inline bool case_is_generated_in(const struct test_case *test_case, size_t group)
{
    if (test_case->group != group || test_case->is_included) return false;
    return test_case->origin && test_case->origin->is_kept;
}
