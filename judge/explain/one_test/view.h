/* The notes that show the one failing test. */
#pragma once

#include "explain/one_test/probe.h"

struct one_test_view {
    const struct engine *engine;
    const struct program *program;
    const struct test_case *test_case;
    const struct probe *whole;
    struct bytes answer;
    size_t test, tests;
    struct bytes input_before, input, got, expected;
    bool knows_expected, passes_alone;
    struct bytes errors; /* when it ran alone */
};

/* All that the notes hold lives in the arena. */
struct notes one_test_notes(struct arena *arena, const struct one_test_view *view);
