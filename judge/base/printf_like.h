/* Marks a function whose format the compiler should check; the second takes a va_list. */
#pragma once

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define PRINTF_LIKE_V(format_index) __attribute__((format(printf, format_index, 0)))
