/* Lays out the overview, and the help of one command. */
#include "cli/help.h"

#include <string.h>

enum { LABEL_WIDTH = 28, PAGE_WIDTH = 100 };

void help_add_overview(struct page *page)
{
    page_printf(page, STYLE_PLAIN, "A local judge for competitive programming.\n\n");
    page_printf(page, STYLE_STRONG, "Usage:");
    page_printf(page, STYLE_PLAIN, " judge COMMAND [ARGUMENT...]\n\n");
    page_printf(page, STYLE_STRONG, "Commands:\n");
    for (size_t i = 0; i < command_count(); i++) {
        if (!i || !str_equal(command_users(i), command_users(i - 1)))
            page_printf(page, STYLE_STRONG, " For %s\n", command_users(i));
        page_printf(page, STYLE_PLAIN, "  %-12s %s\n", command_at(i)->name, command_at(i)->summary);
    }
    page_printf(page, STYLE_STRONG, "\nExamples:\n");
    page_printf(
        page, STYLE_PLAIN,
        "  judge test a.cpp          # on the cases beside it, or in test/, tests/ or samples/\n"
        "  judge test a.py cases/ -t 1 -m 512\n"
        "  judge verify package.zip\n\n"
        "`judge COMMAND --help` tells more, and `judge --version` gives the version.\n"
        "Exit status: 0 all is as expected, 1 a solution failed, 2 the call or problem is at "
        "fault.\n");
}

static void add_option(struct page *page, const struct option_row *row)
{
    struct arena *arena = page->text.arena;
    const char *letter = row->letter ? str_format(arena, "-%c,", row->letter) : "";
    const char *label = str_format(arena, "  %-3s --%s %s", letter, row->name,
                                   row->value_name ? row->value_name : "");
    page_printf(page, STYLE_PLAIN, "%-*s", LABEL_WIDTH, label);
    size_t column = strlen(label) > LABEL_WIDTH ? PAGE_WIDTH : LABEL_WIDTH;
    struct strings words = str_split(arena, option_help(arena, row), " ");
    LIST_EACH (word, words) {
        if (column + strlen(*word) >= PAGE_WIDTH) {
            page_printf(page, STYLE_PLAIN, "\n%*s", LABEL_WIDTH, "");
            column = LABEL_WIDTH;
        }
        page_printf(page, STYLE_PLAIN, " %s", *word);
        column += 1 + strlen(*word);
    }
    page_printf(page, STYLE_PLAIN, "\n");
}

void help_add_command(struct page *page, const struct command *command)
{
    page_printf(page, STYLE_STRONG, "Usage:");
    page_printf(page, STYLE_PLAIN, " judge %s [OPTION...] %s\n\n", command->name,
                command->operands ? command->operands : "");
    page_block(page, 0, command->description ? command->description : command->summary);
    for (const struct option_set *const *set = command->option_sets; set && *set; set++) {
        page_printf(page, STYLE_STRONG, "\n%s:\n", (*set)->title);
        for (const struct option_row *row = (*set)->rows; row->name; row++) add_option(page, row);
    }
    page_printf(page, STYLE_STRONG, "\nExamples:\n");
    page_block(page, 2, command->examples);
}
