/* Walks the layout, and writes the lines that read and check each value. For variable 3, `v3` is
 * its value, `t3` its text, `r3` its run, `g3` its grid and `d3` its distinct rows. `i2` is the
 * position in the second loop from the outside, and `s0` the first sum. */
#include "tasks/export/spec_script.h"

#include "base/file.h"
#include "input/spec/values.h"
#include "tasks/export/quoting.h"

struct script {
    struct arena *arena;
    struct text *out;
    const struct spec *spec;
    const struct node *scope; /* the innermost repeat */
    int depth;                /* of loops */
    int reading;              /* the variable that is being read, or NO_VARIABLE */
    const char *guard;        /* what must hold for the expressions so far to have values */
    const char *obstacle;
};

#define FORMAT(...) str_format(script->arena, __VA_ARGS__)

static const struct variable *variable_of(const struct script *script, int index)
{
    return &script->spec->variables.items[index];
}

static const char *give_up(struct script *script, const char *obstacle)
{
    if (!script->obstacle) script->obstacle = obstacle;
    return "0";
}

static void add(const struct script *script, const char *line)
{
    text_printf(script->out, "%*s%s\n", 4 * (script->depth + 1), "", line);
}

/* C's escapes mean the same in Python, and the brackets let a long one span lines. */
static const char *quoted(const struct script *script, const char *text)
{
    struct text literal = {.arena = script->arena};
    quoting_add_c(&literal, bytes_of(text));
    return FORMAT("(%s)", literal.data);
}

/* Expressions */

static bool is_in_scope(const struct script *script, const struct variable *variable)
{
    const struct node *scope = script->scope;
    while (scope && scope != variable->scope) scope = scope->scope;
    return scope == variable->scope;
}

/* The name of a list that has ended means its value at the same position, if it has one. */
static const char *value_of(struct script *script, int index)
{
    const struct variable *variable = variable_of(script, index);
    if (index == script->reading || (!variable->length && is_in_scope(script, variable)))
        return FORMAT("v%d", index);
    if (!script->depth) return give_up(script, "a list that is named outside any list");
    script->guard = FORMAT("%si%d < len(r%d) and ", script->guard, script->depth, index);
    return FORMAT("r%d[i%d]", index, script->depth);
}

static const char *rescaled(const struct script *script, const char *value, wide from, wide to)
{
    if (from == to) return value;
    return FORMAT("(%s * %s // %s)", value, wide_text(script->arena, to, 0),
                  wide_text(script->arena, from, 0));
}

static wide constant_of(const struct script *script, const struct expr *expr, wide scale)
{
    struct values none = values_new(script->arena, script->spec);
    return values_evaluate(&none, expr, scale).low;
}

static const char *code_of(struct script *script, const struct expr *expr, wide scale);

static const char *code_of_operator(struct script *script, const struct expr *expr, wide scale)
{
    const char *left = code_of(script, expr->left, scale);
    if (expr->kind == EXPR_ABSOLUTE) return FORMAT("abs(%s)", left);
    const char *right = code_of(script, expr->right, scale);
    bool divides = expr->kind == EXPR_DIVIDE || expr->kind == EXPR_REMAINDER;
    if (divides && (!expr_is_constant(expr->right) || constant_of(script, expr->right, scale) <= 0))
        return give_up(script, "a divisor that is no positive constant");
    switch (expr->kind) {
    case EXPR_ADD:
        return FORMAT("(%s + %s)", left, right);
    case EXPR_SUBTRACT:
        return FORMAT("(%s - %s)", left, right);
    case EXPR_MULTIPLY:
        return rescaled(script, FORMAT("(%s * %s)", left, right), scale, 1);
    case EXPR_DIVIDE:
        return FORMAT("(%s // %s)", rescaled(script, left, 1, scale), right);
    case EXPR_REMAINDER:
        return FORMAT("(%s %% %s)", left, right);
    case EXPR_POWER:
        if (scale != 1) return give_up(script, "a power of real numbers");
        return FORMAT("power(%s, %s)", left, right);
    default:
        return FORMAT("%s(%s, %s)", expr->kind == EXPR_MIN ? "min" : "max", left, right);
    }
}

