/* The files that `judge new` writes. */
#pragma once

/* In a repository the three parts are problems/NAME, solutions/NAME and testdata/NAME. */
enum part { PART_PROBLEM, PART_SOLUTIONS, PART_TESTDATA, PART_COUNT };

struct scaffold_file {
    enum part part;
    const char *name, *contents;
};

/* Whole problems, but for their checker or interactor. Each ends with a zeroed row. */
extern const struct scaffold_file scaffold_sum[], scaffold_game[];

extern const struct scaffold_file scaffold_checker, scaffold_interactor;
extern const char scaffold_game_case[]; /* an input that the interactor can read */
