/* Keeps values within what the examples show, apart from those that the user bounds. */
#include "input/infer/bounds.h"

#include "input/infer/outline.h"
#include "input/spec/values.h"

#include <ctype.h>
#include <string.h>

enum { MILLION = 1000000 };

/* Were the numbers spread evenly up to the count, fewer than so many should lie above the largest
 * that was seen. */
enum { MAX_MISSING_NUMBERS = 8 };

/* With so many different letters of a class, those between them are allowed too. */
enum { LETTERS_OF_WHOLE_CLASS = 6 };

enum { SIGHTINGS_OF_MINIMUM = 4, PRINTABLE_LETTERS = '~' - ' ' };

static void fill_class(bool *letters, int first, int last)
{
    int count = 0;
    for (int letter = first; letter <= last; letter++) count += letters[letter];
    if (count < LETTERS_OF_WHOLE_CLASS) return;
    while (!letters[first]) first++;
    while (!letters[last]) last--;
    memset(letters + first, true, (size_t)(last - first));
}

static void write_alphabet(struct text *text, const struct guess *guess, int index)
{
    bool letters[SPEC_LETTERS];
    memcpy(letters, guess->seen[index].letters, sizeof letters);
    for (const char *class = "azAZ09"; *class && !guess->is_for_shrinking; class += 2)
        fill_class(letters, class[0], class[1]);
    text_printf(text, "%s in [", guess_variable(guess, index)->name);
    size_t empty = text->length;
    for (int letter = '!'; letter <= '~'; letter++) {
        if (!letters[letter]) continue;
        int last = letter;
        while (isalnum(last) && isalnum(last + 1) && letters[last + 1]) last++;
        text_printf(text, "%s%c", strchr("]-\\", letter) ? "\\" : "", letter);
        if (last < letter + 2) continue;
        text_printf(text, "-%c", last);
        letter = last;
    }
    text_add(text, text->length == empty ? "a]\n" : "]\n");
}

/* A few words that come again and again are all that there are. */
static bool is_set_of_words(const struct observation *seen, int64_t tokens)
{
    size_t longest = 0;
    LIST_EACH (word, seen->words)
        longest = (size_t)larger((int64_t)longest, (int64_t)strlen(*word));
    if (seen->words.count > OBSERVED_WORDS || longest > SPEC_LETTERS) return false;
    return seen->has_odd_letters || (longest > 1 && tokens > 2 * (int64_t)seen->words.count);
}

static void write_kind(struct text *text, const struct guess *guess, int index)
{
    const struct variable *variable = guess_variable(guess, index);
    const struct variable *wanted = &guess->wanted->variables.items[index];
    const struct observation *seen = &guess->seen[index];
    bool is_string = variable->kind == VARIABLE_STRING;
    if (wanted->alphabet && strlen(wanted->alphabet) < PRINTABLE_LETTERS) {
        text_printf(text, "%s in [!-~]\n", variable->name);
    } else if (is_string && (guess->is_for_shrinking || !variable->scope || variable->rules.count ||
                             !is_set_of_words(seen, seen->count))) {
        write_alphabet(text, guess, index);
    } else if (is_string) {
        struct strings words = {0};
        LIST_EACH (word, seen->words)
            strings_push(guess->arena, &words, outline_quote(guess->arena, *word));
        text_printf(text, "%s in {%s}\n", variable->name, str_join(guess->arena, words, ", "));
    } else if (seen->decimals && !wanted->decimals) {
        text_printf(text, "real(%s, %d)\n", variable->name, seen->decimals);
    }
}

const char *bounds_write_kinds(const struct guess *guess)
{
    struct text text = {.arena = guess->arena};
    for (int i = 0; i < (int)guess->spec->variables.count; i++) write_kind(&text, guess, i);
    return text_string(&text);
}

/* A number that is read once in a test, and is not the number of tests. */
static bool may_be_limit(const struct guess *guess, int index)
{
    const struct variable *variable = guess_variable(guess, index);
    if (variable_is_repeated(guess->spec, variable) || (guess->spec->tests && index == 0))
        return false;
    return variable->kind == VARIABLE_STRING || guess_is_integer(guess, index);
}

