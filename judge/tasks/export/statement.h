/* Finds a problem's statement where any format keeps it. */
#pragma once

#include "tasks/export/draft.h"

/* Paths, each of which may be NULL. All are in one language. */
struct statement {
    const char *markdown, *latex, *pdf;
    bool is_for_polygon;     /* the LaTeX uses Polygon's macros, and else ICPC's or none */
    bool is_document;        /* the LaTeX has a preamble of its own */
    const char *language;    /* a code such as "en" */
    struct strings pictures; /* that it mentions, from beside it */
};

/* If there is none, or it has translations, the draft is told. */
struct statement statement_find(struct draft *draft);

/* "english", and so on. */
const char *statement_language_name(const struct statement *statement);

/* Its Markdown without the title, which most targets add themselves. */
bool statement_read_markdown(const struct draft *draft, const struct statement *statement,
                             const char **text);

void statement_add_pictures(struct draft *draft, const struct statement *statement,
                            const char *folder);