/* In multiples of 1/scale. */
static const char *code_of(struct script *script, const struct expr *expr, wide scale)
{
    if (expr_is_constant(expr))
        return wide_text(script->arena, constant_of(script, expr, scale), 0);
    if (expr->kind == EXPR_NAME)
        return rescaled(script, value_of(script, expr->variable),
                        variable_of(script, expr->variable)->scale, scale);
    if (expr->kind != EXPR_POSITION) return code_of_operator(script, expr, scale);
    if (!script->depth) return give_up(script, "a position outside any list");
    return rescaled(script, FORMAT("(i%d + 1)", script->depth), 1, scale);
}

/* Checks */

static const char *take_guard(struct script *script)
{
    const char *guard = script->guard;
    script->guard = "";
    return guard;
}

static void require(struct script *script, const char *condition, const char *reason)
{
    add(script, FORMAT("if %snot (%s):", take_guard(script), condition));
    add(script, FORMAT("    reader.refuse%s", quoted(script, reason)));
}

static void require_stated(struct script *script, const char *condition, struct place place)
{
    require(script, condition, FORMAT("it breaks %s", place_text(script->arena, place)));
}

static void require_of(struct script *script, const char *condition, const char *fault)
{
    require(script, condition, FORMAT("%s %s", variable_of(script, script->reading)->name, fault));
}

/* A rule is checked when the last of its names is read. */
static void check_rule(struct script *script, const struct rule *rule)
{
    static const char *const signs[] = {
        [RELATION_AT_MOST] = "<=", [RELATION_EQUAL] = "==", [RELATION_UNEQUAL] = "!="};
    if (larger(expr_last_variable(rule->left), expr_last_variable(rule->right)) != script->reading)
        return;
    const char *left = code_of(script, rule->left, rule->scale);
    const char *right = code_of(script, rule->right, rule->scale);
    if (rule->relation == RELATION_AT_MOST && rule->gap)
        left = FORMAT("%s + %s", left, wide_text(script->arena, rule->gap, 0));
    require_stated(script, FORMAT("%s %s %s", left, signs[rule->relation], right), rule->place);
}

static void check_members(struct script *script, const struct variable *variable)
{
    struct strings members = {0};
    LIST_EACH (member, variable->members)
        strings_push(script->arena, &members, code_of(script, *member, variable->scale));
    require_of(script,
               FORMAT("v%d in [%s]", script->reading, str_join(script->arena, members, ", ")),
               "is not in its set");
}

static void check_distinct(struct script *script, const struct distinct *distinct)
{
    const char *row = "";
    LIST_EACH (member, distinct->variables) {
        bool is_text = variable_of(script, *member)->kind == VARIABLE_STRING;
        const char *value = value_of(script, *member);
        if (is_text && *script->guard) give_up(script, "distinct() over lists of strings");
        row = FORMAT("%s%s,", row, is_text ? FORMAT("t%d", *member) : value);
    }
    require_stated(script, FORMAT("is_new(d%d, (%s))", script->reading, row), distinct->place);
}

static void check_letter_counts(struct script *script, int index)
{
    LIST_EACH (count, variable_of(script, index)->letter_counts) {
        const char *times =
            FORMAT("sum(t.count(chr(%d)) for t in g%d)", (unsigned char)count->letter, index);
        require_stated(script,
                       FORMAT("%s <= %s <= %s", wide_text(script->arena, count->times.low, 0),
                              times, wide_text(script->arena, count->times.high, 0)),
                       count->place);
    }
}

