/* Grades as text. */
#pragma once

#include "model/ranking.h"
#include "report/style.h"

/* One line, with its tests and its marks. */
void page_add_section(struct page *page, const struct section *section);

/* For the teacher, one submission in full: each section with its failed tests, and the first
 * failure explained. */
void page_add_assessment(struct page *page, const struct ranking *ranking,
                         const struct standing *standing);

/* A line for each submission, best first. A lone one is shown in full instead. */
void page_add_ranking(struct page *page, const struct ranking *ranking);

/* One escaped line for the teacher; NULL if it has a grade. */
const char *standing_why_ungraded(struct arena *arena, const struct ranking *ranking,
                                  const struct standing *standing);

/* The sets of submissions that are nearly the same, if there are any. */
void page_add_alike(struct page *page, const struct report *report);
