/* What others may ask of a description. */
#include "input/spec.h"

#include "input/spec/parse.h"

const struct spec *spec_parse(struct arena *arena, const char *text, const char *name,
                              struct strings where, struct error *error)
{
    return spec_parse_whole(arena, text, name, where, error);
}

bool spec_is_guess(const struct spec *spec)
{
    return !spec->file;
}

const char *spec_file(const struct spec *spec)
{
    return spec->file;
}

const char *spec_text(const struct spec *spec)
{
    return spec->text;
}
