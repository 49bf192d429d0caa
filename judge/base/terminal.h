/* All that depends on whether a person is watching: colour, and one live status line. */
#pragma once

#include "base/printf_like.h"

#include <stdbool.h>
#include <stdio.h>

/* True on a terminal, unless NO_COLOR is set or TERM is dumb. */
bool terminal_is_rich(FILE *stream);

/* Replaces the status line on stderr, at most ten times a second; does nothing in a pipe.
 * Any thread may call these. */
void terminal_show_status(const char *format, ...) PRINTF_LIKE(1);
void terminal_clear_status(void);
