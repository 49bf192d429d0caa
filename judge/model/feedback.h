/* How much a student may be told of a case. */
#pragma once

/* Later ones tell less. */
enum feedback {
    FEEDBACK_FULL,
    FEEDBACK_VERDICT, /* no name, input, output, answer, message or measurement */
    FEEDBACK_NONE,
};

extern const char *const feedback_names[]; /* ends with NULL */

/* The verdict alone if the group, or a folder above it, is named hidden, secret or private. */
enum feedback feedback_of_name(const char *group);

/* The same for a case, by the folders in its name. */
enum feedback feedback_of_case_name(const char *name);
