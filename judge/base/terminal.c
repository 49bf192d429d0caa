/* Tells a terminal from a file, and draws the status line. */
#include "base/terminal.h"

#include "base/escape.h"
#include "base/units.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { REDRAW_INTERVAL_US = 100 * MILLISECOND };

static pthread_mutex_t status_lock = PTHREAD_MUTEX_INITIALIZER;
static bool status_is_shown;
static int64_t next_redraw_us;

bool terminal_is_rich(FILE *stream)
{
    const char *no_color = getenv("NO_COLOR");
    const char *term = getenv("TERM");
    if (no_color && *no_color) return false;
    if (term && strcmp(term, "dumb") == 0) return false;
    return isatty(fileno(stream));
}

/* A line that wrapped could not be erased, so it is cut to the window. */
static void draw_status(const char *status)
{
    LOCAL_ARENA(arena);
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    const char *line = escape_line(&arena, status);
    size_t room = window.ws_col ? window.ws_col - 1U : 79;
    fprintf(stderr, "\r%.*s\033[K", (int)utf8_prefix_length(line, room), line);
    status_is_shown = true;
}

void terminal_show_status(const char *format, ...)
{
    pthread_mutex_lock(&status_lock);
    int64_t now_us = clock_now_us();
    if (now_us >= next_redraw_us) {
        char status[512];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(status, sizeof status, format, arguments);
        va_end(arguments);
        if (terminal_is_rich(stderr)) draw_status(status);
        next_redraw_us = now_us + REDRAW_INTERVAL_US;
    }
    pthread_mutex_unlock(&status_lock);
}

void terminal_clear_status(void)
{
    pthread_mutex_lock(&status_lock);
    if (status_is_shown) fputs("\r\033[K", stderr);
    status_is_shown = false;
    next_redraw_us = 0;
    pthread_mutex_unlock(&status_lock);
}
