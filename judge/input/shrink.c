/* Learns the format of an input, then shrinks it in rounds until a round gains nothing. */
#include "input/shrink.h"

#include "input/infer/layout_infer.h"
#include "input/invariants_learn.h"
#include "input/parse.h"
#include "input/shrink_lists.h"
#include "input/shrink_values.h"

enum { MAX_ROUNDS = 12 };

/* Returns whether it gained anything. */
static bool run_round(struct shrinker *shrinker)
{
    size_t accepted_before = shrinker->accepted;
    shrink_lists(shrinker);
    shrink_values(shrinker);
    if (shrinker->accepted == accepted_before) shrink_values_in_pairs(shrinker);
    return shrinker->accepted > accepted_before;
}

/* The first example is the input to shrink. */
static void shrink_by_layout(struct shrinker *shrinker, const struct layout *layout,
                             const struct token_lines *examples, size_t count)
{
    LOCAL_ARENA(arena);
    struct parsed_input *parsed = NEW_ARRAY(&arena, struct parsed_input, count);
    for (size_t i = 0; i < count; i++)
        parsed[i] = parse_by_layout(&arena, layout, &examples[i], shrinker->has_validator);
    shrinker->fields = invariants_learn(&arena, parsed, count);
    shrinker->input = parsed[0];
    shrinker_remember(shrinker, parsed_input_text(&arena, &shrinker->input));

    for (int round = 0; round < MAX_ROUNDS; round++)
        if (!run_round(shrinker)) break;
    shrinker->input = (struct parsed_input){0};
    shrinker->fields = NULL;
}

/* Cuts any line and any token, which is safe only with a validator to catch the mistakes. */
static void shrink_blindly(struct shrinker *shrinker)
{
    LOCAL_ARENA(arena);
    struct layout layout = layout_free_form();
    struct token_lines lines = token_lines_read(&arena, text_string(&shrinker->text));
    shrink_by_layout(shrinker, &layout, &lines, 1);
}

const char *shrink(struct arena *arena, const struct shrink_request *request)
{
    LOCAL_ARENA(scratch);
    size_t count = request->examples.count + 1;
    struct token_lines *examples = NEW_ARRAY(&scratch, struct token_lines, count);
    examples[0] = token_lines_read(&scratch, request->input);
    if (!examples[0].count) return request->input;
    for (size_t i = 1; i < count; i++)
        examples[i] = token_lines_read(&scratch, request->examples.items[i - 1]);

    struct shrinker shrinker = {
        .arena = &scratch,
        .try = request->try,
        .context = request->context,
        .has_validator = request->has_validator,
        .deadline_us = request->deadline_us,
        .text.arena = arena,
    };
    text_add(&shrinker.text, request->input);
    struct layout layout = layout_infer(examples, count);
    shrink_by_layout(&shrinker, &layout, examples, count);
    if (request->has_validator) shrink_blindly(&shrinker);
    shrinker_close(&shrinker);
    return text_string(&shrinker.text);
}
