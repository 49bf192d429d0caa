/* A report's warnings as text. */
#pragma once

#include "model/report.h"
#include "report/style.h"

/* Those that bear on the problem, or with NULL all, between separators; "" if there are none. */
const char *warnings_text(struct arena *arena, const struct report *report, const char *problem,
                          const char *separator);

void page_add_warnings(struct page *page, const struct report *report);
