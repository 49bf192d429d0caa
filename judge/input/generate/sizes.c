/* Shares out the bounds on sums and products, and keeps an input within its greatest size. */
#include "input/generate/sizes.h"

#include "input/generate/varied.h"

/* Many tests are generated only up to about so many bytes, since statements seldom bound that. */
enum { BYTES_OF_ALL_TESTS = 16 * MIB, MOST_SMALL_TESTS = 3, SPARSE_DEGREE = 2 };

enum { RETRIES_WITHIN_SHARE = 8 };

enum purpose { TO_SHARE = 100, TO_TRADE };

/* How many more terms the sum will have, at the least. */
static wide count_terms_left(const struct generator *generator, const struct sum *sum)
{
    const struct variable *variable = generator_variable(generator, sum->variable);
    const struct expr *counts[SPEC_MAX_DEPTH + 1] = {0}; /* from the innermost */
    int levels = 0;
    if (variable->length) counts[levels++] = variable->length;
    for (const struct node *scope = variable->scope; scope; scope = scope->scope)
        counts[levels++] = scope->count;

    wide terms = 0, terms_in_round = 1;
    for (int i = 0; i < levels - sum->is_per_test; i++) {
        int depth = levels - 1 - i;
        if (depth < generator->depth) {
            const struct frame *frame = &generator->frames[depth];
            terms += wide_multiply(terms_in_round, frame->count - frame->position - 1);
        }
        struct values unset = generator->values;
        unset.ignores_values = true;
        terms_in_round = wide_multiply(terms_in_round, values_evaluate(&unset, counts[i], 1).low);
    }
    return terms;
}

static struct range term_range(const struct generator *generator, const struct sum *sum)
{
    struct values unset = generator->values;
    unset.ignores_values = true;
    return values_evaluate(&unset, sum->term, sum->scale);
}

/* Either the first terms take all that they can, or each takes about its share. */
static bool takes_all(const struct generator *generator, const struct variable *variable)
{
    if (variable->distinct || generator->retries) return false;
    if (!variable_is_repeated(generator->spec, variable))
        return generator->request.shape != SHAPE_MOST_TESTS;
    return key_with(generator->request.seed, TO_SHARE) % 3 == 0;
}

struct range sizes_fit_sums(struct generator *generator, int variable, struct range range)
{
    struct values *values = &generator->values;
    for (size_t i = 0; i < generator->spec->sums.count; i++) {
        const struct sum *sum = &generator->spec->sums.items[i];
        if (!expr_has_variable(sum->term, variable)) continue;
        wide left = count_terms_left(generator, sum);
        struct range each = term_range(generator, sum), limits = {-WIDE_HUGE, WIDE_HUGE};
        if (sum->least) {
            wide needed = values_evaluate(values, sum->least, sum->scale).low - values->sums[i];
            limits.low = needed - wide_multiply(left, each.high);
        }
        wide room = WIDE_HUGE;
        if (sum->most) {
            room = values_evaluate(values, sum->most, sum->scale).high - values->sums[i];
            limits.high = room - wide_multiply(left, each.low);
        }
        range = values_narrow_within(values, variable, range, sum->term, limits, sum->scale);

        const struct variable *own = generator_variable(generator, variable);
        if (!sum->most || !left || takes_all(generator, own)) continue;
        if (generator_frame(generator).retries > RETRIES_WITHIN_SHARE) continue;
        limits.high = room / (left + 1) * (own->is_size ? 1 : 2);
        struct range share =
            values_narrow_within(values, variable, range, sum->term, limits, sum->scale);
        if (!range_is_empty(share)) range = share;
    }
    return range;
}

static wide most_bytes_of_value(const struct variable *variable)
{
    if (variable->kind == VARIABLE_STRING || variable->kind == VARIABLE_LONG)
        return variable->range.high + 1;
    char text[WIDE_TEXT_BYTES];
    return (wide)wide_print(text, variable->range.high, variable->decimals) + 1;
}

static wide most_bytes_of_test(const struct generator *generator)
{
    const struct spec *spec = generator->spec;
    wide total = 1;
    for (size_t i = 1; i < spec->variables.count; i++) {
        const struct variable *variable = &spec->variables.items[i];
        wide bytes = most_bytes_of_value(variable);
        if (variable->length)
            bytes =
                wide_multiply(bytes, values_evaluate(&generator->values, variable->length, 1).high);
        for (const struct node *scope = variable->scope; scope != spec->tests; scope = scope->scope)
            bytes = wide_multiply(bytes, values_evaluate(&generator->values, scope->count, 1).high);
        total = wide_min(total + wide_max(bytes, 0), WIDE_HUGE);
    }
    return total;
}

/* As many tests of the full size as the sums, or else our own limit, have room for. */
static wide count_full_tests(const struct generator *generator)
{
    wide tests = BYTES_OF_ALL_TESTS / most_bytes_of_test(generator);
    LIST_EACH (sum, generator->spec->sums) {
        wide each = term_range(generator, sum).high;
        if (!sum->most || sum->is_per_test || each <= 0) continue;
        if (!generator_variable(generator, sum->variable)->is_size) continue;
        tests =
            wide_min(tests, values_evaluate(&generator->values, sum->most, sum->scale).high / each);
    }
    return wide_max(tests, 1);
}

static wide choose_tests(struct generator *generator, struct range range)
{
    const struct input_request *request = &generator->request;
    bool wants_most = request->shape == SHAPE_MOST_TESTS;
    if (request->scale == SCALE_SMALLEST) return 1;
    if (!generator_is_large(generator))
        return 1 + generator_below(generator,
                                   wants_most ? request->n + MOST_SMALL_TESTS : MOST_SMALL_TESTS);
    if (request->scale == SCALE_SIZED) return wants_most ? request->n : 1;
    return wants_most ? wide_min(range.high, BYTES_OF_ALL_TESTS / 16) : count_full_tests(generator);
}

