/* Makes attempts at an input until one passes the checker, so that none is handed out unchecked. */
#include "input/generate.h"

#include "input/generate/borrow.h"
#include "input/generate/walk.h"

/* In values that are made in vain: over all attempts, and in one. */
enum { MOST_ATTEMPTS = 200, TOTAL_EFFORT = 3000000, EFFORT_OF_ATTEMPT = 20000 };

/* Each later attempt keeps less to the shape, and allows a little more size. */
static struct generator start_attempt(struct arena *arena, const struct spec *spec,
                                      const struct input_request *request, int attempt)
{
    struct generator generator = {
        .values = values_new(arena, spec),
        .request = *request,
        .spec = spec,
        .arena = arena,
        .random = key_with(key_with(request->seed, request->scale * SHAPE_COUNT + request->shape),
                           attempt),
        .output.arena = arena,
        .plans = NEW_ARRAY(arena, struct plan, spec->variables.count),
        .retries = attempt / 2,
        .effort_left = EFFORT_OF_ATTEMPT,
        .stuck_variable = NO_VARIABLE,
    };
    generator.request.n = smaller(larger(request->n, 0), INT64_MAX / SPEC_LETTERS);
    generator.rows = distinct_rows_new(&generator.values);
    return generator;
}

static const char *name_of(const struct spec *spec)
{
    return spec->file ? spec->file : "the guessed description";
}

static void explain_failure(const struct generator *generator, struct error *error)
{
    if (generator->stuck_variable == NO_VARIABLE) {
        error_set(error, "%s: no input was found that has this layout; check its counts",
                  name_of(generator->spec));
        return;
    }
    const struct variable *variable = generator_variable(generator, generator->stuck_variable);
    struct place place = variable->place;
    LIST_EACH (rule, variable->varying_rules)
        if (!(*rule)->is_implied) place = (*rule)->place;
    if (variable->distinct) place = variable->distinct->place;
    if (variable->graph) place = variable->graph->place;
    place_error(error, place, "Loosen it, or write a generator and give it with --gen.",
                "no value of %s was found that satisfies this and the other constraints",
                variable->name);
}

const struct spec *input_with_phrases(struct arena *arena, const struct spec *spec,
                                      struct strings phrases)
{
    struct spec *copy = NEW(arena, struct spec);
    *copy = *spec;
    copy->phrases = (struct strings){0};
    LIST_EACH (phrase, phrases)
        if (borrow_is_usable(spec, *phrase)) strings_push(arena, &copy->phrases, *phrase);
    return copy;
}

bool input_generate(struct arena *arena, const struct spec *spec,
                    const struct input_request *request, struct bytes *input, struct error *error)
{
    int64_t effort = 0;
    for (int attempt = 0; attempt < MOST_ATTEMPTS && effort < TOTAL_EFFORT; attempt++) {
        LOCAL_ARENA(scratch);
        struct generator generator = start_attempt(&scratch, spec, request, attempt);
        bool is_made = walk_layout(&generator);
        effort += generator.steps;
        if (generator.is_too_large)
            return FAIL(error,
                        "%s: this input would pass %s, the most that is generated; lower the "
                        "bound on a count, or bound a sum, as sum(n) <= 2e5",
                        name_of(spec), show_size(SPEC_MAX_INPUT_BYTES).text);
        struct bytes made = {text_string(&generator.output), generator.output.length};
        if (!is_made) {
            explain_failure(&generator, error);
        } else if (spec_check(spec, made, error)) {
            *input = (struct bytes){str_copy_bytes(arena, made.data, made.length), made.length};
            return true;
        } else {
            error_set(error,
                      "%s: no input was found that satisfies it all; in the last try, %s. "
                      "Loosen that, or write a generator and give it with --gen",
                      name_of(spec), error->message);
        }
    }
    return false;
}
