/* Runs the stages of a guess, and reads their text as any description is read. */
#include "input/infer/infer.h"

#include "input/generate.h"
#include "input/infer/bounds.h"
#include "input/infer/habits.h"
#include "input/infer/layout_infer.h"
#include "input/infer/outline.h"
#include "input/spec/parse.h"

static const char guess_name[] = "the guessed description";

static struct spec *read_text(struct arena *arena, const char *text)
{
    struct error error;
    return spec_parse_for_reading(arena, text, guess_name, (struct strings){0}, &error);
}

static struct outline find_outline(const struct guess *guess)
{
    struct token_lines *lines = NEW_ARRAY(guess->arena, struct token_lines, guess->examples.count);
    for (size_t i = 0; i < guess->examples.count; i++)
        lines[i] = token_lines_read(guess->arena, guess->examples.items[i]);
    struct layout layout = layout_infer(lines, guess->examples.count);
    return outline_write(guess->arena, &layout,
                         guess->is_for_shrinking ? (struct strings){0} : guess->examples);
}

static bool observe_by(struct guess *guess, const char *text)
{
    guess->base = text;
    guess->spec = read_text(guess->arena, text);
    guess->seen = guess->spec ? observe(guess->arena, guess->spec, guess->examples) : NULL;
    return guess->seen != NULL;
}

static const char *with_lengths(struct arena *arena, const char *text,
                                const struct outline *outline)
{
    LIST_EACH (length, outline->lengths) text = str_format(arena, "%s%s\n", text, *length);
    return text;
}

/* A column that holds words is a string too. The shrinker takes such tokens as they come. */
static bool observe_outline(struct guess *guess, struct outline *outline)
{
    struct arena *arena = guess->arena;
    if (!observe_by(guess, outline_text(arena, outline))) return false;
    for (int i = 0; !guess->is_for_shrinking && i < (int)guess->spec->variables.count; i++) {
        const struct variable *variable = guess_variable(guess, i);
        if (guess->seen[i].has_text && !variable->alphabet)
            strings_push(arena, &outline->strings, variable->name);
    }
    return observe_by(guess, with_lengths(arena, outline_text(arena, outline), outline));
}

static bool refuse_samples(struct error *error)
{
    return FAIL(error,
                "no layout was found that fits the samples; describe the input in input.spec");
}

/* All but the bounds. */
static bool study(struct guess *guess, struct strings where, struct error *error)
{
    struct arena *arena = guess->arena;
    struct outline outline = find_outline(guess);
    if (!observe_outline(guess, &outline)) return refuse_samples(error);
    guess->wanted =
        spec_parse_for_reading(arena, outline_text(arena, &outline), guess_name, where, error);
    if (!guess->wanted) return false;
    const char *kinds = str_format(arena, "%s\n%s", outline.layout, bounds_write_kinds(guess));
    if (!observe_by(guess, with_lengths(arena, kinds, &outline))) return refuse_samples(error);
    guess->findings = NEW_ARRAY(arena, struct finding, guess->spec->variables.count);
    guess->habits.arena = arena;
    bounds_find_indices(guess);
    habits_find(guess);
    return true;
}

static const char *whole_text(const struct guess *guess)
{
    return str_format(guess->arena, "%s%s%s", guess->base, bounds_write(guess),
                      text_string(&guess->habits));
}

/* NULL unless an input can be made of it. */
static const struct spec *finish(struct arena *arena, const struct guess *guess,
                                 struct strings where, struct error *error)
{
    struct spec *spec = spec_parse(arena, whole_text(guess), guess_name, where, error);
    if (!spec) return NULL;
    spec->file = NULL;
    struct bytes input;
    struct input_request small = {.scale = SCALE_SMALL, .n = 2};
    return input_generate(guess->arena, spec, &small, &input, error) ? spec : NULL;
}

const struct spec *spec_infer(struct arena *arena, struct strings samples, struct strings where,
                              struct error *error)
{
    LOCAL_ARENA(scratch);
    struct guess guess = {.arena = &scratch};
    LIST_EACH (sample, samples)
        if (*str_trim(&scratch, *sample)) strings_push(&scratch, &guess.examples, *sample);
    if (!guess.examples.count) {
        error_set(error, "there is no sample to guess the input from; add one, or describe the "
                         "input in input.spec");
        return NULL;
    }
    if (!study(&guess, where, error)) return NULL;
    const struct spec *spec = finish(arena, &guess, where, error);
    if (spec) return spec;
    /* The habits were only guessed, and so give way to the user's constraints. */
    guess.habits = (struct text){0};
    for (size_t i = 0; i < guess.spec->variables.count; i++) guess.findings[i].is_bounded = false;
    return finish(arena, &guess, where, error);
}

const struct spec *spec_infer_for_shrinking(struct arena *arena, struct strings examples)
{
    LOCAL_ARENA(scratch);
    struct error error;
    struct guess guess = {.arena = &scratch, .examples = examples, .is_for_shrinking = true};
    struct spec *spec =
        study(&guess, (struct strings){0}, &error) ? read_text(arena, whole_text(&guess)) : NULL;
    if (!spec) return NULL;
    spec->file = NULL;
    spec->takes_any_token = true;
    return spec;
}

const struct spec *spec_infer_layout(struct arena *arena, const struct token_lines *example)
{
    struct layout layout = layout_infer(example, 1);
    struct outline outline = outline_write(arena, &layout, (struct strings){0});
    return read_text(arena, outline_text(arena, &outline));
}