/* As with n * m <= 1e6, where n may take it all, share it, or leave it to m. */
static wide trade_with_later_sizes(struct generator *generator, int variable, struct range range)
{
    struct values *values = &generator->values;
    uint64_t choice = key_with(generator->request.seed, TO_TRADE) % 4;
    if (choice == 0) return range.high;
    struct range traded = range;
    values->model = &values->slots[variable];
    values->models_highest = choice == 1;
    LIST_EACH (rule, generator_variable(generator, variable)->varying_rules) {
        if ((*rule)->is_implied || rule_bound_on(*rule, variable)) continue;
        if (expr_has_variable((*rule)->left, variable))
            traded = values_narrow(values, variable, traded, *rule);
    }
    traded = sizes_fit_sums(generator, variable, traded);
    values->model = NULL;
    return range_is_empty(traded) ? range.high : traded.high;
}

static bool counts_vertices(const struct spec *spec, int variable)
{
    LIST_EACH (other, spec->variables) {
        const struct graph *graph = other->graph;
        if (graph && !graph->is_tree && expr_is_variable(graph->vertices, variable)) return true;
    }
    return false;
}

/* The graph whose edges the variable counts, or NULL. */
static const struct variable *find_edge_counted_by(const struct spec *spec, int variable)
{
    LIST_EACH (other, spec->variables)
        if (other->graph && expr_is_variable(variable_run_length(other), variable)) return other;
    return NULL;
}

/* So few vertices that the most edges join nearly all pairs. */
static wide count_dense_vertices(const struct generator *generator, wide most)
{
    wide edges = 0, vertices = 2;
    LIST_EACH (other, generator->spec->variables)
        if (other->graph)
            edges = values_evaluate(&generator->values, variable_run_length(other), 1).high;
    if (generator->request.scale == SCALE_SIZED) edges = wide_min(edges, generator->request.n);
    edges = wide_min(edges, SPEC_MAX_INPUT_BYTES);
    while (vertices < most && vertices * (vertices - 1) / 2 < edges) vertices++;
    return vertices;
}

/* A graph in the shape of a tree has no other edges, and a grid has two to a vertex. */
static wide limit_edges(const struct generator *generator, const struct graph *graph, wide edges)
{
    enum input_shape shape = generator->request.shape;
    wide vertices = values_evaluate(&generator->values, graph->vertices, 1).high;
    if (shape >= SHAPE_CHAIN && shape <= SHAPE_BINARY_TREE) return wide_min(edges, vertices - 1);
    return shape == SHAPE_GRID_GRAPH ? wide_min(edges, SPARSE_DEGREE * vertices) : edges;
}

/* With the most tests, each is as large as a fair part of our own limit allows. */
static wide limit_to_share(const struct generator *generator, wide size)
{
    if (generator->request.shape != SHAPE_MOST_TESTS || !generator->spec->tests) return size;
    wide tests = generator->frames[0].count;
    if (generator->request.scale == SCALE_SIZED) return 1;
    if (wide_multiply(most_bytes_of_test(generator), tests) <= BYTES_OF_ALL_TESTS) return size;
    wide share = 1;
    while (share * share * tests * WIDE_DIGITS < BYTES_OF_ALL_TESTS) share++;
    return wide_min(size, share);
}

static wide choose_large(struct generator *generator, int variable, struct range range)
{
    const struct input_request *request = &generator->request;
    if (request->scale == SCALE_SIZED)
        range.high = wide_clamp((wide)request->n + generator->retries / 2, range);
    wide size = limit_to_share(generator, trade_with_later_sizes(generator, variable, range));
    if (request->shape == SHAPE_BELOW_LARGEST) return size - 1;
    if (request->shape == SHAPE_DENSE_GRAPH && counts_vertices(generator->spec, variable))
        return count_dense_vertices(generator, size);
    if (generator_shape(generator) == SHAPE_VARIED && request->scale == SCALE_SIZED)
        return varied_size(generator, (struct range){range.low, size});
    if (generator->retries > 1)
        return random_within(&generator->random,
                             (struct range){range.low, wide_max(size, range.low)});
    return size;
}

static wide choose_small(struct generator *generator, int variable, struct range range)
{
    const struct variable *own = generator_variable(generator, variable);
    wide spread = generator->request.n + generator->retries / 4;
    if (generator->request.scale == SCALE_SMALLEST) spread = generator->retries;
    if (find_edge_counted_by(generator->spec, variable)) spread *= 2;
    if (own->kind == VARIABLE_LONG && generator->request.scale == SCALE_BOUNDS)
        spread += WIDE_DIGITS;
    range.high = wide_min(range.high, range.low + spread);
    /* The larger of two, since small sizes have few inputs and are soon used up. */
    wide first = random_within(&generator->random, range);
    return wide_max(first, random_within(&generator->random, range));
}

wide sizes_choose(struct generator *generator, int variable, struct range range)
{
    if (range.low == range.high) return range.low;
    if (generator->spec->tests && variable == 0)
        return wide_clamp(choose_tests(generator, range), range);
    wide size =
        (generator_is_large(generator) ? choose_large : choose_small)(generator, variable, range);
    const struct variable *edge = find_edge_counted_by(generator->spec, variable);
    if (edge) size = limit_edges(generator, edge->graph, size);
    return wide_clamp(size, range);
}
