/* Cuts a source into tokens, and pairs its brackets. */
#include "mutate/tokens.h"

#include <ctype.h>
#include <string.h>

enum { MAX_TEMPLATE_TOKENS = 100 };

struct scanner {
    struct arena *arena;
    struct tokens *tokens;
    const char *at;
    bool is_python;
    int open_brackets, open_conditions;
    bool follows_directive;
};

bool token_in(const struct token *token, const char *words)
{
    size_t length = token->end - token->start;
    if (token->kind == TOKEN_END || token->kind == TOKEN_STRING) return false;
    for (const char *word = words; *word; word += *word == ' ') {
        size_t word_length = strcspn(word, " ");
        if (word_length == length && !memcmp(word, token->text, length)) return true;
        word += word_length;
    }
    return false;
}

bool token_names_type(const struct token *token)
{
    return token_in(token, "auto bool char const double float int long short signed unsigned void "
                           "struct class union enum register volatile typename __int128");
}

static bool is_name_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || byte < 0 || byte > '~';
}

static const char *past(const char *at, const char *closing)
{
    const char *found = strstr(at, closing);
    return found ? found + strlen(closing) : at + strlen(at);
}

/* Stops at a newline that no backslash or comment hides. */
static void skip_blanks(struct scanner *scanner)
{
    for (const char *at = scanner->at;; scanner->at = at) {
        if (*at && strchr(" \t\r\f\v", *at))
            at++;
        else if (str_starts_with(at, "\\\n") || str_starts_with(at, "\\\r\n"))
            at = past(at, "\n");
        else if (str_starts_with(at, scanner->is_python ? "#" : "//"))
            at += strcspn(at, "\n");
        else if (!scanner->is_python && str_starts_with(at, "/*"))
            at = past(at + 2, "*/");
        else
            return;
    }
}

static const char *end_of_quoted(const struct scanner *scanner, const char *at)
{
    size_t quotes = scanner->is_python && at[1] == *at && at[2] == *at ? 3 : 1;
    const char *end = at + quotes;
    while (*end && strncmp(end, at, quotes) != 0) {
        if (*end == '\n' && quotes == 1) return end;
        end += *end == '\\' && end[1] ? 2 : 1;
    }
    return *end ? end + quotes : end;
}

static const char *end_of_raw_string(struct arena *arena, const char *quote)
{
    int length = (int)strcspn(quote + 1, "(\n");
    return past(quote + 1, str_format(arena, ")%.*s\"", length, quote + 1));
}

static const char *end_of_number(const struct scanner *scanner, const char *at)
{
    const char *exponents = at[1] == 'x' || at[1] == 'X' ? "pP" : "eE";
    for (at++;; at++) {
        bool is_sign = (*at == '+' || *at == '-') && strchr(exponents, at[-1]);
        bool is_separator = *at == '\'' && !scanner->is_python;
        if (!is_name_byte(*at) && *at != '.' && !is_sign && !is_separator) return at;
    }
}

static const char *end_of_symbol(const struct scanner *scanner, const char *at)
{
    const char *symbols =
        scanner->is_python ? "<<= >>= **= //= ** // << >> <= >= == != += -= *= /= %= &= |= ^= := ->"
                           : "<<= >>= <=> ... << >> <= >= == != += -= *= /= %= &= |= ^= && || "
                             "++ -- :: ->";
    for (const char *symbol = symbols; *symbol; symbol += *symbol == ' ') {
        size_t length = strcspn(symbol, " ");
        if (!strncmp(at, symbol, length)) return at + length;
        symbol += length;
    }
    return at + 1;
}

static enum token_kind scan_name(struct scanner *scanner)
{
    const char *start = scanner->at;
    while (is_name_byte(*scanner->at)) scanner->at++;
    const char *end = scanner->at;
    bool is_prefix = start + strspn(start, "bBfFrRuUL8") >= end && (*end == '"' || *end == '\'');
    if (!is_prefix) return TOKEN_NAME;
    bool is_raw = !scanner->is_python && end[-1] == 'R' && *end == '"';
    scanner->at = is_raw ? end_of_raw_string(scanner->arena, end) : end_of_quoted(scanner, end);
    return TOKEN_STRING;
}

static enum token_kind scan_kind(struct scanner *scanner)
{
    const char *at = scanner->at;
    if (isdigit((unsigned char)at[*at == '.'])) {
        scanner->at = end_of_number(scanner, at);
        return TOKEN_NUMBER;
    }
    if (is_name_byte(*at)) return scan_name(scanner);
    bool is_quoted = *at == '"' || *at == '\'';
    scanner->at = is_quoted ? end_of_quoted(scanner, at) : end_of_symbol(scanner, at);
    return is_quoted ? TOKEN_STRING : TOKEN_SYMBOL;
}

static size_t offset_of(const struct scanner *scanner)
{
    return (size_t)(scanner->at - scanner->tokens->source);
}

