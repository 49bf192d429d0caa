/* Gives rules their final form, and refuses those that could not be held to. */
#include "input/spec/resolve.h"

#include "input/spec/values.h"

/* The K of 10^K, if that is too long for arithmetic; else 0. */
static wide long_exponent(const struct expr *expr)
{
    if (expr->kind != EXPR_POWER || !expr_is_constant(expr)) return 0;
    struct values none = {0};
    wide exponent = values_evaluate(&none, expr->right, 1).low;
    return values_evaluate(&none, expr->left, 1).low == 10 && exponent > WIDE_DIGITS ? exponent : 0;
}

/* x <= 10^1000, x < 10^1000 and x <= 10^1000 - 1 make x a long integer. */
static void find_long_integer(struct parser *parser, const struct rule *rule)
{
    if (rule->relation != RELATION_AT_MOST || rule->left->kind != EXPR_NAME) return;
    const struct expr *bound = rule->right;
    bool is_one_less = bound->kind == EXPR_SUBTRACT && bound->right->value == 1;
    wide digits = long_exponent(is_one_less ? bound->left : bound);
    struct variable *variable = parser_variable(parser, rule->left->variable);
    if (!digits || variable->kind != VARIABLE_NUMBER || variable->decimals) return;
    variable->kind = VARIABLE_LONG;
    variable->range = (struct range){1, digits};
    variable->may_be_power = !rule->gap && !is_one_less;
}

/* Whether the rule is a bound of a long integer, which is then kept in the variable. */
static bool take_long_bound(struct parser *parser, const struct rule *rule)
{
    if (rule->relation != RELATION_AT_MOST) return false;
    bool is_upper = rule->left->kind == EXPR_NAME;
    const struct expr *name = is_upper ? rule->left : rule->right;
    const struct expr *bound = is_upper ? rule->right : rule->left;
    if (name->kind != EXPR_NAME || !expr_is_constant(bound)) return false;
    struct variable *variable = parser_variable(parser, name->variable);
    if (variable->kind != VARIABLE_LONG) return false;
    struct values none = {0};
    struct range value = values_evaluate(&none, bound, 1);
    if (is_upper) return value.high >= WIDE_HUGE;
    variable->long_least = value.low <= -WIDE_HUGE ? -WIDE_HUGE : value.low + rule->gap;
    return value.high < WIDE_HUGE;
}

static bool is_string_name(const struct parser *parser, const struct expr *expr)
{
    return expr->kind == EXPR_NAME && parser_variable(parser, expr->variable)->alphabet;
}

/* Turns |s| into the name of s, and raises `scale` to that of each number. NULL on failure. */
static const struct expr *resolve_expr(struct parser *parser, const struct expr *expr,
                                       struct place place, wide *scale)
{
    if (expr->kind == EXPR_ABSOLUTE && is_string_name(parser, expr->left)) return expr->left;
    if (expr->kind == EXPR_NUMBER) *scale = wide_max(*scale, expr->scale);
    if (expr->kind == EXPR_NAME) {
        const struct variable *variable = parser_variable(parser, expr->variable);
        *scale = wide_max(*scale, variable->scale);
        if (variable->kind == VARIABLE_NUMBER) return expr;
        place_error(
            parser->error, place,
            "The length of a string is |s|. A long integer takes bounds as 1 <= x <= 10^100.",
            "%s cannot be used in arithmetic", variable->name);
        return NULL;
    }
    if (!expr->left) return expr;
    const struct expr *left = resolve_expr(parser, expr->left, place, scale);
    const struct expr *right =
        left && expr->right ? resolve_expr(parser, expr->right, place, scale) : NULL;
    if (!left || (expr->right && !right)) return NULL;
    return expr_new(parser->arena, expr->kind, left, right);
}

static bool resolve_in_place(struct parser *parser, const struct expr **expr, struct place place,
                             wide *scale)
{
    if (!*expr) return true;
    *expr = resolve_expr(parser, *expr, place, scale);
    return *expr != NULL;
}

static bool is_within(const struct node *inner, const struct node *outer)
{
    while (inner && inner != outer) inner = inner->scope;
    return inner == outer;
}

/* A name whose run has ended means its value at the same position, so the runs must be alike. */
static bool pair_with_last(struct parser *parser, const struct expr *expr, int last_index,
                           struct place place)
{
    const struct variable *last = parser_variable(parser, last_index);
    for (int i = 0; i < last_index; i++) {
        struct variable *variable = parser_variable(parser, i);
        if (!expr_has_variable(expr, i)) continue;
        if (!variable->length && is_within(last->scope, variable->scope)) continue;
        variable->keeps_run = true;
        bool is_alike = expr_equal(variable_run_length(variable), variable_run_length(last));
        if (is_alike && !variable->is_in_choice) continue;
        return FAIL_AT(
            parser->error, place, "Compare lists of the same length, or bound each alone.",
            "%s has many values by the time that %s is read", variable->name, last->name);
    }
    return true;
}

