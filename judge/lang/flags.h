/* What the words of a compiler's command line mean to the judge. */
#pragma once

#include "base/text.h"

/* With the home folder for a ~/ that starts the word, or follows -I, -L, @, = or the like. */
const char *flags_expand_home(struct arena *arena, const char *word);

/* The flags of a C or C++ compiler with each ~/ and @FILE expanded, and each standard in the
 * spelling that old compilers know too. */
struct strings flags_for_c(struct arena *arena, struct strings flags);

/* The values of an option such as "-I", whether joined to it or in the next word. */
struct strings flags_values(struct arena *arena, struct strings flags, const char *option);

/* Without the options that name a folder of headers outside /usr/include. */
struct strings flags_without_header_folders(struct arena *arena, struct strings flags);

/* Empty values for the variables that name folders of headers. */
#define FLAGS_NO_HEADER_VARIABLES STRINGS("CPATH=", "C_INCLUDE_PATH=", "CPLUS_INCLUDE_PATH=")

/* The existing files that flags name, alone or as in @FILE, -Wl,-T,FILE and --extern a=FILE. */
struct strings flags_files(struct arena *arena, struct strings flags);

/* Every place where the linker may find a library that -l names. */
struct strings flags_library_places(struct arena *arena, struct strings flags);
