/* The table of each case's score and the best so far, for a problem with no fixed maximum. */
#pragma once

#include "model/report.h"
#include "report/style.h"

/* Adds nothing for any other run. */
void page_add_case_scores(struct page *page, const struct run *run);
