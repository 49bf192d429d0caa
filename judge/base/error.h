/* How the judge speaks of faults that are not a solution's.
 *
 * A function that can fail takes a `struct error` last and returns false, or NULL, once it has
 * filled it in. A message names the file, the cause and the way out. */
#pragma once

#include "base/printf_like.h"

#include <stdbool.h>

enum exit_status {
    EXIT_AS_EXPECTED = 0,
    EXIT_SOLUTION_FAILED = 1,
    EXIT_FAULT = 2, /* of the call, the problem or the judge */
};

struct error {
    char message[4096];
};

/* The arguments may include the error's own message, to put context round it. */
void error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2);

/* Adds ": " and the text of errno, and leaves errno as it was. */
void error_set_errno(struct error *error, const char *format, ...) PRINTF_LIKE(2);

/* Both are false, for `return FAIL(...)`. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_ERRNO(error, ...) (error_set_errno(error, __VA_ARGS__), false)

/* These three print on stderr, with control bytes made visible. */
enum exit_status error_report(const struct error *error);
void warning(const char *format, ...) PRINTF_LIKE(1);
void notice(const char *format, ...) PRINTF_LIKE(1);

_Noreturn void die(const char *message);
