/* Parses a call by the rows of its command, with getopt_long. */
#include "cli/option.h"

#include "base/units.h"

#include <getopt.h>
#include <string.h>

enum { MAX_OPTIONS = 128, OPERAND = 1, FIRST_LONG_CODE = 256 };

struct given {
    const struct option_row *row;
    const char *value;
    bool leads_operands; /* the first of them is the next word */
};

static LIST(struct given) given;

static struct strings choices_of(struct arena *arena, const struct option_row *row)
{
    struct strings choices = {0};
    for (int i = 0; row->choices[i]; i++) strings_push(arena, &choices, row->choices[i]);
    return choices;
}

const char *option_help(struct arena *arena, const struct option_row *row)
{
    if (!row->choices) return row->help;
    struct strings choices = choices_of(arena, row);
    const char *last = choices.items[--choices.count];
    return str_replace(arena, row->help, "{choices}",
                       str_format(arena, "%s or %s", str_join(arena, choices, ", "), last));
}

static bool set_choice(struct arena *arena, const struct option_row *row, const char *value,
                       const char **wanted)
{
    struct strings choices = choices_of(arena, row);
    LIST_EACH (choice, choices)
        if (str_equal(*choice, value)) *(int *)row->target = (int)(choice - choices.items);
    *wanted = str_format(arena, "one of %s", str_join(arena, choices, ", "));
    return strings_contain(choices, value);
}

/* On failure, `wanted` says what the value should have been. */
static bool set_target(struct arena *arena, const struct option_row *row, const char *value,
                       const char **wanted)
{
    int64_t *integer = row->target;
    switch (row->kind) {
    case OPTION_FLAG:
        *(bool *)row->target = true;
        return true;
    case OPTION_TEXTS:
        strings_push(arena, row->target, value);
        return true;
    case OPTION_WORDS:
        strings_extend(arena, row->target, str_split_words(arena, value));
        return true;
    case OPTION_INTEGER:
        *wanted = str_format(arena, "a whole number from %lld to %lld", (long long)row->min,
                             (long long)row->max);
        return parse_integer(value, integer) && *integer >= row->min && *integer <= row->max;
    case OPTION_NUMBER:
        *wanted = "a number that is not negative";
        return parse_number(value, row->target) && *(double *)row->target >= 0;
    case OPTION_DURATION:
        *wanted = "a time above zero and up to a day, such as 2, 1.5s or 500ms";
        return parse_duration(value, SECOND, integer);
    case OPTION_SIZE:
        *wanted = "a size above zero and up to 1024G, such as 256, 256M or 1G";
        return parse_size(value, MIB, integer);
    case OPTION_CHOICE:
        return set_choice(arena, row, value, wanted);
    default:
        *wanted = "a name";
        *(const char **)row->target = value;
        return *value != '\0';
    }
}

/* The same rows in the two forms that getopt_long takes. */
struct grammar {
    const struct option_row *rows[MAX_OPTIONS];
    struct option long_options[MAX_OPTIONS + 1];
    struct text letters;
    int count;
};

static void add_row(struct grammar *grammar, const struct option_row *row)
{
    bool has_value = row->kind != OPTION_FLAG;
    if (grammar->count == MAX_OPTIONS) die("too many options");
    grammar->long_options[grammar->count] =
        (struct option){row->name, has_value, NULL, FIRST_LONG_CODE + grammar->count};
    grammar->rows[grammar->count++] = row;
    if (row->letter) text_printf(&grammar->letters, "%c%s", row->letter, has_value ? ":" : "");
}

/* getopt_long also takes abbreviations, which a later option could make ambiguous. */
static const struct option_row *find_row(const struct grammar *grammar, int code, const char *word)
{
    if (code >= FIRST_LONG_CODE) {
        const struct option_row *row = grammar->rows[code - FIRST_LONG_CODE];
        return strcspn(word + 2, "=") == strlen(row->name) ? row : NULL;
    }
    for (int i = 0; i < grammar->count; i++)
        if (grammar->rows[i]->letter == code) return grammar->rows[i];
    return NULL;
}

static bool take_option(struct arena *arena, const struct grammar *grammar, int code,
                        const char *word, struct error *error)
{
    const char *wanted = NULL;
    const struct option_row *row = find_row(grammar, code, word);
    if (code == ':') return FAIL(error, "%s needs a value", word);
    if (!row) return FAIL(error, "unknown option %s", word);
    LIST_PUSH(arena, &given, (struct given){row, .value = optarg});
    return set_target(arena, row, optarg, &wanted) ||
           FAIL(error, "--%s takes %s, not \"%s\"", row->name, wanted, optarg);
}

bool options_parse(struct arena *arena, const struct option_set *const *sets, struct strings words,
                   struct strings *operands, struct error *error)
{
    struct grammar grammar = {.letters.arena = arena};
    text_add(&grammar.letters, "-:"); /* keep the order, and leave the complaining to us */
    for (; sets && *sets; sets++)
        for (const struct option_row *row = (*sets)->rows; row->name; row++) add_row(&grammar, row);

    struct strings argv = {0};
    strings_push(arena, &argv, "judge");
    strings_extend(arena, &argv, words);
    int argc = (int)argv.count;
    strings_push(arena, &argv, NULL);
    for (optind = 1;;) {
        int at = optind;
        int code = getopt_long(argc, (char **)argv.items, grammar.letters.data,
                               grammar.long_options, NULL);
        if (code == -1) break;
        if (code == OPERAND && !operands->count && given.count)
            given.items[given.count - 1].leads_operands = true;
        if (code == OPERAND)
            strings_push(arena, operands, optarg);
        else if (!take_option(arena, &grammar, code, argv.items[at], error))
            return false;
    }
    while (optind < argc) strings_push(arena, operands, argv.items[optind++]);
    return true;
}

struct strings options_given(struct arena *arena, const struct option_set *set)
{
    struct strings words = {0};
    LIST_EACH (option, given)
        for (const struct option_row *row = set->rows; row->name; row++) {
            if (row != option->row) continue;
            strings_push(arena, &words,
                         row->letter ? str_format(arena, "-%c", row->letter)
                                     : str_format(arena, "--%s", row->name));
            if (row->kind != OPTION_FLAG) strings_push(arena, &words, option->value);
        }
    return words;
}

bool option_leads_operands(const struct option_row *row)
{
    LIST_EACH (option, given)
        if (option->row == row && option->leads_operands) return true;
    return false;
}
