/* A program as files that need nothing from this machine. */
#pragma once

#include "lang/language.h"
#include "tasks/export/draft.h"

struct portable {
    const char *path;                /* of the original, for messages */
    const struct language *language; /* NULL for an executable, or a folder with scripts */
    struct draft_files files;        /* the main one first; none is a copy */
    bool is_one_c_file;              /* C or C++, with its headers inlined */
    bool uses_testlib;
    const char *own_text; /* of all its files but headers that are only libraries */
};

/* Its constants are filled in, and a script takes along the modules that it imports. */
bool portable_make(const struct draft *draft, const struct source *source, bool is_tool,
                   struct portable *portable);

/* Its files, below that folder of the package. */
void portable_add_to(struct draft *draft, const struct portable *portable, const char *folder);
