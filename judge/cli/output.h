/* Where text and reports go. */
#pragma once

#include "cli/option.h"
#include "model/report.h"
#include "report/style.h"

extern const struct option_set report_options; /* --json, --junit, --html, --csv, -v */

/* An empty page, coloured if its reader is a terminal. */
struct page output_page(struct arena *arena);

/* Prints the page and empties it: on stdout, or on stderr if a report takes stdout. A failure
 * makes the judge end with status 2. */
void output_print(struct page *page);

/* The same two, for a command whose stdout is its product. */
struct page output_error_page(struct arena *arena);
void output_print_error(const struct page *page);

/* As output_print, for bytes that must reach stdout unchanged. */
void output_write(struct bytes bytes);

/* For main: the reports that are saved later name this command, and their date. */
void output_record_call(struct arena *arena, const char *name, struct strings words);

/* Writes the reports that were asked for. Returns `status`, or 2 if one could not be written. */
enum exit_status output_save(const struct report *report, enum exit_status status);

/* For main: fails before any work if a report has no place to go. */
bool output_check_destinations(struct error *error);

/* The file of --json, if it may be the first name of a glob that gave the operands; else NULL. */
const char *output_json_from_glob(struct strings operands);

bool output_has_failed(void);

bool output_wants_json(void);
bool output_wants_html(void);
