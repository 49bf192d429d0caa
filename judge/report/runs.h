/* Runs as text: a line for each, and detail only for failures. */
#pragma once

#include "model/report.h"
#include "report/style.h"

/* Runs that follow each other and share a problem stand under one heading. */
void page_add_runs(struct page *page, const struct run *runs, size_t count);

/* One case's verdict, with all its notes. */
void page_add_result(struct page *page, const struct result *result);

/* One last line: how many runs were as expected, and the names of the others. */
void page_add_summary(struct page *page, const struct report *report);
