/* Reads an input by its description, then shrinks it in rounds until a round gains nothing. */
#include "input/shrink.h"

#include "input/infer/infer.h"
#include "input/shrink/cells_read.h"
#include "input/shrink/shrink_lists.h"
#include "input/shrink/shrink_values.h"
#include "input/spec/parse.h"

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

static void shrink_by(struct shrinker *shrinker, const struct spec *guide)
{
    LOCAL_ARENA(arena);
    struct field *fields = fields_of(&arena, guide);
    const char *input = text_string(&shrinker->text);
    if (!cells_read(&arena, guide, fields, input, shrinker->has_validator, &shrinker->input))
        return;
    shrinker->fields = fields;
    shrinker_remember(shrinker, cells_text(&arena, &shrinker->input));

    for (int round = 0; round < MAX_ROUNDS; round++)
        if (!run_round(shrinker)) break;
    shrinker->input = (struct cells){0};
    shrinker->fields = NULL;
}

/* Cuts any line and any token, which is safe only with a validator to catch the mistakes. */
static void shrink_blindly(struct shrinker *shrinker)
{
    LOCAL_ARENA(arena);
    struct error error;
    const char *anything = "repeat until end: a[until end]";
    shrink_by(shrinker, spec_parse_for_reading(&arena, anything, "", (struct strings){0}, &error));
}

static const struct spec *guess_guide(struct arena *arena, const struct shrink_request *request)
{
    struct strings examples = {0};
    strings_push(arena, &examples, request->input);
    strings_extend(arena, &examples, request->examples);
    return spec_infer_for_shrinking(arena, examples);
}

const char *shrink(struct arena *arena, const struct shrink_request *request)
{
    LOCAL_ARENA(scratch);
    const struct spec *guide = request->spec ? request->spec : guess_guide(&scratch, request);
    struct shrinker shrinker = {
        .arena = &scratch,
        .try = request->try,
        .context = request->context,
        .has_validator = request->has_validator || request->spec,
        /* A validator knows better than a guess of our own. */
        .spec = request->has_validator ? request->spec : guide,
        .deadline_us = request->deadline_us,
        .text.arena = arena,
    };
    text_add(&shrinker.text, request->input);
    if (guide) shrink_by(&shrinker, guide);
    if (request->has_validator) shrink_blindly(&shrinker);
    shrinker_close(&shrinker);
    return text_string(&shrinker.text);
}
