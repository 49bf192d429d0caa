/* The description of an input, written or inferred: reading it, showing it, and holding an input
 * to it. docs/input-spec.md gives the language, and spec/model.h what it is read into. */
#pragma once

#include "base/text.h"
#include "base/units.h"

enum {
    SPEC_VERSION = 1,
    SPEC_MAX_BYTES = 64 * 1024,
    SPEC_MAX_NAMES = 200,
    SPEC_MAX_RULES = 1000,
    SPEC_MAX_DEPTH = 8,             /* of blocks within blocks */
    SPEC_MAX_EXPRESSION_DEPTH = 40, /* of operators and brackets */
};

#define SPEC_MAX_INPUT_BYTES (64 * MIB)

/* It never changes once it is made, so threads may share it. */
struct spec;

/* `name` is the file that errors speak of. Each of `where` holds more constraints. An error shows
 * the line, a caret and the way out, and constraints that nothing satisfies are an error. */
struct spec *spec_parse(struct arena *arena, const char *text, const char *name,
                        struct strings where, struct error *error);

/* A guess from sample inputs. A bound in `where` takes the place of the one that was guessed. */
const struct spec *spec_infer(struct arena *arena, struct strings samples, struct strings where,
                              struct error *error);

bool spec_is_guess(const struct spec *spec);

/* The file that it was read from, or NULL for a guess. */
const char *spec_file(const struct spec *spec);

/* Text that spec_parse reads as the same description, `where` included. It ends in a newline. */
const char *spec_text(const struct spec *spec);

/* The error is as "line 3: a is 0, which breaks 1 <= a <= 1e9". */
bool spec_check(const struct spec *spec, struct bytes input, struct error *error);

/* What spec_check passes over: one space between values, LF after each line, and blank lines only
 * as in the layout or for an empty array or string. The input must have the description's layout.
 */
bool spec_check_spacing(const struct spec *spec, struct bytes input, struct error *error);

/* How large an input is. */
struct spec_size {
    int64_t n; /* the largest count or length in one test; or, with none, the largest value */
    const char *name; /* of that, as "n" or "|s|" */
    int64_t tests;    /* 1 unless it has many */
    const char *text; /* as "t = 3, n = 200000, m = 199999" */
};

/* Fails if the input does not have the description's layout. */
bool spec_measure(struct arena *arena, const struct spec *spec, struct bytes input,
                  struct spec_size *size);
