/* Reads the tokens of a description. */
#include "input/spec/lexer.h"

#include <ctype.h>
#include <string.h>

/* The first that matches is taken. Those that mean "" are passed over. */
static const struct spelling {
    const char *written, *meaning;
} spellings[] = {
    {"<=", "<="},        {"≤", "<="},      {"≦", "<="},       {"⩽", "<="},
    {"\\le", "<="},      {"\\leq", "<="},  {"\\leqq", "<="},  {"\\leqslant", "<="},
    {">=", ">="},        {"≥", ">="},      {"≧", ">="},       {"⩾", ">="},
    {"\\ge", ">="},      {"\\geq", ">="},  {"\\geqq", ">="},  {"\\geqslant", ">="},
    {"!=", "!="},        {"≠", "!="},      {"\\ne", "!="},    {"\\neq", "!="},
    {"\\not=", "!="},    {"==", "="},      {"\\lt", "<"},     {"＜", "<"},
    {"\\gt", ">"},       {"**", "^"},      {"·", "*"},        {"⋅", "*"},
    {"×", "*"},          {"∗", "*"},       {"\\cdot", "*"},   {"\\times", "*"},
    {"−", "-"},          {"–", "-"},       {"\\bmod", "%"},   {"\\mod", "%"},
    {"...", "..."},      {"…", "..."},     {"\\dots", "..."}, {"\\ldots", "..."},
    {"\\cdots", "..."},  {"∈", "in"},      {"\\in", "in"},    {"\\min", "min"},
    {"\\max", "max"},    {"\\sum", "sum"}, {"∑", "sum"},      {"\\frac", "frac"},
    {"\\dfrac", "frac"}, {"\\{", "{"},     {"\\}", "}"},      {"\\lvert", "|"},
    {"\\rvert", "|"},    {"\\vert", "|"},  {"∣", "|"},        {"\\lfloor", "("},
    {"\\rfloor", ")"},   {"⌊", "("},       {"⌋", ")"},        {"，", ","},
    {"（", "("},         {"）", ")"},      {"$", ""},         {"\\(", ""},
    {"\\)", ""},         {"\\left", ""},   {"\\right", ""},   {"\\,", ""},
    {"\\;", ""},         {"\\!", ""},      {"\\ ", ""},       {"~", ""},
    {"{,}", ""},         {"\\quad", ""},   {"•", ""},         {"\u00a0", ""},
    {"\u2009", ""},      {"\u202f", ""},   {"\u200b", ""},    {"\u3000", ""},
    {" ", ""},           {"\t", ""},       {"\r", ""},
};

static const char *const superscripts[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};

struct lexer {
    struct arena *arena;
    struct place line;
    const char *next;
    LIST(struct token) tokens;
};

bool token_is(const struct token *token, const char *text)
{
    return (token->kind == TOKEN_NAME || token->kind == TOKEN_SIGN) && str_equal(token->text, text);
}

bool token_is_comparison(const struct token *token)
{
    return token->kind == TOKEN_SIGN && strchr("<>=!", token->text[0]);
}

static struct place place_until(const struct lexer *lexer, const char *end)
{
    struct place place = lexer->line;
    place.start = (int)(lexer->next - place.line);
    place.end = (int)(end - place.line);
    return place;
}

/* The token runs up to `end`. With no `text`, it is what stands there. */
static void add(struct lexer *lexer, enum token_kind kind, const char *text, const char *end)
{
    struct place place = place_until(lexer, end);
    if (!text) text = place_text(lexer->arena, place);
    LIST_PUSH(lexer->arena, &lexer->tokens, (struct token){kind, text, place});
    lexer->next = end;
}

static bool is_digit(char c)
{
    return isdigit((unsigned char)c);
}

static bool is_letter(char c)
{
    return isalpha((unsigned char)c);
}

