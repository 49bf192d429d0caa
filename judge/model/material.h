/* What a problem's author adds to prove it sound: validators, a generator, solutions with what is
 * expected of them, and self-tests. Judging a case needs none of it. */
#pragma once

#include "model/report.h"
#include "model/test_case.h"

/* The cases that an expectation speaks of. */
enum scope {
    SCOPE_ALL,
    SCOPE_GROUP,        /* the group that `subset` names */
    SCOPE_OTHER_GROUPS, /* all that no SCOPE_GROUP of the same solution names */
    SCOPE_GLOBS,        /* those that `globs` match, by name or folder; `subset` is as written */
};

/* What a solution's time says of the time limit. */
enum time_bound {
    BOUND_BY_VERDICT, /* a lower bound if it must simply be AC, an upper one if TLE */
    BOUND_NONE,
    BOUND_LOWER,
    BOUND_UPPER,
};

/* One thing that must hold of a solution. A part that is zero asks nothing. Verdicts are sets of
 * VERDICT_BIT. */
struct expectation {
    enum scope scope;
    const char *subset;
    struct strings globs;

    unsigned verdicts;   /* of those cases as a whole, by the package's rules; not with globs */
    unsigned permitted;  /* on every case */
    unsigned required;   /* on some case */
    const char *message; /* within the checker's, on some case */
    struct score min_score, max_score;
    bool is_partial;       /* the run must fall short of the full score */
    enum time_bound bound; /* once any expectation states one, only the stated ones count */
};

struct solution {
    struct source source;
    LIST(struct expectation) expectations;
};

/* How the time limit stands to the times of the problem's own solutions. Zero is the default. */
struct timing {
    bool is_derived;       /* the package states no limit */
    double lower_margin;   /* the limit is at least this many times the slowest accepted time */
    double upper_margin;   /* a too-slow solution needs at least this many times the limit */
    int64_t resolution_us; /* the limit is a multiple of this */
};

/* A test of the input validators or, with an output, of the checker. */
struct self_test {
    struct test_case test_case;
    const char *output_path;
    bool must_pass;
    struct input_bounds bounds; /* that its input is held to, beyond the description's own */
};

/* Stands for the seed in the arguments of a generator. */
#define SEED_FIELD "{seed}"

/* A way to get any number of inputs. */
struct seeded_call {
    struct source generator;
    struct strings args; /* with SEED_FIELD in them */
};

struct problem;

/* A program that writes inputs into its working folder, under names that nobody knows until it has
 * run. Opening the problem runs it, and gives that folder back to the loader. */
struct input_writer {
    struct source source; /* with no path if there is none */
    bool (*add_cases)(struct arena *arena, struct problem *problem, const char *folder,
                      struct error *error);
    const void *settings; /* the loader's own, for add_cases */
};

struct material {
    struct sources validators;
    const char *description; /* the path of an input.spec that every input must satisfy, or NULL */
    bool lacks_validator;    /* it has another, of a kind that is not supported */
    struct source generator, reference; /* as the package names them; else with no path */
    struct input_writer input_writer;
    const char *reference_fault;  /* if set, the cases that it should have answered are left out */
    const char *unrun_generators; /* a folder of them that the judge cannot run, or NULL */
    LIST(struct seeded_call) seeded_calls; /* those that the package lists, in its order */
    struct strings abandoned_folders;      /* generated for groups that it no longer names */
    LIST(struct solution) solutions;
    LIST(struct self_test) self_tests;
    struct timing timing;
    struct strings skipped; /* parts of the package that `judge verify` cannot check, and why */

    /* Policies of the format. */
    bool validators_need_42;     /* a validator's exit status 0 does not accept */
    bool validators_take_group;  /* their arguments only narrow the bounds, and may be left out */
    bool overruns_count_as_re;   /* MLE and OLE meet an expectation of RE */
    bool holds_scores_to_maxima; /* a score above a stated maximum is the problem's fault */
    bool shares_grading_key;     /* `grading` in problem.yaml holds more than a class's rubric */
};

/* A package may say how one of its own solutions is built, whoever names it. Returns the source
 * with those settings where it has none of its own. */
struct source material_settings_for(const struct material *material, const struct source *source);

bool args_take_seed(struct strings args);

/* With the seed in place of each SEED_FIELD or, if there is none, before them all. */
struct strings args_with_seed(struct arena *arena, struct strings args, int64_t seed);