static void check_graph(struct script *script, const struct graph *graph)
{
    const char *kind = FORMAT(
        "%s%s%s%s%s%s%s%s", graph->is_tree ? " tree" : "", graph->has_root_mark ? " root" : "",
        graph->is_simple ? " simple" : "", graph->is_loopless ? " loopless" : "",
        graph->is_connected ? " connected" : "", graph->is_directed ? " directed" : "",
        graph->is_acyclic ? " acyclic" : "", graph->is_bipartite ? " bipartite" : "");
    const char *vertices = code_of(script, graph->vertices, 1);
    const char *ends = graph->end == NO_VARIABLE ? "None" : FORMAT("r%d", graph->end);
    require_stated(script,
                   FORMAT("is_graph(%s, %d, r%d, %s, \"%s\")", vertices, graph->first_vertex,
                          graph->start, ends, kind),
                   graph->place);
}

static void add_to_sums(struct script *script)
{
    for (size_t i = 0; i < script->spec->sums.count; i++) {
        const struct sum *sum = &script->spec->sums.items[i];
        if (sum->variable != script->reading) continue;
        const char *term = code_of(script, sum->term, sum->scale);
        add(script, FORMAT("s%zu += %s%s", i, take_guard(script), term));
    }
}

static void start_sums(struct script *script, bool per_test)
{
    for (size_t i = 0; i < script->spec->sums.count; i++)
        if (!per_test || script->spec->sums.items[i].is_per_test)
            add(script, FORMAT("s%zu = 0", i));
}

static void check_sums(struct script *script, bool per_test)
{
    for (size_t i = 0; i < script->spec->sums.count; i++) {
        const struct sum *sum = &script->spec->sums.items[i];
        if (sum->is_per_test != per_test) continue;
        if (per_test && script->scope != script->spec->tests)
            give_up(script, "a sum per test, where the rounds are no tests");
        const char *condition = FORMAT("s%zu", i);
        if (sum->least)
            condition = FORMAT("%s <= %s", code_of(script, sum->least, sum->scale), condition);
        if (sum->most)
            condition = FORMAT("%s <= %s", condition, code_of(script, sum->most, sum->scale));
        require_stated(script, condition, sum->place);
    }
}

/* Reading */

static void read_string(struct script *script, const struct variable *variable)
{
    int index = script->reading;
    if (variable->in_alphabet[' '] || variable->range.low == 0)
        give_up(script, "a string that may be empty or hold spaces");
    add(script, FORMAT("t%d = reader.word()", index));
    add(script, FORMAT("v%d = len(t%d)", index, index));
    if (variable->alphabet)
        require_of(script, FORMAT("not t%d.strip%s", index, quoted(script, variable->alphabet)),
                   "has a letter that is not in its alphabet");
    if (variable->is_brackets)
        require_of(script, FORMAT("is_balanced(t%d)", index), "is not balanced");
    if (variable->is_palindrome)
        require_of(script, FORMAT("t%d == t%d[::-1]", index, index), "is no palindrome");
    if (!variable->letter_counts.count) return;
    bool is_grid = variable_is_repeated(script->spec, variable);
    add(script, FORMAT("g%d %s [t%d]", index, is_grid ? "+=" : "=", index));
    if (!is_grid) check_letter_counts(script, index);
}

static const char *one_of(const struct script *script, struct strings words)
{
    struct strings literals = {0};
    LIST_EACH (word, words) strings_push(script->arena, &literals, quoted(script, *word));
    return FORMAT("reader.one_of([%s])", str_join(script->arena, literals, ", "));
}

static void read_value(struct script *script, int index)
{
    const struct variable *variable = variable_of(script, index);
    script->reading = index;
    if (variable->kind == VARIABLE_LONG) give_up(script, "a long integer");
    if (variable->is_symmetric) give_up(script, "symmetric()");
    if (variable->kind == VARIABLE_STRING) read_string(script, variable);
    if (variable->kind == VARIABLE_WORD)
        add(script, FORMAT("v%d = %s", index, one_of(script, variable->words)));
    if (variable->kind == VARIABLE_NUMBER)
        add(script, FORMAT("v%d = reader.number(%d)", index, variable->decimals));

    if (variable->members.count) check_members(script, variable);
    if (variable->order)
        require_of(script,
                   FORMAT("not r%d or (v%d - r%d[-1]) * %d >= %d", index, index, index,
                          variable->order, variable->is_strictly_ordered),
                   "is out of order");
    if (variable->keeps_run) add(script, FORMAT("r%d.append(v%d)", index, index));
    LIST_EACH (rule, variable->rules) check_rule(script, *rule);
    if (variable->distinct) check_distinct(script, variable->distinct);
    add_to_sums(script);
    script->reading = NO_VARIABLE;
}

