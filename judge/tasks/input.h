/* `judge input`: finds the description of a problem's input, and uses it. */
#pragma once

#include "input/generate.h"

struct input_description {
    const struct spec *spec;
    const char *folder; /* where input.spec belongs */
    size_t samples;
    const char *source; /* that was named in place of a problem, or NULL */
};

/* `problem` may also be a source, or a description itself. */
bool task_input_describe(struct arena *arena, const char *problem, struct strings where,
                         struct input_description *description, struct error *error);

/* Writes a new input.spec, and returns its path; or NULL. */
const char *task_input_save(struct arena *arena, const struct input_description *description,
                            struct error *error);

/* Fails only if the file cannot be read. `*fault` is NULL if it satisfies the description. */
bool task_input_check(struct arena *arena, const struct spec *spec, const char *path,
                      const char **fault, struct error *error);