static bool read_spelling(struct lexer *lexer)
{
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const struct spelling *spelling = &spellings[i];
        if (*lexer->next != *spelling->written) continue;
        if (!str_starts_with(lexer->next, spelling->written)) continue;
        const char *end = lexer->next + strlen(spelling->written);
        if (is_letter(end[-1]) && is_letter(*end)) continue;
        if (*spelling->meaning)
            add(lexer, is_letter(*spelling->meaning) ? TOKEN_NAME : TOKEN_SIGN, spelling->meaning,
                end);
        lexer->next = end;
        return true;
    }
    return false;
}

static int superscript_at(const char *text)
{
    for (int digit = 0; digit < (int)COUNT_OF(superscripts); digit++)
        if (str_starts_with(text, superscripts[digit])) return digit;
    return -1;
}

static void read_superscripts(struct lexer *lexer)
{
    struct text digits = {.arena = lexer->arena};
    const char *end = lexer->next;
    for (int digit = superscript_at(end); digit >= 0; digit = superscript_at(end)) {
        text_printf(&digits, "%d", digit);
        end += strlen(superscripts[digit]);
    }
    add(lexer, TOKEN_SIGN, "^", lexer->next);
    add(lexer, TOKEN_NUMBER, text_string(&digits), end);
}

static void read_number(struct lexer *lexer)
{
    const char *end = lexer->next;
    while (is_digit(*end) || (*end && strchr("_'", *end) && is_digit(end[1]))) end++;
    if (*end == '.' && is_digit(end[1])) end += 1 + strspn(end + 1, "0123456789");
    if (*end == 'e' || *end == 'E') {
        const char *exponent = end[1] == '-' || end[1] == '+' ? end + 2 : end + 1;
        if (is_digit(*exponent)) end = exponent + strspn(exponent, "0123456789");
    }
    add(lexer, TOKEN_NUMBER, NULL, end);
}

static void read_name(struct lexer *lexer)
{
    const char *end = lexer->next;
    while (is_letter(*end) || is_digit(*end) || *end == '_') end++;
    const char *closing = end[-1] == '_' && *end == '{' ? strchr(end, '}') : NULL;
    add(lexer, TOKEN_NAME, NULL, closing ? closing + 1 : end);
}

/* A backslash shields the next character, and is kept. */
static bool read_enclosed(struct lexer *lexer, enum token_kind kind, char closing,
                          struct error *error)
{
    const char *start = lexer->next + 1, *end = start;
    while (*end && *end != closing) end += *end == '\\' && end[1] ? 2 : 1;
    if (!*end)
        return FAIL_AT(error, place_until(lexer, end), "Close it on the same line.",
                       "this has no closing %c", closing);
    add(lexer, kind, str_copy_bytes(lexer->arena, start, (size_t)(end - start)), end + 1);
    return true;
}

static bool read_token(struct lexer *lexer, struct error *error)
{
    char first = *lexer->next;
    size_t count = lexer->tokens.count;
    bool follows_in = count && token_is(&lexer->tokens.items[count - 1], "in");
    if (read_spelling(lexer)) return true;
    if (first == '[' && follows_in) return read_enclosed(lexer, TOKEN_ALPHABET, ']', error);
    if (first == '"' || first == '\'') return read_enclosed(lexer, TOKEN_QUOTED, first, error);
    if (is_digit(first))
        read_number(lexer);
    else if (is_letter(first))
        read_name(lexer);
    else if (superscript_at(lexer->next) >= 0)
        read_superscripts(lexer);
    else if (strchr("<>=+-*/%^()[]{}|,;:.", first))
        add(lexer, TOKEN_SIGN, NULL, lexer->next + 1);
    else
        return FAIL_AT(error, place_until(lexer, lexer->next),
                       "Write a constraint as 1 <= n <= 2e5, and a comment after a #.",
                       "this sign is not known");
    return true;
}

const struct token *lexer_read_line(struct arena *arena, struct place line, struct error *error)
{
    struct lexer lexer = {.arena = arena, .line = line, .next = line.line};
    while (*lexer.next && *lexer.next != '#')
        if (!read_token(&lexer, error)) return NULL;
    add(&lexer, TOKEN_END, "", lexer.next);
    return lexer.tokens.items;
}
