/* Whether the files that reports are to go to may be written. */
#pragma once

#include "report/recognise.h"

struct destination_file {
    const char *path; /* "-" for stdout, or NULL if that form was not asked for */
    const char *option;
};

/* Fails if a report has no place to go, or would replace anything but an empty file or an earlier
 * report of its own form. */
bool destinations_check(const struct destination_file files[FORM_COUNT], struct error *error);
