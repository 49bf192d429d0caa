/* Options as data. Parsing, --help, the manual page and completions all read these rows. */
#pragma once

#include "base/text.h"

#include <stdint.h>

/* The comment gives the type of the target. */
enum option_kind {
    OPTION_FLAG,     /* bool */
    OPTION_TEXT,     /* const char * */
    OPTION_FILE,     /* const char * */
    OPTION_FOLDER,   /* const char * */
    OPTION_TEXTS,    /* struct strings: it may be repeated */
    OPTION_WORDS,    /* struct strings: the value is split, and it may be repeated */
    OPTION_INTEGER,  /* int64_t, from min to max */
    OPTION_NUMBER,   /* double, not negative */
    OPTION_DURATION, /* int64_t, in microseconds */
    OPTION_SIZE,     /* int64_t, in bytes */
    OPTION_CHOICE,   /* int, an index into choices */
};

/* A target keeps its first value unless the option is given. */
struct option_row {
    const char *name; /* without the dashes; NULL ends a table */
    char letter;
    enum option_kind kind;
    void *target;
    const char *value_name;
    const char *help;           /* one line, with the default in brackets; see option_help */
    const char *const *choices; /* ends with NULL */
    int64_t min, max;
};

struct option_set {
    const char *title;
    const struct option_row *rows;
};

/* Sets the targets from the words after the command's name, and collects the other words.
 * `sets` ends with NULL. */
bool options_parse(struct arena *arena, const struct option_set *const *sets, struct strings words,
                   struct strings *operands, struct error *error);

/* The row's help, with its choices listed in place of {choices}. */
const char *option_help(struct arena *arena, const struct option_row *row);

/* The options of one set that were given, as words that would give them again. */
struct strings options_given(struct arena *arena, const struct option_set *set);

/* Whether it stood just before the first operand, so that a glob may have given it its value. */
bool option_leads_operands(const struct option_row *row);

/* NULL if there are not so many. */
static inline const char *operand_at(struct strings operands, size_t index)
{
    return index < operands.count ? operands.items[index] : NULL;
}
