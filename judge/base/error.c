/* Words errors, and prints them and warnings on stderr. */
#include "base/error.h"

#include "base/escape.h"
#include "base/terminal.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

PRINTF_LIKE_V(1) static struct error format_message(const char *format, va_list arguments)
{
    struct error formatted;
    vsnprintf(formatted.message, sizeof formatted.message, format, arguments);
    return formatted;
}

void error_set(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *error = format_message(format, arguments);
    va_end(arguments);
}

void error_set_errno(struct error *error, const char *format, ...)
{
    int cause = errno;
    va_list arguments;
    va_start(arguments, format);
    error_set(error, "%s: %s", format_message(format, arguments).message, strerror(cause));
    va_end(arguments);
    errno = cause;
}

static void print_line(const char *label, const char *message)
{
    LOCAL_ARENA(arena);
    terminal_clear_status();
    fprintf(stderr, "judge: %s%s\n", label, escape_lines(&arena, message));
}

enum exit_status error_report(const struct error *error)
{
    print_line("error: ", error->message);
    return EXIT_FAULT;
}

void warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("warning: ", format_message(format, arguments).message);
    va_end(arguments);
}

void notice(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("", format_message(format, arguments).message);
    va_end(arguments);
}

void die(const char *message)
{
    fprintf(stderr, "judge: error: %s\n", message);
    _exit(EXIT_FAULT);
}
