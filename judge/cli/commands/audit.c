/* `judge audit`: prints how strong a problem's cases are. */
#include "tasks/audit/audit.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "report/audit.h"

static struct audit_request request = {.duration_us = AUDIT_DEFAULT_US};

// clang-format off
static const struct option_set audit_options = {"Audit", (const struct option_row[]){
    {"duration", 0, OPTION_DURATION, &request.duration_us, "TIME",
     .help = "stop after this long, once the problem is built [60s]"},
    {"save", 0, OPTION_FLAG, &request.saves, .help = "add the inputs that show a weakness to the cases"},
    {"solution", 0, OPTION_FILE, &request.solution, "FILE",
     .help = "the accepted solution to mutate [the problem's, in C, C++ or Python]"},
    {"where", 0, OPTION_TEXTS, &request.constraints, "CONSTRAINTS",
     .help = "bounds from the statement, as '1 <= n <= 2e5, 1 <= a <= 1e9'"},
    {"runs", 0, OPTION_INTEGER, &request.runs, "N", .min = 1, .max = INT64_MAX,
     .help = "search at most this many inputs"},
    {0},
}};
// clang-format on

static enum exit_status run_audit(struct arena *arena, struct strings operands)
{
    struct settings settings = shared_settings(arena);
    request.settings = &settings;
    request.where = operand_at(operands, 0);
    if (!request.where && !request.solution) request.where = ".";
    struct report report = {0};
    struct error error;
    if (!task_audit(arena, &request, &report, &error)) error_report(&error);

    struct page page = output_page(arena);
    LIST_EACH (audit, report.audits) page_add_audit(&page, audit);
    output_print(&page);
    return output_save(&report, report_exit_status(&report));
}

const struct command command_audit = {
    .name = "audit",
    .operands = "[PROBLEM]",
    .max_operands = 1,
    .summary = "Find out whether a wrong solution would pass a problem's cases",
    .description =
        "Makes small mistakes in an accepted solution, and runs these mutants on the cases.\n"
        "For each that passes, it looks for a valid input that shows it wrong, with the\n"
        "problem's generators or input.spec. It also names unreached lines, untouched\n"
        "bounds, groups with one answer, checkers and validators that take junk, and\n"
        "accepted solutions that disagree. PROBLEM defaults to the working folder.\n"
        "Exits 1 if a weakness was demonstrated.",
    .examples = "judge audit moving-toy\n"
                "judge audit contest/a --duration 300s --save\n"
                "judge audit tests --solution a.cpp --html audit.html",
    .option_sets = OPTION_SETS(&audit_options, &limit_options, &checking_options, &building_options,
                               &worker_options, &report_options),
    .run = run_audit,
};
