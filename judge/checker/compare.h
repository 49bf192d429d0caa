/* The built-in comparers. They read regular files by pread, in bounded memory. */
#pragma once

#include "checker/check.h"
#include "model/comparison.h"

/* `flags` are those of ICPC's default validator. A WA has one line that says where and what,
 * and the line and token that it names as its position. */
struct check compare(struct arena *arena, const struct comparison *comparison, struct strings flags,
                     int output_fd, int answer_fd);

/* Whether `name` is one of testlib's standard checkers that COMPARE_STANDARD knows. */
bool compare_knows_standard(const char *name);
