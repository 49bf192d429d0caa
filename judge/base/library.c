/* Loads a shared library, and finds its functions. */
#include "base/library.h"

#include <dlfcn.h>
#include <string.h>

bool library_load(const char *soname, const char *package, const struct library_symbol *symbols,
                  size_t count, struct error *error)
{
    void *library = dlopen(soname, RTLD_LAZY);
    if (!library) return FAIL(error, "%s; install %s", dlerror(), package);
    for (size_t i = 0; i < count; i++) {
        void *function = dlsym(library, symbols[i].name);
        if (!function)
            return FAIL(error, "%s lacks %s; upgrade %s", soname, symbols[i].name, package);
        memcpy(symbols[i].slot, &function, sizeof function);
    }
    return true;
}
