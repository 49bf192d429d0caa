/* Turns the fates of mutants and traps into findings. */
#include "tasks/audit/survivors.h"

#include "base/file.h"
#include "base/path.h"
#include "tasks/audit/new_cases.h"
#include "tasks/audit/target.h"

#include <string.h>

static bool has_passed_cases(const struct auditing *auditing, const struct tried_mutant *tried)
{
    if (tried->fate == FATE_EXPOSED) return true;
    return tried->fate == FATE_ALIVE && tried->cases_passed == auditing->baselines.count;
}

static enum audit_count count_of(const struct auditing *auditing, const struct tried_mutant *tried)
{
    if (tried->fate == FATE_CAUGHT) return COUNT_CAUGHT;
    if (tried->fate == FATE_STOPPED) return COUNT_STOPPED;
    if (new_cases_is_trusted(auditing, tried->new_case)) return COUNT_EXPOSED;
    if (tried->fate == FATE_EXPOSED) return COUNT_UNPROVEN;
    if (!has_passed_cases(auditing, tried) || witness_exists(&tried->witness)) return COUNT_UNTRIED;
    return tried->is_reached ? COUNT_UNPROVEN : COUNT_UNREACHED;
}

static void add_source(struct auditing *auditing, const char *file)
{
    LIST_EACH (source, auditing->audit.sources)
        if (str_equal(source->file, file)) return;
    struct bytes text = bytes_skip_bom(file_read_head(auditing->arena, file, INLINE_MAX_BYTES));
    LIST_PUSH(auditing->arena, &auditing->audit.sources, (struct audit_source){file, text.data});
}

static struct audit_finding finding_at(struct auditing *auditing, const struct tried_mutant *tried)
{
    struct arena *arena = auditing->arena;
    struct source_line line = target_trace(&auditing->target, tried->mutant);
    const char *file = auditing->audit.solution;
    if (!path_is_same(line.path, file)) file = path_display(arena, path_real(arena, line.path));
    add_source(auditing, file);
    return (struct audit_finding){.is_weakness = new_cases_is_trusted(auditing, tried->new_case),
                                  .file = file,
                                  .line = line.number,
                                  .input = tried->new_case};
}

static void add_mutant(struct auditing *auditing, const struct tried_mutant *tried)
{
    const struct mutant *mutant = tried->mutant;
    struct changed_lines lines =
        mutant_changed_lines(auditing->arena, auditing->target.tokens.source, mutant);
    struct audit_finding finding = finding_at(auditing, tried);
    finding.kind = AUDIT_MUTANT;
    finding.text = mutation_name(mutant->mutation);
    if (mutant->edits.count > 1)
        finding.text = str_format(auditing->arena, "%s, here and throughout", finding.text);
    finding.before = lines.before;
    finding.after = lines.after;
    finding.verdict = tried->verdict;
    audit_add(auditing, finding);
}

static int by_place(const void *a, const void *b)
{
    size_t x = (*(const struct tried_mutant *const *)a)->mutant->span.start;
    size_t y = (*(const struct tried_mutant *const *)b)->mutant->span.start;
    return (x > y) - (x < y);
}

static struct audit_finding finding_of_trap(struct auditing *auditing,
                                            const struct tried_mutant *trap)
{
    const char *statement = auditing->target.tokens.source + trap->mutant->span.start;
    struct audit_finding finding = finding_at(auditing, trap);
    finding.kind = AUDIT_UNREACHED;
    finding.text = "no case reaches this code";
    finding.before = str_copy_bytes(auditing->arena, statement, strcspn(statement, "\r\n"));
    return finding;
}

/* Statements that follow each other are one finding, if the same input reaches them or none. */
static void add_unreached(struct auditing *auditing)
{
    LOCAL_ARENA(arena);
    LIST(const struct tried_mutant *) traps = {0};
    LIST_EACH (tried, auditing->mutants)
        if (mutant_is_trap(tried) && tried->fate != FATE_UNBUILT) LIST_PUSH(&arena, &traps, tried);
    LIST_SORT(&traps, by_place);

    struct audit_finding *open = NULL;
    LIST_EACH (trap, traps) {
        bool may_be_unused = !(*trap)->is_reached && (*trap)->mutant->is_conditional &&
                             target_trace(&auditing->target, (*trap)->mutant).is_conditional;
        if (!has_passed_cases(auditing, *trap) || may_be_unused) {
            open = NULL;
            continue;
        }
        struct audit_finding finding = finding_of_trap(auditing, *trap);
        if (open && open->input == finding.input && str_equal(open->file, finding.file)) {
            open->last_line = finding.line;
            continue;
        }
        audit_add(auditing, finding);
        open = &auditing->audit.findings.items[auditing->audit.findings.count - 1];
    }
}

void survivors_report(struct auditing *auditing)
{
    if (auditing->audit.solution) add_source(auditing, auditing->audit.solution);
    LIST_EACH (tried, auditing->mutants)
        if (tried->found_its_case && !mutant_is_trap(tried)) add_mutant(auditing, tried);
    LIST_EACH (tried, auditing->mutants) {
        if (mutant_is_trap(tried) || tried->fate == FATE_UNBUILT) continue;
        enum audit_count count = count_of(auditing, tried);
        auditing->audit.mutants[count]++;
        bool survives = count == COUNT_EXPOSED || count == COUNT_UNPROVEN;
        if (survives && !tried->found_its_case) add_mutant(auditing, tried);
    }
    add_unreached(auditing);
}
