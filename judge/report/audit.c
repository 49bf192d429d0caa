/* Shows the findings of one input together: the first in full, and the others in a line each. */
#include "report/audit.h"

#include "base/escape.h"
#include "base/file.h"

#include <inttypes.h>

enum { SHOWN_ALIKE = 3, SHOWN_UNPROVEN = 5, CODE_LINES = 4, CODE_WIDTH = 110, BRIEF_WIDTH = 70 };
enum { EVIDENCE_INDENT = 6 };

static void add_code(struct text *text, const char *mark, const char *code)
{
    if (code)
        text_indent(text, mark,
                    escape_excerpt(text->arena, bytes_of(code), CODE_LINES, CODE_WIDTH));
}

static void add_input(struct text *text, const struct audit_finding *finding,
                      const struct audit_input *input)
{
    const char *lead = finding->kind == AUDIT_UNREACHED ? "this input does" : "this input has it";
    if (finding->verdict)
        lead = str_format(text->arena, "it %sgets %s on this input",
                          finding->kind == AUDIT_MUTANT ? "passes every case, and " : "",
                          verdict_name(finding->verdict));
    text_line(text, "%s (%s; %s):", lead, show_size(input->bytes).text,
              escape_line(text->arena, input->origin));
    text_indent(text, "  ", input->text);
    if (finding->verdict == VERDICT_WA && *input->answer) {
        text_line(text, "whose answer is:");
        text_indent(text, "  ", input->answer);
    }
    if (input->saved) text_line(text, "saved as %s", escape_line(text->arena, input->saved));
}

const char *audit_evidence_text(struct arena *arena, const struct audit *audit,
                                const struct audit_finding *finding)
{
    struct text text = {.arena = arena};
    const struct audit_input *input = audit_input_of(audit, finding);
    add_code(&text, finding->after ? "- " : "  ", finding->before);
    add_code(&text, "+ ", finding->after);
    if (input) add_input(&text, finding, input);
    return text_string(&text);
}

static const char *brief_code(struct arena *arena, const char *code)
{
    return str_replace(arena, escape_excerpt(arena, bytes_of(code), 1, BRIEF_WIDTH), "\n", " ");
}

static void add_brief(struct page *page, const char *lead, const struct audit_finding *finding)
{
    struct arena *arena = page->text.arena;
    page_printf(page, STYLE_PLAIN, "%s%s", lead,
                escape_line(arena, audit_finding_line(arena, finding)));
    bool is_dropped = str_equal(finding->after, ";") || str_equal(finding->after, "pass");
    const char *code = finding->after && !is_dropped ? finding->after : finding->before;
    if (code) page_printf(page, STYLE_FAINT, ": %s", brief_code(arena, code));
    page_printf(page, STYLE_PLAIN, "\n");
}

static void add_more(struct page *page, int indent, size_t count, size_t shown)
{
    if (count > shown && !page->is_verbose)
        page_printf(page, STYLE_FAINT, "%*sand %zu more, which -v shows\n", indent, "",
                    count - shown);
}

/* Of the findings of one input, the first mutant says the most. */
static bool leads_its_input(const struct audit *audit, const struct audit_finding *finding)
{
    if (!finding->input) return true;
    const struct audit_finding *leader = NULL;
    LIST_EACH (other, audit->findings) {
        if (other->input != finding->input) continue;
        if (!leader || (leader->kind != AUDIT_MUTANT && other->kind == AUDIT_MUTANT))
            leader = other;
    }
    return leader == finding;
}

static void add_in_full(struct page *page, const struct audit *audit,
                        const struct audit_finding *finding)
{
    struct arena *arena = page->text.arena;
    page_printf(page, finding->is_weakness ? STYLE_BAD : STYLE_WARNING, "\n  %s  ",
                finding->is_weakness ? "weak" : "unproven");
    page_printf(page, STYLE_STRONG, "%s\n", escape_line(arena, audit_finding_line(arena, finding)));
    const char *evidence = audit_evidence_text(arena, audit, finding);
    if (*evidence) page_block(page, EVIDENCE_INDENT, evidence);

    size_t alike = 0;
    LIST_EACH (other, audit->findings) {
        if (other == finding || !finding->input || other->input != finding->input) continue;
        if (alike++ < SHOWN_ALIKE || page->is_verbose) add_brief(page, "      also ", other);
    }
    add_more(page, EVIDENCE_INDENT, alike, SHOWN_ALIKE);
}

