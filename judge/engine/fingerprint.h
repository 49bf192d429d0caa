/* The one answer to "has it changed?", for each of the three things that decide a result: a
 * program, a case and the rules. Each function folds its subject into a hash that starts as 0, and
 * fails only if a file cannot be read. None depends on where its subject lies. */
#pragma once

#include "engine/engine.h"
#include "model/report.h"

/* What runs, and not its source, so that headers, flags and added files count too. */
bool fingerprint_program(uint64_t *hash, const struct program *program, struct error *error);

/* Its input and answer. Saved reports and pinned groups hold this hash, so it must never change. */
bool fingerprint_case_files(uint64_t *hash, const char *input_path, const char *answer_path,
                            struct error *error);

/* The part of a case that takes no reading: its limits and arguments. */
void fingerprint_case_settings(uint64_t *hash, const struct test_case *test_case);

/* The other part: its input, its answer and its data files. */
bool fingerprint_case_contents(uint64_t *hash, const struct test_case *test_case,
                               struct error *error);

/* All of a case that decides a result, which its name, group and points do not. */
bool fingerprint_case(uint64_t *hash, const struct test_case *test_case, struct error *error);

/* With the tools that the engine has built. For one that only answers, checking does not count. */
bool fingerprint_rules(uint64_t *hash, const struct engine *engine, struct error *error);

/* Gives a result what `judge diff` needs of it. Its output must still be in the worker. */
void fingerprint_result(struct worker *worker, struct arena *arena,
                        const struct test_case *test_case, struct result *result);
