/* Holds a case's file to the SHA-256 that its package states. A pin with none always holds. */
#pragma once

#include "model/test_case.h"

/* For what the program at `maker` has just written. */
bool pin_check_output(const struct pin *pin, int fd, const char *maker, struct error *error);

/* For a file of the package. */
bool pin_check_file(const struct pin *pin, const char *path, struct error *error);

/* A file is checked before it is stored, so its key in the store must change with its pin. */
uint64_t pin_fold(uint64_t key, const struct pin *pin);
