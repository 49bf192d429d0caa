/* Reads the options of bundling, and prints what its checks found. */
#include "cli/bundling.h"

#include "base/escape.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "report/explanation.h"
#include "report/runs.h"

#include <stdio.h>
#include <unistd.h>

enum { UNSET = -1 };

static int site = UNSET;
static int64_t max_bytes;
static bool strips, is_forced;

const struct option_set bundle_options = {
    "Bundling",
    (const struct option_row[]){
        {"for", 0, OPTION_CHOICE, &site, "JUDGE",
         "compile as that judge does: {choices} [by the problem's address]", .choices = site_names},
        {"size-limit", 0, OPTION_SIZE, &max_bytes, "SIZE",
         .help = "the largest file, such as 64K [that judge's, else 256K]"},
        {"strip", 0, OPTION_FLAG, &strips,
         .help = "drop comments and blank lines [those of headers, if it is too large]"},
        {"force", 0, OPTION_FLAG, &is_forced, .help = "go on although a check fails"},
        {0},
    },
};

static void add_luck(struct page *page, const struct luck *luck)
{
    struct arena *arena = page->text.arena;
    page_printf(page, STYLE_WARNING,
                "  warning: it may pass only by luck; on %s, a build with checks found:\n",
                escape_line(arena, luck->case_name));
    page_block(page, 4, notes_text(arena, luck->faults));
}

static enum exit_status show_checks(struct arena *arena, const struct bundle *bundle)
{
    if (bundle->fault) return error_report(bundle->fault);
    struct page page = output_error_page(arena);
    if (bundle->is_too_large)
        page_printf(
            &page, STYLE_BAD,
            "The bundle is %s, over the limit of %s; %sinclude less, or raise --size-limit.\n",
            show_size((int64_t)bundle->contents.length).text, show_size(bundle->max_bytes).text,
            bundle->may_strip_more ? "drop your own comments with --strip, " : "");
    else if (bundle->why_unjudged && !verdict_is_failure(bundle->run.verdict))
        warning("%s, so the bundle is compiled but not judged", bundle->why_unjudged);
    else
        page_add_runs(&page, &bundle->run, 1);
    if (bundle->luck.faults.count) add_luck(&page, &bundle->luck);
    output_print_error(&page);
    return bundle->is_too_large ? EXIT_SOLUTION_FAILED : run_exit_status(&bundle->run);
}

enum exit_status bundling_make(struct arena *arena, struct strings operands, struct bundle *bundle)
{
    struct settings settings = shared_settings(arena);
    struct bundle_task task = {&settings,       operands.items[0], operand_at(operands, 1),
                               (enum site)site, max_bytes,         .has_site = site != UNSET,
                               .strips = strips};
    struct error error;
    if (!task_bundle(arena, &task, bundle, &error)) return error_report(&error);

    enum exit_status status = show_checks(arena, bundle);
    if (status == EXIT_AS_EXPECTED) return status;
    notice(is_forced ? "going on, because of --force" : "stopped; --force goes on regardless");
    return is_forced ? EXIT_AS_EXPECTED : status;
}

bool bundling_confirm(const struct bundle *bundle)
{
    bool is_watched = isatty(STDIN_FILENO) && isatty(STDERR_FILENO);
    if (!bundle->luck.faults.count || is_forced || !is_watched) return true;
    char answer[64] = "";
    fputs("Submit it all the same? [y/N] ", stderr);
    bool has_answer = read(STDIN_FILENO, answer, sizeof answer) > 0;
    if (has_answer && (*answer == 'y' || *answer == 'Y')) return true;
    notice("not submitted; --force goes on without asking");
    return false;
}
