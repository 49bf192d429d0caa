/* Strings, and a buffer to build them in. Results live in the arena given. */
#pragma once

#include "base/error.h"
#include "base/list.h"

/* Bytes that may hold NUL. Those that `file_read` returns are followed by one more NUL. */
struct bytes {
    const char *data;
    size_t length;
};

/* Start one with `struct text text = {.arena = arena};`. */
struct text {
    struct arena *arena;
    char *data;
    size_t length, capacity;
};

void text_add_bytes(struct text *text, const char *data, size_t length);
void text_add(struct text *text, const char *string);
void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2);

/* As text_printf, but begins a new line unless the text is empty. */
void text_line(struct text *text, const char *format, ...) PRINTF_LIKE(2);

/* Adds each line of `lines` as a new line that starts with `indent`. */
void text_indent(struct text *text, const char *indent, const char *lines);

/* Never NULL. */
const char *text_string(const struct text *text);

char *str_copy(struct arena *arena, const char *string);
char *str_copy_bytes(struct arena *arena, const char *data, size_t length);
char *str_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *str_trim(struct arena *arena, const char *string);
const char *str_replace(struct arena *arena, const char *string, const char *old, const char *with);
const char *str_join(struct arena *arena, struct strings parts, const char *separator);

/* NULL equals only NULL. */
bool str_equal(const char *a, const char *b);
bool str_starts_with(const char *string, const char *prefix);
bool str_ends_with(const char *string, const char *suffix);
bool str_contains_any(const char *string, struct strings parts);

/* Orders runs of digits by their value, so that "2" comes before "10". */
int str_compare_natural(const char *a, const char *b);

/* Splits at any of the separators, and drops empty parts. */
struct strings str_split(struct arena *arena, const char *string, const char *separators);

/* Splits at blanks, honouring quotes and backslashes as a shell does, but expands nothing. */
struct strings str_split_words(struct arena *arena, const char *command);

/* "s", unless the count is one. */
const char *plural(size_t count);
