/* Splits an expression at its loosest operators, changes each, and goes on with the operands. A
 * mutant switches the whole chain of such operators, so that it never regroups them. */
#include "mutate/expressions.h"

#include <string.h>

/* From the loosest. */
enum level {
    LEVEL_LIST,
    LEVEL_ASSIGNMENT,
    LEVEL_CHOICE,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_PYTHON_NOT,
    LEVEL_PYTHON_COMPARISON,
    LEVEL_BITS,
    LEVEL_C_EQUALITY,
    LEVEL_C_COMPARISON,
    LEVEL_SHIFT,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_OPERAND,
};

#define ASSIGNMENTS "= += -= *= /= %= &= |= ^= <<= >>= //= **= :="

static const char *const operators[][LEVEL_OPERAND] = {
    [SYNTAX_C] = {", ;", ASSIGNMENTS, "? :", "|| or", "&& and", "", "", "| ^ &",
                  "== !=", "< <= > >= <=>", "<< >>", "+ -", "* / %"},
    [SYNTAX_PYTHON] = {", : for lambda", ASSIGNMENTS, "if else", "or", "and", "not",
                       "< <= > >= == != in is", "| ^ &", "", "", "<< >>", "+ -", "* / // % @"},
};

/* An operator, and the operands on its two sides. */
struct operation {
    struct stretch chain, left, right;
    const struct token *symbol;
};

static bool is_cast(const struct finder *finder, const struct token *bracket)
{
    if (finder_is_python(finder) || !token_in(bracket, "(")) return false;
    if (bracket[-1].kind == TOKEN_NAME && !token_in(bracket - 1, "return")) return false;
    const struct token *last = finder_partner(finder, bracket) - 1;
    return token_names_type(last) || token_in(last, "* ll LL i64 int64_t uint64_t size_t");
}

static bool ends_operand(const struct finder *finder, const struct token *token)
{
    if (token_in(token, ")")) return !is_cast(finder, finder_partner(finder, token));
    if (token->kind == TOKEN_SYMBOL) return token_in(token, "] } ++ --");
    return finder_is_python(finder) || !token_names_type(token);
}

static bool is_operator(const struct finder *finder, struct stretch chain,
                        const struct token *token, enum level level)
{
    if (finder_partner(finder, token) != token) return false;
    if (!token_in(token, operators[finder->tokens->syntax][level])) return false;
    if (!token_in(token, "+ - * & &&")) return true;
    return token > chain.first && ends_operand(finder, token - 1);
}

static const struct token *next_operator(const struct finder *finder, struct stretch chain,
                                         const struct token *from, enum level level)
{
    for (const struct token *at = from; at < chain.end; at = finder_next(finder, at))
        if (is_operator(finder, chain, at, level)) return at;
    return chain.end;
}

static bool is_only(struct stretch stretch, const char *words)
{
    return stretch.end == stretch.first + 1 && token_in(stretch.first, words);
}

static struct edit without_left(const struct operation *operation)
{
    return (struct edit){{operation->left.first->start, operation->right.first->start}, ""};
}

static struct edit without_right(const struct operation *operation)
{
    return edit_cut((struct stretch){operation->symbol, operation->right.end});
}

static void change_comparison(struct finder *finder, const struct operation *operation)
{
    const struct token *symbol = operation->symbol;
    if (!token_in(symbol, "< <= > >=")) return;
    const char *other =
        str_format(finder->arena, "%c%s", *symbol->text, symbol->text[1] ? "" : "=");
    finder_add(finder, MUTATION_BOUNDARY, SWITCH_VALUE, operation->chain,
               edit_token(symbol, other));
}

static void change_logic(struct finder *finder, const struct operation *operation)
{
    enum switch_form form = finder_is_python(finder) ? SWITCH_VALUE : SWITCH_CONDITION;
    if (operation->left.first == operation->chain.first)
        finder_add(finder, MUTATION_CONDITION, form, operation->chain, without_left(operation));
    finder_add(finder, MUTATION_CONDITION, form, operation->chain, without_right(operation));
}

static void change_sum(struct finder *finder, const struct operation *operation)
{
    struct stretch chain = operation->chain;
    if (is_only(operation->right, "1 1LL 1ll")) {
        finder_add(finder, MUTATION_OFF_BY_ONE, SWITCH_VALUE, chain, without_right(operation));
        return;
    }
    /* Iterators and text have no other sign. */
    if (stretch_holds(chain, "begin end rbegin lower_bound upper_bound to_string str")) return;
    if (operation->left.first->kind == TOKEN_STRING && *operation->left.first->text != '\'') return;
    if (operation->right.first->kind == TOKEN_STRING) return;
    const char *other = token_in(operation->symbol, "+") ? "-" : "+";
    finder_add(finder, MUTATION_SIGN, SWITCH_VALUE, chain, edit_token(operation->symbol, other));
}

