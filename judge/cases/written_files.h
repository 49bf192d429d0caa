/* For a generator whose origin has a `file_stem`. A folder of the store holds what it wrote. */
#pragma once

#include "model/test_case.h"
#include "process/worker.h"

/* Puts the input at the case's input_path, which is STEM.in in that folder. */
bool written_files_make(struct worker *worker, const struct program *generator,
                        const struct test_case *test_case, struct error *error);

/* The path of the answer that the generator wrote, if that is the case's answer; else NULL. */
const char *written_files_answer(struct arena *arena, const struct test_case *test_case);