static struct token scan_token(struct scanner *scanner)
{
    struct token token = {.start = offset_of(scanner)};
    token.kind = scan_kind(scanner);
    token.end = offset_of(scanner);
    token.text = str_copy_bytes(scanner->arena, scanner->tokens->source + token.start,
                                token.end - token.start);
    return token;
}

static void add_token(struct scanner *scanner, struct token token)
{
    token.partner = scanner->tokens->count;
    token.follows_directive = scanner->follows_directive;
    token.is_conditional = scanner->open_conditions > 0;
    scanner->follows_directive = false;
    scanner->open_brackets += token_in(&token, "( [ {") - token_in(&token, ") ] }");
    LIST_PUSH(scanner->arena, scanner->tokens, token);
}

static void add_end(struct scanner *scanner)
{
    add_token(scanner,
              (struct token){TOKEN_END, "", offset_of(scanner), .end = offset_of(scanner)});
}

static void scan_directive(struct scanner *scanner)
{
    struct macro words = {0};
    scanner->at++;
    for (skip_blanks(scanner); *scanner->at && *scanner->at != '\n'; skip_blanks(scanner))
        LIST_PUSH(scanner->arena, &words.tokens, scan_token(scanner));
    scanner->follows_directive = true;
    if (!words.tokens.count) return;

    const struct token *name = words.tokens.items;
    scanner->open_conditions += token_in(name, "if ifdef ifndef") - token_in(name, "endif");
    if (!token_in(name, "define") || words.tokens.count < 2) return;
    words.tokens.items++;
    words.tokens.count--;
    LIST_PUSH(scanner->arena, &scanner->tokens->macros, words);
}

static void scan_newline(struct scanner *scanner)
{
    struct tokens *tokens = scanner->tokens;
    bool is_line_empty = tokens->items[tokens->count - 1].kind == TOKEN_END;
    if (scanner->is_python && !scanner->open_brackets && !is_line_empty) add_end(scanner);
    scanner->at++;
    if (tokens->count == 1 && !scanner->open_conditions) tokens->code_start = offset_of(scanner);
}

static bool are_partners(const struct token *opening, const struct token *closing)
{
    return strchr("()[]{}", *opening->text)[1] == *closing->text;
}

static bool pair_brackets(struct tokens *tokens, struct error *error)
{
    size_t open[TOKENS_MAX_DEPTH], depth = 0;
    for (size_t i = 0; i < tokens->count; i++) {
        struct token *token = &tokens->items[i];
        if (token_in(token, "( [ {")) {
            if (depth == TOKENS_MAX_DEPTH)
                return FAIL(error, "its brackets nest more than %d deep", TOKENS_MAX_DEPTH);
            open[depth++] = i;
        } else if (token_in(token, ") ] }")) {
            if (!depth || !are_partners(&tokens->items[open[depth - 1]], token))
                return FAIL(error, "its brackets pair up only after preprocessing");
            token->partner = open[--depth];
            tokens->items[token->partner].partner = i;
        }
    }
    return !depth || FAIL(error, "its brackets pair up only after preprocessing");
}

/* The `>` that closes the `<` at `opening`, if only what could be types lies between; else 0. */
static size_t template_end(const struct tokens *tokens, size_t opening)
{
    int depth = 1;
    for (size_t i = opening + 1; i < opening + MAX_TEMPLATE_TOKENS; i++) {
        const struct token *token = &tokens->items[i];
        if (token->kind == TOKEN_END || token_in(token, "; && || and or ? ) ] } { <= >= == != <<"))
            return 0;
        depth += token_in(token, "<") - token_in(token, ">") - 2 * token_in(token, ">>");
        if (depth <= 0) return depth == 0 && token[1].kind != TOKEN_NUMBER ? i : 0;
        i = token->partner;
    }
    return 0;
}

static void pair_templates(struct tokens *tokens)
{
    for (size_t i = 1; i < tokens->count; i++) {
        struct token *token = &tokens->items[i];
        size_t end =
            token_in(token, "<") && token[-1].kind == TOKEN_NAME ? template_end(tokens, i) : 0;
        if (!end) continue;
        token->partner = end;
        tokens->items[end].partner = i;
        i = end;
    }
}

bool tokens_read(struct arena *arena, const char *source, enum syntax syntax, struct tokens *tokens,
                 struct error *error)
{
    *tokens = (struct tokens){.syntax = syntax, .source = source};
    struct scanner scanner = {arena, tokens, source, .is_python = syntax == SYNTAX_PYTHON};
    add_end(&scanner);
    for (skip_blanks(&scanner); *scanner.at; skip_blanks(&scanner)) {
        if (*scanner.at == '\n')
            scan_newline(&scanner);
        else if (*scanner.at == '#')
            scan_directive(&scanner);
        else
            add_token(&scanner, scan_token(&scanner));
    }
    add_end(&scanner);
    if (!pair_brackets(tokens, error)) return false;
    if (syntax == SYNTAX_C) pair_templates(tokens);
    return true;
}
