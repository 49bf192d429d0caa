/* What is known so far in the search for the one failing test. Tests are numbered from 1. */
#pragma once

#include "explain/one_test/probe.h"
#include "input/multi_answer.h"

/* How many tests on each side of the failing one are also run alone. */
enum { NEIGHBOURS = 1, NEIGHBOURS_AFTER_LEAK = 4 };

struct one_test_search {
    struct arena *arena;
    struct probe_runner runner;

    size_t tests;
    const char *input_path;
    struct bytes input, body; /* the body follows the count */
    struct multi_answer answer;
    struct probe whole; /* the run of all the tests */

    /* From find_failing. */
    size_t failing;
    struct probe earlier; /* the run of the tests before it */
    struct bytes got;     /* within the whole output */

    /* From find_expected. */
    struct bytes expected; /* within the answer */
    bool knows_expected;   /* else `expected` is only a guess */

    /* From find_input. */
    size_t first, last;                           /* the failing test's furthest neighbours */
    size_t starts[2 * NEIGHBOURS_AFTER_LEAK + 2]; /* of those and the next, in lines of the body */
    struct probe alone;                           /* the run of the failing test by itself */
};

bool one_test_has_checker(const struct one_test_search *search);

/* Judges the solution on the first `count` tests, by lowering the count alone. */
struct probe one_test_judge_first(struct one_test_search *search, size_t count,
                                  struct bytes answer);

/* Of a test from `first` to `last`, going by `starts`. */
struct bytes one_test_input_of(const struct one_test_search *search, size_t test);

/* A test's part of the output or the answer, with the label that it would have as the only test. */
struct bytes one_test_as_first(const struct one_test_search *search, struct bytes part,
                               size_t test);

/* Then state leaks into the failing test from the earlier ones. */
bool one_test_passes_alone(const struct one_test_search *search);
