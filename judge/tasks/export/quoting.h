/* Keeps users' text as text in the files of a package, and out of their names. */
#pragma once

#include "base/text.h"

/* A scalar in double quotes, and a list of them on one line. */
const char *quoting_yaml(struct arena *arena, const char *text);
const char *quoting_yaml_list(struct arena *arena, struct strings texts);

/* For an element or a quoted attribute. */
const char *quoting_xml(struct arena *arena, const char *text);

/* A string literal of C and C++, on as many lines as it takes. */
void quoting_add_c(struct text *out, struct bytes bytes);

/* Letters, digits, and `_`, `-` and `.` between them: what every target takes. Never empty. */
const char *quoting_file_name(struct arena *arena, const char *name);

/* Only lower-case letters and digits. Never empty. */
const char *quoting_short_name(struct arena *arena, const char *name);