/* It has a number for each index but the first, as the parents or the edges of a tree do. */
static bool is_per_vertex(const struct variable *variable, int limit)
{
    const struct expr *length = variable_run_length(variable);
    return length && length->kind == EXPR_SUBTRACT && expr_is_variable(length->left, limit);
}

/* Many numbers that all keep well below a count have a bound of their own. The l of "l r" does so
 * too, and takes the limit of its r, which is the next variable. */
static int choose_limit(const struct guess *guess, int index)
{
    const struct variable *variable = guess_variable(guess, index);
    const struct observation *seen = &guess->seen[index];
    bool is_last = index + 1 == (int)guess->spec->variables.count;
    bool is_single = !variable_is_repeated(guess->spec, variable);
    if (!guess_is_integer(guess, index) || variable->is_unwritten) return NO_VARIABLE;
    if (variable->is_size && is_single) return NO_VARIABLE;
    if (variable_is_ragged(guess->spec, variable)) return NO_VARIABLE;
    int best = NO_VARIABLE;
    for (int limit = 0; limit < smaller(index, OBSERVED_LIMITS); limit++) {
        const struct standing *standing = &seen->limits[limit];
        if (!standing->is_known || standing->is_exceeded || !may_be_limit(guess, limit)) continue;
        if (is_per_vertex(variable, limit)) return limit;
        bool comes_near =
            (MILLION - standing->reach) * seen->count < (int64_t)MAX_MISSING_NUMBERS * MILLION;
        bool starts_pair =
            !is_last && guess->findings[index + 1].limit == limit && seen[1].count == seen->count;
        if (!is_single && !comes_near && !starts_pair) continue;
        if (best == NO_VARIABLE || standing->reach > seen->limits[best].reach) best = limit;
    }
    return best;
}

/* Indices under a limit start at 0 if one of them is 0, and none equals the limit. */
static int choose_first_index(const struct guess *guess, int limit)
{
    bool has_zero = false, is_met = false;
    for (size_t i = 0; limit != NO_VARIABLE && i < guess->spec->variables.count; i++) {
        if (guess->findings[i].limit != limit) continue;
        has_zero |= guess->seen[i].range.low == 0;
        is_met |= guess->seen[i].limits[limit].is_met;
    }
    return has_zero && !is_met ? 0 : 1;
}

void bounds_find_indices(struct guess *guess)
{
    int count = (int)guess->spec->variables.count;
    for (int i = count - 1; i >= 0; i--) guess->findings[i].limit = choose_limit(guess, i);
    for (int i = 0; i < count; i++)
        guess->findings[i].first_index = choose_first_index(guess, guess->findings[i].limit);
}

static const char *bounded_name(const struct guess *guess, int index)
{
    const struct variable *variable = guess_variable(guess, index);
    return variable->kind == VARIABLE_STRING ? str_format(guess->arena, "|%s|", variable->name)
                                             : variable->name;
}

/* What the user's constraints say of a variable's bounds. */
struct given_bounds {
    struct range range;
    bool has_lower, has_upper;
};

static struct given_bounds find_given_bounds(const struct guess *guess, int index)
{
    struct values values = values_new(guess->arena, guess->wanted);
    const struct variable *variable = &guess->wanted->variables.items[index];
    bool is_settled = variable->members.count || variable->kind == VARIABLE_LONG;
    struct given_bounds given = {{-WIDE_HUGE, WIDE_HUGE}, is_settled, is_settled};
    LIST_EACH (item, variable->rules) {
        const struct rule *rule = *item;
        const struct expr *bound = rule_bound_on(rule, index);
        if (!bound || rule->relation == RELATION_UNEQUAL) continue;
        /* A bound by a later name is that name's affair, but a >= n lifts nothing off n. */
        if (expr_last_variable(bound) > index && bound != rule->right) continue;
        given.has_upper |= rule->relation == RELATION_EQUAL || bound == rule->right;
        given.has_lower |= rule->relation == RELATION_EQUAL || bound == rule->left;
        if (expr_is_constant(bound)) given.range = values_narrow(&values, index, given.range, rule);
    }
    LIST_EACH (sum, guess->wanted->sums)
        given.has_upper |= sum->most && variable->is_size && expr_is_variable(sum->term, index);
    return given;
}

