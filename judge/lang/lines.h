/* C and C++ text, cut into lines as the preprocessor sees them: a backslash, a block comment or a
 * raw string carries one over several lines of the file. */
#pragma once

#include "base/text.h"

struct code_line {
    struct bytes raw;      /* as written, with its newline if it has one */
    const char *code;      /* trimmed, without comments and the insides of raw strings */
    const char *directive; /* "include", "ifndef", ...; "" for other lines */
    const char *argument;  /* what follows the directive */
    const char *path;
    int number;
    /* The inliner sets these. */
    int number_in_bundle;
    bool is_conditional; /* it stands under an #if that is no include guard */
};

struct code_lines {
    struct code_line *items;
    size_t count, capacity;
};

/* The lines point into `text`. */
struct code_lines lines_split(struct arena *arena, const char *path, const char *text);

/* Where the token, comment, blank or splice at `at` ends. */
const char *lines_token_end(struct arena *arena, const char *at);

bool lines_is_comment(const char *at);

/* The length of the identifier that `text` starts with. */
size_t lines_name_length(const char *text);
