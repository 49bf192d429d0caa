/* The manual page, printed from the tables of commands and options. */
#include "cli/manual_page.h"

#include "cli/command.h"

static const char introduction[] =
    ".nh\n.ad l\n"
    ".SH NAME\n"
    "judge \\- compile, time and check solutions to programming problems\n"
    ".SH SYNOPSIS\n"
    ".B judge\n.IR \"COMMAND \" [ OPTION \"]... [\" OPERAND ]...\n.br\n"
    ".B judge\n.RI [ COMMAND ]\n.B \\-\\-help\n.br\n"
    ".B judge \\-\\-version\n"
    ".SH DESCRIPTION\n"
    "Runs a solution on a problem's cases under limits of time and memory, and says whether it\n"
    "would pass online and, if not, why.\n"
    "PROBLEM is a name under problems/, a package, an archive or any folder of cases.\n"
    "Left out, it is found from where SOURCE lies.\n";

static const char conclusion[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nAll is as expected.\n"
    ".TP\n.B 1\nA solution failed or did not compile, or a regression was found.\n"
    ".TP\n.B 2\nThe call, the problem or the judge is at fault.\n"
    ".SH FILES\n"
    ".TP\n.I $XDG_CONFIG_HOME/judge/config.yaml\nYour settings; by default under ~/.config.\n"
    ".TP\n.I $XDG_CACHE_HOME/judge\nBuilt programs; by default under ~/.cache. Safe to remove.\n"
    ".SH SEE ALSO\n"
    "The full manual, in share/doc/judge under the prefix that the judge is installed in.\n";

static const char *roff(struct arena *arena, const char *text)
{
    static const char *const escapes[][2] = {
        {"\\", "\\e"},   {"-", "\\-"},   {"'", "\\(aq"},    {"`", "\\(ga"},
        {"\"", "\\(dq"}, {"~", "\\(ti"}, {"\n.", "\n\\&."},
    };
    for (size_t i = 0; i < COUNT_OF(escapes); i++)
        text = str_replace(arena, text, escapes[i][0], escapes[i][1]);
    return str_format(arena, "\\&%s", str_trim(arena, text));
}

static size_t count_users(const struct option_set *wanted)
{
    size_t users = 0;
    for (size_t i = 0; i < command_count(); i++)
        for (const struct option_set *const *set = command_at(i)->option_sets; *set; set++)
            users += *set == wanted;
    return users;
}

static void add_options(struct text *out, const struct option_set *set)
{
    for (const struct option_row *row = set->rows; row->name; row++) {
        text_add(out, ".TP\n");
        if (row->letter) text_printf(out, "\\fB\\-%c\\fR, ", row->letter);
        text_printf(out, "\\fB\\-\\-%s\\fR", roff(out->arena, row->name));
        if (row->value_name) text_printf(out, " \\fI%s\\fR", roff(out->arena, row->value_name));
        text_printf(out, "\n%s\n", roff(out->arena, option_help(out->arena, row)));
    }
}

/* Options that only one command has stand under it; the rest stand once, further down. */
static void add_command(struct text *out, const struct command *command)
{
    struct arena *arena = out->arena;
    struct strings shared = {0};
    text_printf(out, ".SS judge %s %s\n%s.\n", command->name,
                roff(arena, command->operands ? command->operands : ""),
                roff(arena, command->summary));
    if (command->description) text_printf(out, ".PP\n%s\n", roff(arena, command->description));
    if (command->examples)
        text_printf(out, ".PP\n.RS 4\n.nf\n%s\n.fi\n.RE\n", roff(arena, command->examples));
    for (const struct option_set *const *set = command->option_sets; *set; set++)
        if (count_users(*set) == 1)
            add_options(out, *set);
        else
            strings_push(arena, &shared, (*set)->title);
    if (shared.count)
        text_printf(out, ".PP\nShared options: %s.\n", roff(arena, str_join(arena, shared, ", ")));
}

static void add_shared_options(struct text *out)
{
    struct strings done = {0};
    for (size_t i = 0; i < command_count(); i++)
        for (const struct option_set *const *set = command_at(i)->option_sets; *set; set++) {
            if (count_users(*set) == 1 || strings_contain(done, (*set)->title)) continue;
            strings_push(out->arena, &done, (*set)->title);
            text_printf(out, ".SS %s\n", roff(out->arena, (*set)->title));
            add_options(out, *set);
        }
}

const char *manual_page(struct arena *arena)
{
    struct text page = {.arena = arena};
    text_printf(&page, ".TH JUDGE 1 \"\" \"judge %s\" \"User Commands\"\n%s.SH COMMANDS\n",
                judge_version, introduction);
    for (size_t i = 0; i < command_count(); i++) add_command(&page, command_at(i));
    text_add(&page, ".SH SHARED OPTIONS\n");
    add_shared_options(&page);
    text_add(&page, conclusion);
    return page.data;
}
