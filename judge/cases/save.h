/* Saves new cases, where and under names that `judge test` will take. */
#pragma once

#include "model/problem.h"

struct save_location {
    const char *folder;
    const char *prefix; /* of the names */
    bool must_be_named; /* as PROBLEM, for `judge test` to look there */
    bool is_apart;      /* from the package, which could not take the cases */
};

struct case_contents {
    struct bytes input, answer; /* the answer's data is NULL if it has none */
};

/* The stem of a.cpp, c2.py or 1045.cpp, which share their folder with other problems' sources. */
bool save_is_contest_name(const char *stem);

/* `where` is the PROBLEM that was named, or NULL. `has_answers` says so of the new cases. */
struct save_location save_location_for(struct arena *arena, const struct problem *problem,
                                       const char *where, const char *source, bool has_answers);

/* Writes NAME.in, and NAME.ans if there is an answer, and returns the path of the former. Where
 * the name is another case's, a number is added to it. */
const char *save_case(struct arena *arena, const struct save_location *location, const char *name,
                      const struct case_contents *contents, struct error *error);
