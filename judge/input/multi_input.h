/* Where each test starts in an input that opens with a count of tests, going by the text alone.
 * Tests are numbered from 1. */
#pragma once

#include "input/infer/token_lines.h"
#include "input/spec.h"

/* The count that stands alone on the first line, or 0. */
size_t multi_input_count_tests(struct bytes input);

/* Whether every line is a lone number, any of which could be a count. */
bool multi_input_is_one_column(const struct token_lines *lines);

/* By a description, which may be NULL; by one that is guessed from the input's layout; and by the
 * guess that all `tests` have as many lines. For each i below `count`, they set starts[i] to the
 * number of lines between the first and test `first` + i. The test after the last starts at the
 * end. They fail unless they account for the whole input. */
bool multi_input_divide_by_spec(const struct spec *spec, struct bytes input, size_t first,
                                size_t *starts, size_t count);
bool multi_input_divide_by_layout(const struct token_lines *lines, size_t first, size_t *starts,
                                  size_t count);
bool multi_input_divide_evenly(const struct token_lines *lines, size_t tests, size_t first,
                               size_t *starts, size_t count);
