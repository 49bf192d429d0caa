/* Completion scripts, printed from the tables of commands and options. */
#include "cli/completions.h"

#include "base/escape.h"
#include "cli/command.h"

#include <string.h>

struct option_rows {
    struct option_row *items;
    size_t count, capacity;
};

static struct option_rows rows_of(struct arena *arena, const struct command *command)
{
    struct option_rows rows = {0};
    for (const struct option_set *const *set = command->option_sets; *set; set++)
        for (const struct option_row *row = (*set)->rows; row->name; row++)
            LIST_PUSH(arena, &rows, *row);
    return rows;
}

/* An option that may be repeated, such as -I, has no kind of its own for folders. */
static bool takes_folder(const struct option_row *row)
{
    return row->kind == OPTION_FOLDER || str_equal(row->value_name, "DIR");
}

static const char *choices_of(struct arena *arena, const struct option_row *row)
{
    struct strings choices = {0};
    for (const char *const *choice = row->choices; choice && *choice; choice++)
        strings_push(arena, &choices, *choice);
    return str_join(arena, choices, " ");
}

/* The words of operands such as "bash|zsh|fish"; NULL where operands are paths. */
static const char *operand_choices(struct arena *arena, const struct command *command)
{
    if (!command->max_operands) return "";
    return strchr(command->operands, '|') ? str_replace(arena, command->operands, "|", " ") : NULL;
}

static void add_bash_command(struct text *out, const struct command *command)
{
    const char *operands = operand_choices(out->arena, command);
    struct option_rows rows = rows_of(out->arena, command);
    text_printf(out, "    %s)\n        options='--help", command->name);
    LIST_EACH (row, rows) text_printf(out, " --%s", row->name);
    text_printf(out, "' values='%s'\n        case $previous in\n", operands ? operands : "FILE");
    LIST_EACH (row, rows) {
        if (row->kind == OPTION_FLAG) continue;
        const char *values = takes_folder(row) ? "FOLDER" : choices_of(out->arena, row);
        if (row->kind == OPTION_FILE) values = "FILE";
        text_printf(out, "        --%s", row->name);
        if (row->letter) text_printf(out, " | -%c", row->letter);
        text_printf(out, ") options='' values='%s' ;;\n", values);
    }
    text_add(out, "        esac\n        ;;\n");
}

static void add_bash(struct text *out)
{
    text_add(out, "_judge() {\n"
                  "    local word=$2 previous=$3 options='--help --version' values=''\n"
                  "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
                  "    ((COMP_CWORD > 1)) || values='");
    for (size_t i = 0; i < command_count(); i++) text_printf(out, " %s", command_at(i)->name);
    text_add(out, "'\n    ((COMP_CWORD == 1)) || case ${COMP_WORDS[1]} in\n");
    for (size_t i = 0; i < command_count(); i++) add_bash_command(out, command_at(i));
    text_add(out, "    esac\n"
                  "    [[ $word == -* ]] && values=$options\n"
                  "    case $values in\n"
                  "    FILE) compopt -o default ;;\n"
                  "    FOLDER) compopt -o dirnames ;;\n"
                  "    *) mapfile -t COMPREPLY < <(compgen -W \"$values\" -- \"$word\") ;;\n"
                  "    esac\n"
                  "}\n"
                  "complete -F _judge judge\n");
}

/* One spelling of an option, as _arguments takes it. */
static void add_zsh_option(struct text *out, const struct option_row *row, const char *spelling)
{
    struct arena *arena = out->arena;
    struct text spec = {.arena = arena};
    bool repeats = row->kind == OPTION_TEXTS || row->kind == OPTION_WORDS;
    const char *joint = spelling[1] == '-' ? "=" : "+";
    if (row->kind == OPTION_FLAG) joint = "";
    const char *help =
        str_replace(arena, str_replace(arena, option_help(arena, row), "[", "("), "]", ")");
    text_printf(&spec, "%s%s%s[%s]", repeats ? "*" : "", spelling, joint, help);
    if (row->kind != OPTION_FLAG) text_add(&spec, ":value:");
    if (row->kind == OPTION_FILE) text_add(&spec, "_files");
    if (takes_folder(row)) text_add(&spec, "_files -/");
    if (row->choices) text_printf(&spec, "(%s)", choices_of(arena, row));
    text_printf(out, " \\\n            %s", escape_shell(arena, spec.data));
}