bool bounds_has_given_ceiling(const struct guess *guess, int index)
{
    return find_given_bounds(guess, index).range.high < WIDE_HUGE;
}

/* Only that it is positive; or more, where a generator often picks 2 and never 1. */
static wide least_for_shrinking(const struct guess *guess, int index)
{
    const struct observation *seen = &guess->seen[index];
    const struct variable *variable = guess_variable(guess, index);
    if (seen->range.low <= 0) return -WIDE_HUGE;
    bool is_in_header =
        !variable_is_repeated(guess->spec, variable) && guess_is_integer(guess, index);
    if (!is_in_header || variable->is_unwritten || (guess->spec->tests && index == 0)) return 1;
    bool is_often = seen->range.low < OBSERVED_SMALL_VALUES &&
                    seen->small[seen->range.low] >= SIGHTINGS_OF_MINIMUM;
    return is_often ? seen->range.low : 1;
}

/* A list with no count that is always so short is a fixed board. */
static bool is_fixed_board(const struct guess *guess, int index)
{
    enum { LARGEST_BOARD = 16 };
    const struct observation *seen = &guess->seen[index];
    const struct variable *variable = guess_variable(guess, index);
    bool is_word = seen->words.count && isalpha((unsigned char)*seen->words.items[0]);
    bool is_open = variable->is_unwritten ||
                   (variable->kind == VARIABLE_STRING && !is_word && !variable->rules.count);
    return is_open && seen->range.low == seen->range.high && seen->range.high <= LARGEST_BOARD;
}

static struct range choose_range(const struct guess *guess, int index)
{
    const struct finding *finding = &guess->findings[index];
    struct range range = guess->seen[index].range;
    if (guess->is_for_shrinking && !is_fixed_board(guess, index))
        range = (struct range){least_for_shrinking(guess, index), range.high < 0 ? -1 : WIDE_HUGE};
    if (guess->spec->tests && index == 0) range.low = 1;
    if (finding->limit != NO_VARIABLE &&
        variable_is_repeated(guess->spec, guess_variable(guess, index)))
        range.low = wide_min(guess->seen[index].range.low, finding->first_index);
    return range;
}

static void write_bounds(struct text *text, const struct guess *guess, int index)
{
    const struct variable *variable = guess_variable(guess, index);
    const struct finding *finding = &guess->findings[index];
    struct given_bounds given = find_given_bounds(guess, index);
    struct range range =
        guess->seen[index].count ? choose_range(guess, index) : (struct range){1, 1};
    if (guess->is_for_shrinking && !guess->seen[index].count) return;
    if (range.low > given.range.high) range.low = wide_min(given.range.high, 1);
    range.high = wide_max(range.high, given.range.low);

    const char *lower = "", *upper = "";
    if (!given.has_lower && range.low > -WIDE_HUGE)
        lower = str_format(guess->arena,
                           "%s <= ", wide_text(guess->arena, range.low, variable->decimals));
    if (finding->limit != NO_VARIABLE)
        upper = str_format(guess->arena, " %s %s", finding->first_index ? "<=" : "<",
                           bounded_name(guess, finding->limit));
    else if (range.high < WIDE_HUGE)
        upper = str_format(guess->arena, " <= %s",
                           wide_text(guess->arena, range.high, variable->decimals));
    if (given.has_upper) upper = "";
    if (*lower || *upper) text_printf(text, "%s%s%s\n", lower, bounded_name(guess, index), upper);
}

static bool has_given_length(const struct variable *variable, int index)
{
    LIST_EACH (rule, variable->rules)
        if (expr_is_variable((*rule)->left, index)) return true;
    return false;
}

const char *bounds_write(const struct guess *guess)
{
    struct text text = {.arena = guess->arena};
    for (int i = 0; i < (int)guess->spec->variables.count; i++) {
        const struct variable *variable = guess_variable(guess, i);
        if (guess->findings[i].is_bounded || variable->kind == VARIABLE_WORD) continue;
        if (!has_given_length(variable, i)) write_bounds(&text, guess, i);
    }
    return text_string(&text);
}
