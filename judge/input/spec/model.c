/* What others may ask of a description. */
#include "input/spec/model.h"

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
