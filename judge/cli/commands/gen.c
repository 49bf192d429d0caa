/* `judge gen`: prints what was generated, and the hashes to pin. */
#include "tasks/gen.h"
#include "base/escape.h"
#include "base/hash.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "package/package.h"

static void add_group(struct page *page, const struct generated_group *group)
{
    struct arena *arena = page->text.arena;
    struct figure hash = show_hash(group->hash);
    page_printf(page, STYLE_PLAIN, "%s: %zu case%s, ", escape_line(arena, group->folder->path),
                group->case_count, plural(group->case_count));
    if (group->folder->hash)
        page_printf(page, STYLE_GOOD, "as pinned (%s)\n", hash.text);
    else
        page_printf(page, STYLE_WARNING, "not pinned; at %s add `hash: %s`\n",
                    escape_line(arena, group->folder->place), hash.text);
}

static void show(struct arena *arena, const struct gen_result *result)
{
    struct page page = output_page(arena);
    const char *name = escape_line(arena, result->problem);
    LIST_EACH (group, result->groups) add_group(&page, group);
    if (result->stored_cases)
        page_printf(&page, STYLE_PLAIN, "%s: %zu case%s, in the cache\n", name,
                    result->stored_cases, plural(result->stored_cases));
    if (result->stored_answers)
        page_printf(&page, STYLE_PLAIN, "%s: %zu answer%s to hand-written cases, in the cache\n",
                    name, result->stored_answers, plural(result->stored_answers));
    if (result->has_unrun_generators)
        page_printf(&page, STYLE_WARNING,
                    "%s: generators/ is not run; use the tool that the package was made for\n",
                    name);
    if (!page.text.length) page_printf(&page, STYLE_PLAIN, "%s: no generated cases\n", name);
    output_print(&page);
}

static enum exit_status run_gen(struct arena *arena, struct strings problems)
{
    struct error error;
    if (!problems.count && !package_list_all(arena, &problems, &error)) return error_report(&error);
    enum exit_status status = EXIT_AS_EXPECTED;
    LIST_EACH (where, problems) {
        struct gen_result result;
        if (task_gen(arena, *where, &result, &error))
            show(arena, &result);
        else
            status = error_report(&error);
    }
    return status;
}

const struct command command_gen = {
    .name = "gen",
    .operands = "[PROBLEM...]",
    .max_operands = SIZE_MAX,
    .summary = "Rebuild the generated cases",
    .description =
        "Makes the inputs of each generated group, and runs the reference on them and on\n"
        "hand-written cases that have no answer. A group must have the hash that\n"
        "problem.yaml pins; where none is pinned, it is printed. Removes the cases of\n"
        "groups that are gone. With no PROBLEM, takes those that `judge verify` would.\n"
        "The other commands generate what is missing or stale by themselves.",
    .examples = "judge gen  # every problem under problems/\n"
                "judge gen n-puzzle",
    .option_sets = OPTION_SETS(&worker_options),
    .run = run_gen,
};
