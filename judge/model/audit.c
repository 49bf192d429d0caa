/* Names and counts the parts of an audit. */
#include "model/audit.h"

#include <inttypes.h>

const char *const audit_kind_names[] = {"mutant",  "unreached", "bound",        "answers",
                                        "checker", "validator", "disagreement", NULL};
const char *const audit_count_names[COUNT_KINDS] = {"caught",   "stopped",   "exposed",
                                                    "unproven", "unreached", "untried"};

size_t audit_count_weaknesses(const struct audit *audit)
{
    size_t count = 0;
    LIST_EACH (finding, audit->findings) count += finding->is_weakness;
    return count;
}

int64_t audit_count_mutants(const struct audit *audit)
{
    int64_t count = 0;
    for (size_t kind = 0; kind < COUNT_KINDS; kind++) count += audit->mutants[kind];
    return count;
}

const struct audit_input *audit_input_of(const struct audit *audit,
                                         const struct audit_finding *finding)
{
    bool has_input = finding->input && finding->input <= audit->inputs.count;
    return has_input ? &audit->inputs.items[finding->input - 1] : NULL;
}

const char *audit_finding_line(struct arena *arena, const struct audit_finding *finding)
{
    if (!finding->file) return finding->text;
    struct text line = {.arena = arena};
    text_add(&line, finding->file);
    if (finding->line) text_printf(&line, ":%" PRId64, finding->line);
    if (finding->last_line > finding->line) text_printf(&line, "-%" PRId64, finding->last_line);
    text_printf(&line, ": %s", finding->text);
    return text_string(&line);
}