static void add_zsh_command(struct text *out, const struct command *command)
{
    const char *operands = operand_choices(out->arena, command);
    struct option_rows rows = rows_of(out->arena, command);
    text_printf(out, "    %s)\n        _arguments -S '--help[show the options]'", command->name);
    LIST_EACH (row, rows) {
        add_zsh_option(out, row, str_format(out->arena, "--%s", row->name));
        if (row->letter) add_zsh_option(out, row, str_format(out->arena, "-%c", row->letter));
    }
    if (operands)
        text_printf(out, " ':operand:(%s)' ;;\n", operands);
    else
        text_add(out, " '*:path:_files' ;;\n");
}

static void add_zsh(struct text *out)
{
    text_add(out, "#compdef judge\n_judge() {\n    local -a subcommands=(\n");
    for (size_t i = 0; i < command_count(); i++) {
        const struct command *command = command_at(i);
        const char *entry = str_format(out->arena, "%s:%s", command->name, command->summary);
        text_printf(out, "        %s\n", escape_shell(out->arena, entry));
    }
    text_add(out, "    )\n"
                  "    if ((CURRENT == 2)); then\n"
                  "        _describe command subcommands || compadd -- --help --version\n"
                  "        return\n"
                  "    fi\n"
                  "    shift words\n"
                  "    ((CURRENT--))\n"
                  "    case $words[1] in\n");
    for (size_t i = 0; i < command_count(); i++) add_zsh_command(out, command_at(i));
    text_add(out, "    esac\n"
                  "}\n"
                  "if [[ $funcstack[1] == _judge ]]; then _judge; else compdef _judge judge; fi\n");
}

static void add_fish_command(struct text *out, const struct command *command)
{
    struct arena *arena = out->arena;
    const char *operands = operand_choices(arena, command);
    struct option_rows rows = rows_of(arena, command);
    const char *start = str_format(arena, "complete -c judge -n '__judge_is %s'", command->name);
    text_printf(out, "complete -c judge -n __fish_use_subcommand -f -a %s -d %s\n", command->name,
                escape_shell(arena, command->summary));
    if (operands) text_printf(out, "%s -f -a '%s'\n", start, operands);
    LIST_EACH (row, rows) {
        text_printf(out, "%s -l %s -d %s", start, row->name,
                    escape_shell(arena, option_help(arena, row)));
        if (row->letter) text_printf(out, " -s %c", row->letter);
        if (row->kind != OPTION_FLAG) text_add(out, row->kind == OPTION_FILE ? " -r" : " -x");
        if (takes_folder(row)) text_add(out, " -a '(__fish_complete_directories)'");
        if (row->choices) text_printf(out, " -a '%s'", choices_of(arena, row));
        text_add(out, "\n");
    }
}

static void add_fish(struct text *out)
{
    text_add(out, "function __judge_is\n"
                  "    set -l words (commandline -opc)\n"
                  "    test \"$words[2]\" = $argv[1]\n"
                  "end\n"
                  "complete -c judge -l help -d 'show the options'\n"
                  "complete -c judge -n __fish_use_subcommand -l version -d 'show the version'\n");
    for (size_t i = 0; i < command_count(); i++) add_fish_command(out, command_at(i));
}

const char *completions_for(struct arena *arena, const char *shell, struct error *error)
{
    static const struct {
        const char *name;
        void (*add)(struct text *out);
    } shells[] = {{"bash", add_bash}, {"zsh", add_zsh}, {"fish", add_fish}};
    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        if (!str_equal(shells[i].name, shell)) continue;
        struct text script = {.arena = arena};
        shells[i].add(&script);
        return script.data;
    }
    error_set(error, "there are no completions for '%s'; choose bash, zsh or fish", shell);
    return NULL;
}