static void change_product(struct finder *finder, const struct operation *operation)
{
    struct stretch chain = operation->chain, left = operation->left;
    if (token_in(operation->symbol, "%") && left.first->kind != TOKEN_STRING)
        finder_add(finder, MUTATION_MODULUS, SWITCH_VALUE, chain, without_right(operation));
    if (!token_in(operation->symbol, "*") || finder_is_python(finder)) return;
    const char *wide_ones = "1LL 1ll 1L 1l 1ULL 1ull";
    if (is_only(left, wide_ones))
        finder_add(finder, MUTATION_NARROW, SWITCH_VALUE, chain, without_left(operation));
    if (is_only(operation->right, wide_ones))
        finder_add(finder, MUTATION_NARROW, SWITCH_VALUE, chain, without_right(operation));
}

/* For `(long long)a * b` and `1LL << k`. */
static void change_widening(struct finder *finder, const struct operation *operation)
{
    const struct token *first = operation->left.first;
    if (first != operation->chain.first || !token_in(operation->symbol, "* + <<")) return;
    if (token_in(operation->symbol, "<<") && is_only(operation->left, "1LL 1ll 1ULL 1ull 1L"))
        finder_add(finder, MUTATION_NARROW, SWITCH_VALUE, operation->chain, edit_token(first, "1"));
    if (!is_cast(finder, first)) return;
    const struct token *value = finder_next(finder, first);
    if (token_in(value - 2, "long ll LL i64 int64_t uint64_t __int128"))
        finder_add(finder, MUTATION_NARROW, SWITCH_VALUE, operation->chain,
                   (struct edit){{first->start, value->start}, ""});
}

static void change_operation(struct finder *finder, const struct operation *operation,
                             enum level level)
{
    if (operation->left.first == operation->left.end) return;
    if (operation->right.first == operation->right.end) return;
    change_widening(finder, operation);
    if (level == LEVEL_OR || level == LEVEL_AND) change_logic(finder, operation);
    if (level == LEVEL_PYTHON_COMPARISON || level == LEVEL_C_COMPARISON)
        change_comparison(finder, operation);
    if (level == LEVEL_SUM) change_sum(finder, operation);
    if (level == LEVEL_PRODUCT) change_product(finder, operation);
}

static void swap_function(struct finder *finder, struct stretch operand, const struct token *name)
{
    static const char *const pairs[][2] = {
        {"min", "max"},
        {"fmin", "fmax"},
        {"floor", "ceil"},
        {"min_element", "max_element"},
        {"lower_bound", "upper_bound"},
        {"bisect_left", "bisect_right"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(pairs); i++)
        if (token_in(name, pairs[i / 2][i % 2]))
            finder_add(finder, MUTATION_FUNCTION, SWITCH_VALUE, operand,
                       edit_token(name, pairs[i / 2][1 - i % 2]));
}

/* `max(a, b)` becomes `a`, and `b`. */
static void keep_one_argument(struct finder *finder, struct stretch call, struct stretch arguments)
{
    const struct token *comma = finder_seek(finder, arguments, ",");
    struct stretch both[] = {{arguments.first, comma}, {comma + 1, arguments.end}};
    if (comma == arguments.first || comma + 1 >= arguments.end) return;
    if (finder_seek(finder, both[1], ", = for") < arguments.end) return;
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        const char *text = finder_text(finder, both[i]);
        if (both[i].end > both[i].first + 1) text = str_format(finder->arena, "(%s)", text);
        finder_add(finder, MUTATION_FUNCTION, SWITCH_VALUE, call,
                   (struct edit){stretch_span(call), text});
    }
}

static void change_range(struct finder *finder, struct stretch arguments)
{
    const struct token *comma = finder_seek(finder, arguments, ",");
    struct stretch start = {arguments.first, comma}, stop = start;
    if (comma == arguments.first) return;
    if (comma < arguments.end) {
        stop = (struct stretch){comma + 1, arguments.end};
        stop.end = finder_seek(finder, stop, ",");
        const char *later = str_format(finder->arena, "%s + 1", finder_text(finder, start));
        finder_add(finder, MUTATION_OFF_BY_ONE, SWITCH_VALUE, start,
                   (struct edit){stretch_span(start), later});
    }
    if (token_in(stop.first, "-") && token_in(stop.first + 1, "1") && stop.first + 2 == stop.end)
        finder_add(finder, MUTATION_OFF_BY_ONE, SWITCH_VALUE, stop,
                   (struct edit){stretch_span(stop), "0"});
    else
        finder_add_one_less(finder, stop);
}

