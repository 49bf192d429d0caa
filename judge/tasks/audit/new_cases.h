/* The inputs that show something: shrinking them, keeping them, and saving them as cases. */
#pragma once

#include "tasks/audit/state.h"

/* A smaller witness on which the program fails alike. Only inputs that can be checked shrink. */
struct witness new_cases_shrink(struct auditing *auditing, const struct witness *witness,
                                const struct program *program, int64_t deadline_us);

/* Puts it into the main worker's slot. */
struct input_slot *new_cases_load(struct auditing *auditing, const struct witness *witness);

/* Keeps it as a case of that name, and returns its number from 1. Returns 0 if an accepted solution
 * fails on it, which then has it as its witness. */
size_t new_cases_add(struct auditing *auditing, const struct witness *witness, const char *name);

/* The same for an input that is only to be shown. */
size_t new_cases_add_unsaved(struct auditing *auditing, const struct witness *witness);

/* Whether that case, from 1, is known to be valid. */
bool new_cases_is_trusted(const struct auditing *auditing, size_t number);

/* Gives the audit its inputs, and saves them if that was asked for. */
bool new_cases_finish(struct auditing *auditing, struct error *error);
