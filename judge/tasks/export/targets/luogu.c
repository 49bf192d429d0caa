/* Luogu's test data: a flat zip of numbered cases, config.yml and C++ programs of fixed names. */
#include "tasks/export/groups.h"
#include "tasks/export/linked.h"
#include "tasks/export/target.h"
#include "tasks/export/tools.h"

#include <math.h>

static const struct calling calling = {PROTOCOL_TESTLIB, TELLS_FRACTION, .reads_words = true,
                                       .needs_cpp = true};

/* The file cannot say how a subtask is scored, so all of them must be scored alike. */
static void choose_payment(struct draft *draft)
{
    bool adds = fabs(groups_total_points(draft) - 100) < SCORE_TOLERANCE;
    LIST_EACH (group, draft->groups) adds &= group->payment == PAYS_SUM || group->points <= 0;
    LIST_EACH (group, draft->groups) adds &= !group->needs.count;
    if (!adds) groups_split_sums(draft);
    groups_include_needed(draft, false);
    draft_ask(draft, "on the site, let each subtask score the %s of its cases",
              adds ? "sum" : "minimum");
}

static void add_cases(struct draft *draft)
{
    struct arena *arena = draft->arena;
    struct text yaml = {.arena = arena};
    size_t number = 0;
    LIST_EACH (group, draft->groups) {
        LIST_EACH (member, group->cases) {
            const struct limits *limits = &member->original->limits;
            const char *input = str_format(arena, "%zu.in", ++number);
            draft_add_case(draft, member->original, input, str_format(arena, "%zu.out", number));
            text_printf(&yaml, "%s:\n  timeLimit: %lld\n  memoryLimit: %lld\n", input,
                        whole_units(limits->cpu_us, MILLISECOND),
                        whole_units(limits->memory_bytes, KIB));
            text_printf(&yaml, "  score: %.15g\n  subtaskId: %td\n", member->worth,
                        group - draft->groups.items);
            if (member->worth != round(member->worth))
                draft_ask(draft, "check the scores on the site: some are not whole");
        }
    }
    draft_add(draft, "config.yml", yaml.data);
}

static bool add_judge(struct draft *draft)
{
    struct tool tool;
    if (tools_compare_by(draft, COMPARE_LINES, NULL)) return true;
    if (!tools_make_judge(draft, &calling, &tool)) return false;
    draft_add(draft, "checker.cpp", "")->contents = tool.program.files.items[0].contents;
    draft_ask(draft, "on the site, tag the problem as Special Judge");
    if (tool.is_wrapped)
        draft_ask(draft,
                  "try checker.cpp on the site: it starts a process, which may be forbidden");
    return true;
}

/* An empty library says that checker.cpp is an interactor. */
static bool add_library(struct draft *draft)
{
    struct linked_files files;
    struct portable library;
    bool is_interactive = draft->problem->rules.interactor.path;
    if (!linked_list(draft, &files)) return false;
    if (files.cpp.count > 1) return DRAFT_REFUSE(draft, "its grader has several sources");
    if (files.cpp.count && is_interactive)
        return DRAFT_REFUSE(draft, "it has both a grader and an interactor");
    linked_lose(draft, files.c);
    linked_lose(draft, files.others);
    if (files.headers.count) draft_lose(draft, "the headers that solutions include");
    if (!files.cpp.count && !is_interactive) return true;

    draft_ask(draft, "on the site, tag the problem as interactive");
    struct draft_file file = {"interactive_lib.cpp", .contents = {"", 0}};
    if (files.cpp.count) {
        if (!portable_make(draft, &(struct source){.path = files.cpp.items[0]}, true, &library))
            return false;
        file.contents = library.files.items[0].contents;
    }
    LIST_PUSH(draft->arena, &draft->files, file);
    return true;
}

static bool write_package(struct draft *draft)
{
    groups_give_points(draft);
    choose_payment(draft);
    add_cases(draft);
    draft_lose(draft, "the statement and the solutions: the site takes only data in this zip");
    return add_judge(draft) && add_library(draft);
}

const struct target target_luogu = {
    .name = "luogu",
    .title = "Luogu",
    .abilities = ABLE_CASE_LIMITS,
    .write = write_package,
};
