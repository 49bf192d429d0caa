/* A branch and bound over layouts. A branch grows by each step that fits the next lines of the
 * first test in a few examples, the guides. It ends when it reads every example whole, or costs as
 * much as the best so far. Of layouts that cost the same, the first one found wins. */
#include "input/infer/layout_infer.h"

#include "base/units.h"
#include "input/infer/layout_cost.h"

enum { MAX_GUIDES = 12 };

/* The bound starts low and rises by so much, so that a cheap layout is found with little work. */
enum { BOUND_INCREMENT = 8 };

/* The search is limited by work and not by time, so that it always ends in the same way. */
enum { SEARCH_EFFORT = 20000000, EFFORT_OF_STEP = 20 }; /* in lines read */

struct search {
    const struct token_lines *examples;
    size_t example_count, guide_count; /* the guides are the first examples */
    struct layout best;
    int best_cost;
    int64_t effort_left;
};

struct branch {
    struct layout layout;
    struct layout_cost cost;
    const struct layout_cursor *cursors; /* one in each guide, after the steps so far */
};

/* n, n - 1, n + 1 and 2n. */
static const struct layout_extent count_forms[] = {
    {.times = 1}, {.times = 1, .plus = -1}, {.times = 1, .plus = 1}, {.times = 2}};

static size_t counted_extent_choices(const struct branch *branch)
{
    return (size_t)branch->layout.slot_count * COUNT_OF(count_forms);
}

/* The choices run through each form of each slot. */
static struct layout_extent counted_extent(size_t choice)
{
    struct layout_extent extent = count_forms[choice % COUNT_OF(count_forms)];
    extent.kind = EXTENT_COUNTED;
    extent.slot = (int)(choice / COUNT_OF(count_forms));
    return extent;
}

static bool fits_example(struct search *search, struct layout *layout,
                         const struct token_lines *example)
{
    struct layout_cursor cursor;
    int64_t tests = layout_start(layout, example, &cursor);
    bool fits = true;
    for (int64_t test = 0; fits && test < tests; test++)
        fits = layout_read_test(layout, example, &cursor);
    search->effort_left -= (int64_t)cursor.line;
    return fits && cursor.line == example->count;
}

static bool fits_all_examples(struct search *search, struct layout *layout)
{
    for (size_t i = 0; i < search->example_count; i++)
        if (!fits_example(search, layout, &search->examples[i])) return false;
    return true;
}

/* Reads the step in each guide, from the cursors `before` to those `after`. */
static bool fits_guides(struct search *search, struct layout_step *step,
                        const struct layout_cursor *before, struct layout_cursor *after)
{
    for (size_t i = 0; i < search->guide_count; i++) {
        after[i] = before[i];
        bool fits = layout_read_step(step, &search->examples[i], &after[i]);
        search->effort_left -= (int64_t)(after[i].line - before[i].line) + EFFORT_OF_STEP;
        if (!fits) return false;
    }
    return true;
}

static int64_t largest_first_slot(const struct search *search, const struct layout_cursor *cursors)
{
    int64_t largest = 0;
    for (size_t i = 0; i < search->guide_count; i++) largest = larger(largest, cursors[i].slots[0]);
    return largest;
}

static void try_next_steps(struct search *search, const struct branch *branch);

static void try_step(struct search *search, const struct branch *parent, struct layout_step step)
{
    int slot_count = step.first_slot + layout_step_slot_count(&step);
    if (search->effort_left <= 0 || slot_count > LAYOUT_MAX_SLOTS) return;
    struct layout_cursor cursors[MAX_GUIDES];
    if (!fits_guides(search, &step, parent->cursors, cursors)) return;
    if (!step.rows.most) return; /* it read nothing */

    struct branch branch = {parent->layout, parent->cost, cursors};
    layout_cost_add(&branch.cost, &parent->layout, &step, largest_first_slot(search, cursors));
    if (branch.cost.total >= search->best_cost) return;
    branch.layout.steps[branch.layout.step_count++] = step;
    branch.layout.slot_count = slot_count;

    struct layout complete = branch.layout; /* a copy, since reading notes sizes and keys in it */
    if (fits_all_examples(search, &complete)) {
        search->best = complete;
        search->best_cost = branch.cost.total;
    } else if (branch.layout.step_count < LAYOUT_MAX_STEPS) {
        try_next_steps(search, &branch);
    }
}

/* As tokens, and then as letters. */
static void try_width(struct search *search, const struct branch *branch, struct layout_extent rows,
                      struct layout_extent width)
{
    struct layout_step step = {
        .rows = rows, .width = width, .first_slot = branch->layout.slot_count};
    try_step(search, branch, step);
    if (width.kind == EXTENT_FIXED || width.kind == EXTENT_KEYED) return;
    step.of_letters = true;
    try_step(search, branch, step);
}

static void try_rows(struct search *search, const struct branch *branch, struct layout_extent rows)
{
    for (size_t choice = 0; choice < counted_extent_choices(branch); choice++)
        try_width(search, branch, rows, counted_extent(choice));
    for (int tokens = 1; tokens <= LAYOUT_MAX_RECORD_TOKENS; tokens++)
        try_width(search, branch, rows,
                  (struct layout_extent){.kind = EXTENT_FIXED, .plus = tokens});
    if (rows.kind != EXTENT_FIXED)
        try_width(search, branch, rows, (struct layout_extent){.kind = EXTENT_KEYED});
    try_width(search, branch, rows, (struct layout_extent){.kind = EXTENT_PREFIXED});
    try_width(search, branch, rows, (struct layout_extent){.kind = EXTENT_FREE});
}

static void try_next_steps(struct search *search, const struct branch *branch)
{
    if (!branch->layout.has_tests) /* else free rows would swallow the later tests */
        try_rows(search, branch, (struct layout_extent){.kind = EXTENT_FREE});
    for (size_t choice = 0; choice < counted_extent_choices(branch); choice++)
        try_rows(search, branch, counted_extent(choice));
    try_rows(search, branch, (struct layout_extent){.kind = EXTENT_FIXED, .plus = 1});
}

static void search_from_start(struct search *search, bool has_tests)
{
    struct layout_cursor cursors[MAX_GUIDES];
    struct branch root = {
        .layout.has_tests = has_tests,
        .cost.total = has_tests ? LAYOUT_COST_OF_TESTS : 0,
        .cursors = cursors,
    };
    for (size_t i = 0; i < search->guide_count; i++)
        if (layout_start(&root.layout, &search->examples[i], &cursors[i]) < 1) return;
    try_next_steps(search, &root);
}

struct layout layout_infer(const struct token_lines *examples, size_t count)
{
    struct search search = {
        .examples = examples,
        .example_count = count,
        .guide_count = count < MAX_GUIDES ? count : MAX_GUIDES,
        .effort_left = SEARCH_EFFORT,
    };
    for (int bound = BOUND_INCREMENT; bound <= LAYOUT_COST_OF_FREE_FORM; bound += BOUND_INCREMENT) {
        search.best_cost = bound;
        search_from_start(&search, false);
        search_from_start(&search, true);
        if (search.best_cost < bound) return search.best;
    }
    return layout_free_form();
}
