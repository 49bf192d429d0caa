/* Looks for the bullets of a list, and for powers whose exponent has come down to the line. */
#include "input/spec/pasted.h"

#include "base/units.h"

#include <string.h>

static bool stands_apart(const struct token *token)
{
    return token[1].place.start > token->place.end;
}

/* Nobody types these signs, except in a comment. */
static bool is_pasted(struct arena *arena, const struct token *token)
{
    while (token->kind != TOKEN_END) token++;
    const char *line = str_copy_bytes(arena, token->place.line, (size_t)token->place.start);
    return str_contains_any(line, STRINGS("≤", "≦", "⩽", "≥", "≧", "⩾", "·", "⋅", "×", "∗"));
}

/* 10 and then an exponent from 3 to 18. */
static bool may_be_flattened_power(const struct token *token)
{
    int64_t number;
    if (token->kind != TOKEN_NUMBER || !str_starts_with(token->text, "10")) return false;
    if (!parse_integer(token->text, &number)) return false;
    return (number >= 103 && number <= 109) || (number >= 1010 && number <= 1018);
}

static bool check_powers(struct arena *arena, const struct token *token, struct error *error)
{
    if (!is_pasted(arena, token)) return true;
    while (token->kind != TOKEN_END && !may_be_flattened_power(token)) token++;
    if (token->kind == TOKEN_END) return true;
    const char *way_out = str_format(arena, "Write 10^%s. If you mean %s, write %se0.",
                                     token->text + 2, token->text, token->text);
    return FAIL_AT(error, token->place, way_out, "this may be a power of 10 that was pasted flat");
}

const struct token *pasted_constraints(struct arena *arena, const struct token *line,
                                       struct error *error)
{
    if (token_is(line, "-") && stands_apart(line) && !token_is(line + 1, "-")) {
        place_error(error, line->place, "Take out a bullet, or the space after a minus.",
                    "this may be the bullet of a list or a minus");
        return NULL;
    }
    if ((token_is(line, "*") || token_is(line, "-")) && stands_apart(line)) line++;
    return check_powers(arena, line, error) ? line : NULL;
}
