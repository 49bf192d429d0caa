/* Moves among tokens, and adds the mutants that both languages have. */
#include "mutate/finder.h"

/* Each mutant repeats its expression in the combined program. */
enum { MAX_SWITCHED_TOKENS = 120 };

const struct token *finder_next(const struct finder *finder, const struct token *token)
{
    const struct token *partner = finder_partner(finder, token);
    return (partner > token ? partner : token) + 1;
}

struct stretch finder_inside(const struct finder *finder, const struct token *bracket)
{
    return (struct stretch){bracket + 1, finder_partner(finder, bracket)};
}

const struct token *finder_seek(const struct finder *finder, struct stretch stretch,
                                const char *words)
{
    for (const struct token *at = stretch.first; at < stretch.end; at = finder_next(finder, at))
        if (token_in(at, words)) return at;
    return stretch.end;
}

struct stretch finder_last_argument(const struct finder *finder, struct stretch arguments)
{
    for (;;) {
        const struct token *comma = finder_seek(finder, arguments, ",");
        if (comma == arguments.end) return arguments;
        arguments.first = comma + 1;
    }
}

bool stretch_holds(struct stretch stretch, const char *words)
{
    for (const struct token *at = stretch.first; at < stretch.end; at++)
        if (token_in(at, words)) return true;
    return false;
}

struct span stretch_span(struct stretch stretch)
{
    return (struct span){stretch.first->start, stretch.end[-1].end};
}

const char *finder_text(const struct finder *finder, struct stretch stretch)
{
    struct span span = stretch_span(stretch);
    return str_copy_bytes(finder->arena, finder->tokens->source + span.start,
                          span.end - span.start);
}

static bool can_be_switched(struct stretch stretch, enum switch_form form)
{
    if (stretch.end <= stretch.first) return false;
    if (stretch.end - stretch.first > MAX_SWITCHED_TOKENS) return false;
    for (const struct token *at = stretch.first + 1; at < stretch.end; at++)
        if (at->follows_directive) return false;
    bool is_expression = form == SWITCH_CONDITION || form == SWITCH_VALUE;
    return !is_expression || !stretch_holds(stretch, "; :=");
}

void finder_add(struct finder *finder, enum mutation mutation, enum switch_form form,
                struct stretch switched, struct edit edit)
{
    if (!can_be_switched(switched, form)) return;
    struct mutant mutant = {mutation, form, stretch_span(switched),
                            .is_conditional = switched.first->is_conditional};
    LIST_PUSH(finder->arena, &mutant.edits, edit);
    LIST_PUSH(finder->arena, &finder->mutants, mutant);
}

void finder_add_one_less(struct finder *finder, struct stretch bound)
{
    if (bound.end <= bound.first) return;
    /* Dropping a "+ 1" is another mutant already. */
    if (token_in(bound.end - 1, "1") && token_in(bound.end - 2, "+")) return;
    bool is_loose = finder_seek(finder, bound, "<< >> & | ^ ? if") < bound.end;
    const char *text = finder_text(finder, bound);
    const char *with = str_format(finder->arena, is_loose ? "(%s) - 1" : "%s - 1", text);
    finder_add(finder, MUTATION_OFF_BY_ONE, SWITCH_VALUE, bound,
               (struct edit){stretch_span(bound), with});
}

static bool is_reset(const struct finder *finder, struct stretch statement)
{
    if (stretch_holds(statement, "clear memset fill assign reset")) return true;
    const struct token *value = finder_seek(finder, statement, "=") + 1;
    if (value >= statement.end) return false;
    value += token_in(value, "-");
    bool is_last = value + 1 == statement.end || token_in(value + 1, ";");
    return is_last && token_in(value, "0 1 false False");
}

void finder_add_dropped(struct finder *finder, struct stretch statement)
{
    /* No one forgets these, or else nothing changes without them. */
    if (stretch_holds(statement, "cin cout cerr scanf printf fprintf puts putchar fputs getline "
                                 "sync_with_stdio fflush free reserve input print stdin stdout "
                                 "stderr"))
        return;
    if (token_in(statement.first, "goto throw delete raise yield pass ;")) return;
    bool returns_value = token_in(statement.first, "return") &&
                         statement.first + 1 < statement.end && !token_in(statement.first + 1, ";");
    if (returns_value) return;

    enum mutation mutation = is_reset(finder, statement) ? MUTATION_RESET : MUTATION_STATEMENT;
    if (finder_seek(finder, statement, "%=") < statement.end) mutation = MUTATION_MODULUS;
    finder_add(finder, mutation, SWITCH_STATEMENT, statement,
               (struct edit){stretch_span(statement), finder_is_python(finder) ? "pass" : ";"});
}