static void change_call(struct finder *finder, struct stretch operand, const struct token *name)
{
    struct stretch arguments = finder_inside(finder, name + 1), call = {name, arguments.end + 1};
    if (token_in(name - 1, "::") && name - 2 >= operand.first) call.first -= 2;
    bool is_member = token_in(name - 1, ". ->");
    if (arguments.first == arguments.end) return;
    swap_function(finder, operand, name);
    if (is_member) return;
    if (token_in(name, "min max")) keep_one_argument(finder, call, arguments);
    bool has_one_argument = finder_seek(finder, arguments, ",") == arguments.end;
    if (token_in(name, "abs llabs labs fabs sorted") && has_one_argument)
        finder_add(finder, MUTATION_FUNCTION, SWITCH_VALUE, call,
                   (struct edit){{call.first->start, name->end}, ""});
    if (token_in(name, "range") && finder_is_python(finder)) change_range(finder, arguments);
}

void expressions_search_brackets(struct finder *finder, struct stretch stretch)
{
    for (const struct token *at = stretch.first; at < stretch.end; at = finder_next(finder, at)) {
        if (!token_in(at, "( [ {") || token_in(at - 1, "sizeof decltype")) continue;
        struct stretch inside = finder_inside(finder, at);
        if (finder->search_block && token_in(at, "{") && stretch_holds(inside, ";"))
            finder->search_block(finder, at);
        else
            expressions_search(finder, inside);
    }
}

static void search_operand(struct finder *finder, struct stretch operand)
{
    for (const struct token *at = operand.first; at + 1 < operand.end; at = finder_next(finder, at))
        if (at->kind == TOKEN_NAME && token_in(at + 1, "(")) change_call(finder, operand, at);
    expressions_search_brackets(finder, operand);
}

static bool is_condition_of_choice(const struct finder *finder, struct stretch chain,
                                   struct stretch operand)
{
    if (finder_is_python(finder))
        return operand.first > chain.first && token_in(operand.first - 1, "if");
    return operand.end < chain.end && token_in(operand.end, "?");
}

static void search_chain(struct finder *finder, struct stretch chain, enum level level)
{
    struct operation operation = {.chain = chain};
    for (const struct token *from = chain.first; from <= chain.end; from = operation.symbol + 1) {
        operation.right = (struct stretch){from, next_operator(finder, chain, from, level)};
        if (operation.symbol) change_operation(finder, &operation, level);
        if (level == LEVEL_CHOICE && is_condition_of_choice(finder, chain, operation.right))
            expressions_search_branch(finder, operation.right);
        else
            expressions_search(finder, operation.right);
        operation.left = operation.right;
        operation.symbol = operation.right.end;
    }
}

void expressions_search(struct finder *finder, struct stretch expression)
{
    const char *openers = finder_is_python(finder) ? "return yield from * **" : "return throw";
    while (expression.first < expression.end && token_in(expression.first, openers))
        expression.first++;
    if (expression.first >= expression.end || finder->depth >= FINDER_MAX_DEPTH) return;

    enum level level = 0;
    while (level < LEVEL_OPERAND &&
           next_operator(finder, expression, expression.first, level) == expression.end)
        level++;
    finder->depth++;
    if (level == LEVEL_OPERAND)
        search_operand(finder, expression);
    else
        search_chain(finder, expression, level);
    finder->depth--;
}

void expressions_search_branch(struct finder *finder, struct stretch condition)
{
    expressions_search(finder, condition);
    if (condition.first >= condition.end || stretch_holds(condition, "__name__")) return;
    if (finder_seek(finder, condition, "=") < condition.end) return;
    bool is_python = finder_is_python(finder);
    struct span span = stretch_span(condition);
    finder_add(finder, MUTATION_BRANCH, SWITCH_CONDITION, condition,
               (struct edit){span, is_python ? "False" : "0"});
    finder_add(finder, MUTATION_BRANCH, SWITCH_CONDITION, condition,
               (struct edit){span, is_python ? "True" : "1"});
}
