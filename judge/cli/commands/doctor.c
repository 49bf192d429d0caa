/* `judge doctor`: prints each finding as it is made. */
#include "tasks/doctor/doctor.h"
#include "base/escape.h"
#include "cli/command.h"
#include "cli/output.h"
#include "report/explanation.h"

static struct page page;

static void show_heading(const char *heading)
{
    page_printf(&page, STYLE_STRONG, "%s\n", heading);
    output_print(&page);
}

static void show_finding(enum health health, const char *subject, const char *detail)
{
    static const char *const words[] = {"ok", "no", "FAILED"};
    static const enum style styles[] = {STYLE_GOOD, STYLE_WARNING, STYLE_BAD};
    page_printf(&page, STYLE_PLAIN, "  ");
    page_cell(&page, styles[health], 7, words[health]);
    page_cell(&page, STYLE_PLAIN, 14, subject);
    page_printf(&page, STYLE_PLAIN, " %s\n", escape_line(page.text.arena, detail));
    output_print(&page);
}

static void show_explanation(const struct explanation *explanation)
{
    page_block(&page, 4, explanation_text(page.text.arena, explanation));
    output_print(&page);
}

static enum exit_status run_doctor(struct arena *arena, struct strings operands)
{
    (void)operands;
    struct checkup checkup = {arena, show_heading, show_finding, show_explanation};
    struct error error;
    page = output_page(arena);
    return task_doctor(&checkup, &error) ? EXIT_AS_EXPECTED : error_report(&error);
}

const struct command command_doctor = {
    .name = "doctor",
    .operands = "",
    .summary = "Say what works on this machine, and how to mend what does not",
    .description =
        "Lists the languages, tools, guards and hard limits, and tries each verdict on a\n"
        "real program. Ends with status 2 only if a verdict cannot be had.",
    .examples = "judge doctor",
    .option_sets = OPTION_SETS(NULL),
    .run = run_doctor,
};
