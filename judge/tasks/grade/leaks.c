/* Counts a program's blocks on a few of the cases that it passed, the open ones first. */
#include "tasks/grade/leaks.h"

#include "explain/profile/blocks.h"
#include "model/rubric.h"

enum { MAX_TRIED_CASES = 5 };

struct findings {
    size_t tried;
    bool is_measured, allocates;
    const char *leak;
};

/* A student reads the section's note, so the figures of a hidden case stay with its result. */
static const char *note_leak(struct arena *arena, struct result *result, struct blocks blocks)
{
    const char *figures = str_format(arena, "it allocated %lld block%s, and never freed %lld",
                                     (long long)blocks.allocated, plural((size_t)blocks.allocated),
                                     (long long)blocks.unfreed);
    if (result->feedback == FEEDBACK_FULL)
        return str_format(arena, "%s: %s", result->name, figures);
    notes_add(arena, &result->explanation.notes, NOTE_REMARK, figures);
    return "on a hidden case, it does not free all that it allocates";
}

static void try_cases(struct arena *arena, const struct suite *suite, struct worker *worker,
                      struct judged_solution *solution, bool of_open, struct findings *findings)
{
    for (size_t i = 0; i < solution->run.results.count; i++) {
        struct result *result = &solution->run.results.items[i];
        if (findings->leak || findings->tried == MAX_TRIED_CASES) return;
        if (result->verdict != VERDICT_AC || (result->feedback == FEEDBACK_FULL) != of_open)
            continue;
        LOCAL_ARENA(scratch);
        struct subject subject = {suite->engine,
                                  worker,
                                  &scratch,
                                  &solution->source,
                                  &solution->build.program,
                                  &suite->problem->cases.items[i]};
        struct blocks blocks = blocks_count(&subject);
        findings->tried++;
        if (!blocks.is_known) continue;
        findings->is_measured = true;
        findings->allocates |= blocks.allocated > 0;
        if (blocks.unfreed > 0) findings->leak = note_leak(arena, result, blocks);
    }
}

void leaks_mark(struct arena *arena, const struct suite *suite, struct worker *worker,
                struct judged_solution *solution)
{
    struct run *run = &solution->run;
    struct findings findings = {0};
    bool applies =
        strings_contain(STRINGS("c", "cpp", "executable"), solution->build.program.language);
    if (applies) {
        try_cases(arena, suite, worker, solution, true, &findings);
        try_cases(arena, suite, worker, solution, false, &findings);
    }
    if (run->sections.count == SECTION_LEAKS) {
        if (!findings.allocates) return;
        LIST_PUSH(arena, &run->sections, (struct section){.name = section_names[SECTION_LEAKS]});
    }
    struct section *section = &run->sections.items[SECTION_LEAKS];
    if (!applies)
        section->skipped = "only C and C++ are checked";
    else if (!findings.tried)
        section_count(arena, section, "it passed no case to check them on");
    else if (!findings.is_measured)
        section->skipped = "its blocks could not be counted";
    else
        section_count(arena, section, findings.leak);
}
