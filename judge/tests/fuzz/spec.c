/* Descriptions of inputs: the text up to a NUL is one, and the rest is an input to check by it. */
#include "tests/fuzz/fuzz.h"

#include "input/generate.h"

#include <string.h>

/* Then even the smallest input may take seconds to make. */
static bool may_have_large_number(const char *text)
{
    struct strings signs =
        STRINGS("00", "^", "*", "·", "⋅", "×", "∗", "\\cdot", "\\times", "e5", "e6", "e7", "e8",
                "e9", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "¹");
    return str_contains_any(text, signs);
}

static void try_input(struct arena *arena, struct bytes input)
{
    struct error error;
    const char *text = str_copy_bytes(arena, input.data, input.length);
    const struct spec *spec = spec_parse(arena, text, "input.spec", (struct strings){0}, &error);
    if (!spec) return;
    require(spec_parse(arena, spec_text(spec), "again", (struct strings){0}, &error));
    size_t length = strlen(text);
    if (length < input.length)
        spec_check(spec, (struct bytes){text + length + 1, input.length - length - 1}, &error);

    if (length > 300 || may_have_large_number(text)) return;
    struct input_request request = {length, SCALE_SMALL, 3,
                                    (enum input_shape)(length % SHAPE_COUNT)};
    struct spec_size size;
    if (input_generate(arena, spec, &request, &input, &error))
        require(spec_measure(arena, spec, input, &size));
}
