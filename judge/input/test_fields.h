/* Walks through the tests of a parsed input, with the values of each sorted into their fields:
 *
 *     struct test_fields test = {.input = input};
 *     while (test_fields_next(arena, &test)) ...
 */
#pragma once

#include "input/parsed_input.h"

struct test_fields {
    const struct parsed_input *input;
    struct parsed_cells *fields;     /* the numbers and letters of each field */
    int64_t slots[LAYOUT_MAX_SLOTS]; /* negative where no integer fills one */
    struct parsed_cell *next_test;
};

/* Fails after the last test. */
bool test_fields_next(struct arena *arena, struct test_fields *test);
