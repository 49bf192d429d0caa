/* Java wants a file named after its public class, and must be told which class has `main`. */
#pragma once

#include "base/text.h"

/* Either is NULL if the source has none. */
struct java_classes {
    const char *public_class;
    const char *main_class; /* with its package and outer classes, as `java` takes it */
    struct strings mains;   /* all the classes that have `main` */
};

/* Of several classes with `main`, the public one is taken, else the one named as the file, else
 * Main, else the first. */
struct java_classes java_find_classes(struct arena *arena, const char *source,
                                      const char *file_stem);
