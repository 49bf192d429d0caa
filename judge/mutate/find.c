/* Gathers the mutants of a source, and puts them in the order in which to try them. */
#include "mutate/find.h"

#include "mutate/c_statements.h"
#include "mutate/declarations.h"
#include "mutate/python_statements.h"

#include <string.h>

/* A line's next mutant ranks as if its kind were this much less telling. */
enum { CROWDING_COST = 2 };

struct ranked {
    struct mutant mutant;
    size_t rank, found_as;
};

static int compare_sizes(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

static int by_place(const void *a, const void *b)
{
    const struct ranked *x = a, *y = b;
    int order =
        compare_sizes(x->mutant.edits.items[0].span.start, y->mutant.edits.items[0].span.start);
    return order ? order : compare_sizes(x->found_as, y->found_as);
}

static int by_rank(const void *a, const void *b)
{
    const struct ranked *x = a, *y = b;
    return x->rank == y->rank ? by_place(a, b) : compare_sizes(x->rank, y->rank);
}

/* The mutants must be in the order of their places. */
static void number_lines(const char *source, struct ranked *all, size_t count)
{
    size_t line = 1, done = 0;
    for (size_t i = 0; i < count; i++) {
        for (; done < all[i].mutant.edits.items[0].span.start; done++) line += source[done] == '\n';
        all[i].mutant.line = line;
    }
}

/* Traps cost nothing unless their line is unreached, so they are never left out for others. */
static void rank(struct ranked *all, size_t count)
{
    size_t in_line = 0;
    for (size_t i = 0; i < count; i++) {
        const struct mutant *mutant = &all[i].mutant;
        if (i && mutant->line != all[i - 1].mutant.line) in_line = 0;
        if (mutant->mutation != MUTATION_TRAP)
            all[i].rank = 1 + mutant->mutation + CROWDING_COST * in_line++;
    }
}

struct mutants mutants_find(struct arena *arena, const struct tokens *tokens, size_t *left_out)
{
    struct finder finder = {.arena = arena, .tokens = tokens};
    declarations_search(&finder);
    if (tokens->syntax == SYNTAX_PYTHON)
        python_statements_search(&finder);
    else
        c_statements_search(&finder);

    LOCAL_ARENA(scratch);
    LIST(struct ranked) all = {0};
    LIST_EACH (mutant, finder.mutants)
        LIST_PUSH(&scratch, &all, (struct ranked){*mutant, .found_as = all.count});
    LIST_SORT(&all, by_place);
    number_lines(tokens->source, all.items, all.count);
    rank(all.items, all.count);
    LIST_SORT(&all, by_rank);

    struct mutants mutants = {0};
    LIST_EACH (ranked, all)
        if (mutants.count < MUTANTS_MAX) LIST_PUSH(arena, &mutants, ranked->mutant);
    *left_out = all.count - mutants.count;
    return mutants;
}