static bool resolve_rule(struct parser *parser, struct rule rule)
{
    if (take_long_bound(parser, &rule)) return true;
    rule.scale = 1;
    if (!resolve_in_place(parser, &rule.left, rule.place, &rule.scale)) return false;
    if (!resolve_in_place(parser, &rule.right, rule.place, &rule.scale)) return false;
    const struct expr *both = expr_new(parser->arena, EXPR_ADD, rule.left, rule.right);
    int last = expr_last_variable(both);
    if (last != NO_VARIABLE && !pair_with_last(parser, both, last, rule.place)) return false;
    bool has_run = last != NO_VARIABLE && variable_run_length(parser_variable(parser, last));
    if (expr_has_kind(both, EXPR_POSITION) && !has_run)
        return FAIL_AT(parser->error, rule.place,
                       "Use it with an array or in a repeat, as p_i <= i.",
                       "i is no position here");
    return parser_add_rule(parser, rule);
}

/* |x| <= 5 is -5 <= x <= 5. */
static void open_absolute_bounds(struct parser *parser)
{
    size_t count = parser->spec->rules.count;
    for (size_t i = 0; i < count; i++) {
        struct rule *rule = &parser->spec->rules.items[i];
        if (rule->relation != RELATION_AT_MOST || rule->left->kind != EXPR_ABSOLUTE) continue;
        if (is_string_name(parser, rule->left->left)) continue;
        rule->left = rule->left->left;
        struct rule lower = *rule;
        lower.left =
            expr_new(parser->arena, EXPR_SUBTRACT, expr_number(parser->arena, 0, 1), rule->right);
        lower.right = rule->left;
        LIST_PUSH(parser->arena, &parser->spec->rules, lower);
    }
}

/* 1 <= |s| of a name that is otherwise a number was meant for a string. */
static bool check_alphabet_is_given(struct parser *parser, const struct rule *rule)
{
    const struct expr *bars = rule->relation == RELATION_EQUAL ? rule->left : rule->right;
    if (bars->kind != EXPR_ABSOLUTE || bars->left->kind != EXPR_NAME) return true;
    const struct variable *variable = parser_variable(parser, bars->left->variable);
    if (variable->kind != VARIABLE_NUMBER) return true;
    const char *way_out =
        str_format(parser->arena, "Add %s in [a-z] for a string, or write %s != 0 for a number.",
                   variable->name, variable->name);
    return FAIL_AT(parser->error, rule->place, way_out, "%s has no alphabet", variable->name);
}

static bool resolve_rules(struct parser *parser)
{
    struct spec *spec = parser->spec;
    open_absolute_bounds(parser);
    LIST_EACH (rule, spec->rules) find_long_integer(parser, rule);
    __typeof__(spec->rules) written = spec->rules;
    spec->rules = (__typeof__(spec->rules)){0};
    LIST_EACH (rule, written)
        if (!check_alphabet_is_given(parser, rule) || !resolve_rule(parser, *rule)) return false;
    return true;
}

static bool resolve_sum(struct parser *parser, struct sum *sum)
{
    sum->scale = 1;
    const struct expr **parts[] = {&sum->term, &sum->least, &sum->most};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!resolve_in_place(parser, parts[i], sum->place, &sum->scale)) return false;
    if (!parser_variable(parser, sum->variable)->scope) sum->is_per_test = false;
    const struct expr *bound = sum->most ? sum->most : sum->least;
    for (int i = 0; i < (int)parser->spec->variables.count; i++) {
        const struct variable *variable = parser_variable(parser, i);
        bool is_single = !variable->scope || (sum->is_per_test && !variable->scope->scope);
        if (!expr_has_variable(bound, i) || (is_single && !variable->length)) continue;
        return FAIL_AT(parser->error, sum->place, "For a sum within each test, add \"per test\".",
                       "%s has many values while this is summed", variable->name);
    }
    return pair_with_last(parser, sum->term, sum->variable, sum->place);
}

/* Marks the names in a count as sizes. */
static bool resolve_count(struct parser *parser, const struct expr **count, struct place place)
{
    wide scale = 1;
    if (!resolve_in_place(parser, count, place, &scale)) return false;
    for (int i = 0; i < (int)parser->spec->variables.count; i++)
        if (expr_has_variable(*count, i)) parser_variable(parser, i)->is_size = true;
    if (scale == 1) return true;
    return FAIL_AT(parser->error, place, "Count by whole numbers.", "this count has decimals");
}

/* As m is with |g| = m or |g| <= m. */
static void mark_sizes_of_string(struct parser *parser, const struct expr *length,
                                 const struct expr *bound)
{
    if (length->kind != EXPR_NAME) return;
    if (parser_variable(parser, length->variable)->kind != VARIABLE_STRING) return;
    for (int i = 0; i < length->variable; i++)
        if (expr_has_variable(bound, i)) parser_variable(parser, i)->is_size = true;
}

