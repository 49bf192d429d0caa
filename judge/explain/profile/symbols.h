/* Functions, lines and global variables of an executable, as binutils reads them. */
#pragma once

#include "explain/subject.h"

struct frame {
    const char *function; /* short, and escaped */
    const char *file;     /* NULL unless it is the user's own */
    int64_t line;
};

/* Innermost first. */
struct frames {
    struct frame *items;
    size_t count, capacity;
};

struct symbols {
    struct symbol {
        uint64_t address;
        struct frames frames; /* more than one where functions were inlined */
    } * items;
    size_t count, capacity;
};

/* Addresses are hexadecimal. Finds none without addr2line. */
struct symbols symbols_find(const struct subject *subject, const char *executable,
                            struct strings addresses);
struct frames symbols_at(struct symbols symbols, const char *address);

/* Short names in the same order, or none without c++filt. */
struct strings symbols_demangle(const struct subject *subject, struct strings names);

/* "int std::map<int, int>::at(int const&) const" becomes "map::at". */
const char *symbol_short_name(struct arena *arena, const char *name);

struct global {
    struct frame place; /* its `function` is the variable's name */
    uint64_t address;
    int64_t bytes;
};

struct globals {
    struct global *items;
    size_t count, capacity;
};

/* The largest few, the largest first. Finding their lines takes much longer. */
struct globals symbols_largest_globals(const struct subject *subject, const char *executable,
                                       bool wants_lines);