static bool has_evidence(const struct audit_finding *finding)
{
    return finding->is_weakness || finding->input;
}

static void add_unproven(struct page *page, const struct audit *audit, bool of_mutants)
{
    size_t count = 0;
    LIST_EACH (finding, audit->findings) {
        if (has_evidence(finding) || (finding->kind == AUDIT_MUTANT) != of_mutants) continue;
        if (!count)
            page_printf(page, STYLE_WARNING, "\n  unproven  %s\n",
                        of_mutants ? "these pass every case, and no input showed them wrong:"
                                   : "these may be harmless:");
        if (count++ < SHOWN_UNPROVEN || page->is_verbose) add_brief(page, "      ", finding);
    }
    add_more(page, EVIDENCE_INDENT, count, SHOWN_UNPROVEN);
}

static void add_counts(struct page *page, const struct audit *audit)
{
    static const char *const words[COUNT_KINDS] = {
        "caught by a case", "stopped as far slower", "shown wrong by a new input",
        "unproven",         "never reached",         "undecided",
    };
    int64_t total = audit_count_mutants(audit);
    if (!total) return;
    page_printf(page, STYLE_PLAIN, "  %" PRId64 " mutant%s", total, plural((size_t)total));
    const char *separator = ": ";
    for (size_t kind = 0; kind < COUNT_KINDS; kind++) {
        if (!audit->mutants[kind]) continue;
        page_printf(page, STYLE_PLAIN, "%s%" PRId64 " %s", separator, audit->mutants[kind],
                    words[kind]);
        separator = ", ";
    }
    page_printf(page, STYLE_PLAIN, "\n");
}

/* Finding nothing is good news only if every mutant was decided. */
static void add_conclusion(struct page *page, const struct audit *audit)
{
    size_t count = audit_count_weaknesses(audit);
    int64_t undecided = audit->mutants[COUNT_UNTRIED];
    bool is_whole = audit_count_mutants(audit) && !undecided;
    if (count)
        page_printf(page, STYLE_BAD, "%zu weakness%s", count, count == 1 ? "" : "es");
    else
        page_printf(page, is_whole ? STYLE_GOOD : STYLE_WARNING, "no weakness");
    page_printf(page, STYLE_PLAIN, " shown, with %" PRId64 " new input%s tried",
                audit->inputs_tried, plural((size_t)audit->inputs_tried));
    if (undecided)
        page_printf(page, STYLE_WARNING, " and %" PRId64 " mutant%s undecided", undecided,
                    plural((size_t)undecided));
    page_printf(page, STYLE_PLAIN, "\n");
}

void page_add_audit(struct page *page, const struct audit *audit)
{
    struct arena *arena = page->text.arena;
    page_printf(page, STYLE_STRONG, "%s: %" PRId64 " case%s", escape_line(arena, audit->problem),
                audit->cases, plural((size_t)audit->cases));
    if (audit->solution)
        page_printf(page, STYLE_STRONG, ", against mutants of %s",
                    escape_line(arena, audit->solution));
    page_printf(page, STYLE_PLAIN, "\n");
    LIST_EACH (finding, audit->findings)
        if (has_evidence(finding) && leads_its_input(audit, finding))
            add_in_full(page, audit, finding);
    add_unproven(page, audit, true);
    add_unproven(page, audit, false);

    page_printf(page, STYLE_PLAIN, "\n");
    add_counts(page, audit);
    LIST_EACH (note, audit->notes)
        page_printf(page, STYLE_FAINT, "  %s\n", escape_line(arena, *note));
    add_conclusion(page, audit);
}
