/* Shared libraries that are loaded on first use. Linking libarchive and libmicrohttpd would add
 * several milliseconds to every start of the judge, and most calls need neither. */
#pragma once

#include "base/error.h"

#include <stddef.h>

/* Declares a field for one function of a library, typed from the library's own header. */
#define LIBRARY_FIELD(function) __typeof__(function) *(function)

/* For a list of functions that takes a macro: the fields of a struct `lib`, and its symbols. */
#define LIBRARY_AS_FIELD(function) LIBRARY_FIELD(function);
#define LIBRARY_AS_SYMBOL(function) {#function, &lib.function},

struct library_symbol {
    const char *name;
    void *slot; /* the address of the function pointer to fill */
};

/* `package` is what the error tells the user to install. */
bool library_load(const char *soname, const char *package, const struct library_symbol *symbols,
                  size_t count, struct error *error);
