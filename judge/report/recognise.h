/* Tells a report that the judge wrote from any other file, so that only a report is replaced. */
#pragma once

#include "base/text.h"

enum report_form { FORM_JSON, FORM_JUNIT, FORM_HTML, FORM_CSV, FORM_COUNT };

/* So much of a file is enough to tell. */
enum { RECOGNISE_BYTES = 1024 };

/* `head` is the start of a file, followed by a NUL. */
bool report_is_of_form(struct bytes head, enum report_form form);