static void mark_sizes_of_strings(struct parser *parser)
{
    LIST_EACH (rule, parser->spec->rules) {
        if (rule->relation == RELATION_UNEQUAL) continue;
        mark_sizes_of_string(parser, rule->left, rule->right);
        if (rule->relation == RELATION_EQUAL) mark_sizes_of_string(parser, rule->right, rule->left);
    }
}

static bool resolve_repeats(struct parser *parser, struct nodes nodes)
{
    LIST_EACH (node, nodes) {
        if (!resolve_count(parser, &(*node)->count, (*node)->place)) return false;
        if (!resolve_repeats(parser, (*node)->children)) return false;
    }
    return true;
}

/* What is wrong with the variable's properties, or NULL. */
static const char *find_misfit(const struct variable *variable)
{
    bool needs_run = variable->order || variable->is_permutation || variable->graph;
    bool is_string = variable->kind == VARIABLE_STRING;
    if ((needs_run || variable->decimals) && variable->kind != VARIABLE_NUMBER)
        return "is no plain number, and so cannot be real, in order, a permutation or a vertex";
    if (needs_run &&
        (!variable_run_length(variable) || (variable->is_in_choice && !variable->length)))
        return "has no full list of values to be in order, a permutation or edges";
    if ((variable->is_permutation || variable->graph) && variable->decimals)
        return "is real, and so cannot be a permutation or a vertex";
    if ((variable->is_palindrome || variable->letter_counts.count) && !is_string)
        return "has no alphabet";
    if (variable->is_symmetric && (!variable->scope || is_string == (variable->length != NULL)))
        return "is no matrix or grid, and so cannot be symmetric";
    if (variable->is_unwritten && (variable->kind != VARIABLE_NUMBER || needs_run))
        return "is a plain count";
    LIST_EACH (count, variable->letter_counts)
        if (!variable->in_alphabet[(unsigned char)count->letter])
            return "has a letter counted that is not in its alphabet";
    return NULL;
}

static bool resolve_variable(struct parser *parser, int index)
{
    struct variable *variable = parser_variable(parser, index);
    const char *misfit = find_misfit(variable);
    if (misfit)
        return FAIL_AT(parser->error, variable->place, "Change or remove the constraint.", "%s %s",
                       variable->name, misfit);
    variable->is_size |= variable->kind == VARIABLE_STRING || variable->kind == VARIABLE_LONG;
    variable->keeps_run |= variable->order || variable->graph;
    if (!variable->graph || variable->graph->start != index) return true;
    return resolve_count(parser, &variable->graph->vertices, variable->graph->place);
}

/* Whether the repeat's count says nothing but how many rounds there are. */
static bool is_count_alone(const struct spec *spec, const struct node *repeat)
{
    if (repeat->count->kind != EXPR_NAME) return false;
    int count = repeat->count->variable;
    LIST_EACH (rule, spec->rules) {
        bool names_later =
            expr_last_variable(rule->left) > count || expr_last_variable(rule->right) > count;
        if (names_later && rule_has_variable(rule, count)) return false;
    }
    LIST_EACH (variable, spec->variables) {
        if (expr_has_variable(variable->length, count)) return false;
        if (variable->scope == repeat) continue;
        if (variable->scope && expr_has_variable(variable->scope->count, count)) return false;
    }
    return true;
}

/* Tests are all that follows a lone count, and each has a size of its own. */
static const struct node *find_tests(const struct spec *spec)
{
    const struct node *repeat = spec->layout.items[spec->layout.count - 1];
    if (repeat->kind != NODE_REPEAT || repeat->first_variable != 1) return NULL;
    if (!is_count_alone(spec, repeat)) return NULL;
    const char *count = spec->variables.items[0].name;
    if (strings_contain(STRINGS("t", "T"), count)) return repeat;
    /* n lines that each hold a string are one list, where t such lines are tests. */
    bool is_one_line =
        repeat->children.count == 1 && repeat->children.items[0]->kind != NODE_REPEAT;
    if (is_one_line && strings_contain(STRINGS("n", "N", "m", "M", "h", "H", "r"), count))
        return NULL;
    for (int i = repeat->first_variable; i < repeat->end_variable; i++)
        if (spec->variables.items[i].is_size) return repeat;
    return repeat->children.count > 1 ? repeat : NULL;
}

bool spec_resolve(struct parser *parser)
{
    struct spec *spec = parser->spec;
    if (!resolve_repeats(parser, spec->layout)) return false;
    LIST_EACH (variable, spec->variables)
        if (!resolve_count(parser, &variable->length, variable->place)) return false;
    if (!resolve_rules(parser)) return false;
    for (int i = 0; i < (int)spec->variables.count; i++)
        if (!resolve_variable(parser, i)) return false;
    LIST_EACH (sum, spec->sums)
        if (!resolve_sum(parser, sum)) return false;
    mark_sizes_of_strings(parser);
    spec->tests = find_tests(spec);
    return true;
}