static void start_run(const struct script *script, int index)
{
    add(script, FORMAT("r%d, g%d, d%d = [], [], set()", index, index, index));
}

static void end_run(struct script *script, int index)
{
    const struct variable *variable = variable_of(script, index);
    const struct graph *graph = variable->graph;
    if (variable_is_repeated(script->spec, variable)) check_letter_counts(script, index);
    if (graph && index == larger(graph->start, graph->end)) check_graph(script, graph);
}

/* `lists` is how many runs are empty if the count is 0. */
static void enter_loop(struct script *script, const struct expr *count, int lists)
{
    if (spec_unwritten_count(script->spec, count) != NO_VARIABLE)
        give_up(script, "a list that runs until an end");
    const char *code = code_of(script, count, 1), *guard = take_guard(script);
    if (*guard) code = FORMAT("%s if %sTrue else -1", code, guard);
    add(script, FORMAT("for i%d in reader.rounds(%s, %d):", script->depth + 1, code, lists));
    script->depth++;
}

static void read_item(struct script *script, const struct item *item)
{
    if (item->literal) {
        add(script, one_of(script, STRINGS(item->literal)));
        return;
    }
    const struct expr *length = variable_of(script, item->variable)->length;
    if (length) start_run(script, item->variable);
    if (length) enter_loop(script, length, 1);
    read_value(script, item->variable);
    if (!length) return;
    script->depth--;
    end_run(script, item->variable);
}

static void read_nodes(struct script *script, struct nodes nodes);

static void read_repeat(struct script *script, const struct node *repeat)
{
    int lists = 0;
    for (int i = repeat->first_variable; i < repeat->end_variable; i++) {
        start_run(script, i);
        lists += variable_runs_with(variable_of(script, i), repeat);
    }
    enter_loop(script, repeat->count, lists);
    script->scope = repeat;
    if (!repeat->scope) start_sums(script, true);
    read_nodes(script, repeat->children);
    if (!repeat->scope) check_sums(script, true);
    script->scope = repeat->scope;
    script->depth--;
    for (int i = repeat->first_variable; i < repeat->end_variable; i++)
        if (variable_runs_with(variable_of(script, i), repeat)) end_run(script, i);
}

static void read_line(struct script *script, const struct node *line)
{
    LIST_EACH (item, line->items) read_item(script, item);
    add(script, line->items.count ? "reader.end_line()" : "reader.needed_blanks += 1");
}

static void read_nodes(struct script *script, struct nodes nodes)
{
    LIST_EACH (node, nodes) {
        if ((*node)->kind == NODE_LINE) read_line(script, *node);
        if ((*node)->kind == NODE_REPEAT) read_repeat(script, *node);
        if ((*node)->kind == NODE_CHOICE) give_up(script, "a choice of lines");
    }
}

const char *spec_script_add(struct text *out, const struct spec *spec, const char *name)
{
    struct script script = {out->arena, out, spec, .reading = NO_VARIABLE, .guard = ""};
    text_printf(out, "\n\ndef %s(reader):\n", name);
    start_sums(&script, false);
    for (size_t i = 0; i < spec->variables.count; i++)
        if (!spec->variables.items[i].scope && !spec->variables.items[i].length)
            start_run(&script, (int)i);
    read_nodes(&script, spec->layout);
    check_sums(&script, false);
    return script.obstacle;
}
