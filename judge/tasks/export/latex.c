/* Escapes text for LaTeX, and converts the Markdown that statements use. */
#include "tasks/export/latex.h"

#include <ctype.h>
#include <string.h>

/* What LaTeX would obey, and the signs of statements that pdflatex does not know. */
static const struct {
    const char *sign, *latex;
} signs[] = {
    {"\\", "\\textbackslash{}"},
    {"{", "\\{"},
    {"}", "\\}"},
    {"$", "\\$"},
    {"&", "\\&"},
    {"#", "\\#"},
    {"%", "\\%"},
    {"_", "\\_"},
    {"^", "\\textasciicircum{}"},
    {"~", "\\textasciitilde{}"},
    {"<", "\\textless{}"},
    {">", "\\textgreater{}"},
    {"|", "\\textbar{}"},
    {"[", "{[}"},
    {"]", "{]}"},
    {"--", "-{}-"},
    {"×", "\\(\\times\\)"},
    {"−", "\\(-\\)"},
    {"≤", "\\(\\le\\)"},
    {"≥", "\\(\\ge\\)"},
    {"≠", "\\(\\ne\\)"},
    {"→", "\\(\\to\\)"},
    {"·", "\\(\\cdot\\)"},
    {"…", "\\ldots{}"},
    {"⁰", "\\({}^0\\)"},
    {"¹", "\\({}^1\\)"},
    {"²", "\\({}^2\\)"},
    {"³", "\\({}^3\\)"},
    {"⁴", "\\({}^4\\)"},
    {"⁵", "\\({}^5\\)"},
    {"⁶", "\\({}^6\\)"},
    {"⁷", "\\({}^7\\)"},
    {"⁸", "\\({}^8\\)"},
    {"⁹", "\\({}^9\\)"},
};

/* The commands that a formula may use and still be one. */
static const char formula_commands[] =
    " le leq ge geq ne neq lt gt times cdot div pm ldots cdots dots sum prod frac dfrac binom sqrt "
    "log ln lg min max gcd sin cos tan mod bmod pmod equiv approx sim in notin subset subseteq cup "
    "cap setminus emptyset infty oplus land lor neg wedge vee forall exists to rightarrow "
    "leftarrow Rightarrow iff lfloor rfloor lceil rceil langle rangle lvert rvert mid left right "
    "text texttt textbf textit mathrm mathit mathbf mathtt mathbb mathcal operatorname overline "
    "bar hat vec limits quad circ ell alpha beta gamma delta epsilon varepsilon theta lambda mu pi "
    "rho sigma tau phi varphi omega Delta Sigma Theta Omega ";

/* Returns how many bytes it took. */
static size_t add_character(struct text *out, const char *at)
{
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (!str_starts_with(at, signs[i].sign)) continue;
        text_add(out, signs[i].latex);
        return strlen(signs[i].sign);
    }
    text_add_bytes(out, iscntrl((unsigned char)*at) ? " " : at, 1);
    return 1;
}

const char *latex_of_text(struct arena *arena, const char *text)
{
    struct text out = {.arena = arena};
    while (*text) text += add_character(&out, text);
    return text_string(&out);
}

/* Within a paragraph */

static bool is_plain_formula(struct arena *arena, const char *formula)
{
    int depth = 0;
    for (const char *at = formula; *at && depth >= 0; at++) {
        depth += (*at == '{') - (*at == '}');
        if (strchr("%#&$", *at) || str_starts_with(at, "^^")) return false;
        if (*at != '\\') continue;
        size_t length = 0;
        while (isalpha((unsigned char)at[length + 1])) length++;
        if (!length && !(at[1] && strchr(",; {}|%", *++at))) return false;
        const char *word = str_format(arena, " %.*s ", (int)length, at + 1);
        if (length && !strstr(formula_commands, word)) return false;
    }
    return !depth;
}

/* The text between `mark` at the cursor and the next, which the cursor then passes; or NULL. */
static const char *take_span(struct arena *arena, const char **at, const char *mark)
{
    if (!str_starts_with(*at, mark)) return NULL;
    const char *start = *at + strlen(mark), *end = strstr(start, mark);
    if (!end || end == start) return NULL;
    bool is_padded = *start == ' ' || end[-1] == ' ';
    if (is_padded && strchr("*$", *mark) && !str_equal(mark, "$$")) return NULL;
    *at = end + strlen(mark);
    return str_copy_bytes(arena, start, (size_t)(end - start));
}

static void add_inline(struct text *out, const char *at);

static bool add_formula(struct text *out, const char **at, const char *mark, const char *brackets)
{
    const char *after = *at, *formula = take_span(out->arena, &after, mark);
    if (!formula || !is_plain_formula(out->arena, formula)) return false;
    text_printf(out, "\\%c%s\\%c", brackets[0], formula, brackets[1]);
    *at = after;
    return true;
}

static bool add_styled(struct text *out, const char **at, const char *mark, const char *command)
{
    const char *inner = take_span(out->arena, at, mark);
    if (!inner) return false;
    text_printf(out, "\\%s{", command);
    if (*mark == '`') text_add(out, latex_of_text(out->arena, inner));
    if (*mark != '`') add_inline(out, inner);
    text_add(out, "}");
    return true;
}

static bool add_link(struct text *out, const char **at)
{
    static const char file_bytes[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";
    bool is_picture = str_starts_with(*at, "![");
    if (**at != '[' && !is_picture) return false;
    const char *start = *at + 1 + is_picture, *middle = start + strcspn(start, "[]");
    const char *end = str_starts_with(middle, "](") ? strchr(middle, ')') : NULL;
    if (!end) return false;
    const char *address = str_copy_bytes(out->arena, middle + 2, (size_t)(end - middle - 2));
    *at = end + 1;
    if (is_picture && !address[strspn(address, file_bytes)]) {
        text_printf(out, "\\includegraphics[width=0.6\\textwidth]{%s}", address);
        return true;
    }
    add_inline(out, str_copy_bytes(out->arena, start, (size_t)(middle - start)));
    text_printf(out, " (\\texttt{%s})", latex_of_text(out->arena, address));
    return true;
}

static void add_inline(struct text *out, const char *at)
{
    while (*at) {
        if (add_styled(out, &at, "`", "texttt")) continue;
        if (add_formula(out, &at, "$$", "[]") || add_formula(out, &at, "$", "()")) continue;
        if (add_styled(out, &at, "**", "textbf") || add_styled(out, &at, "*", "emph")) continue;
        if (add_link(out, &at)) continue;
        if (*at == '\\' && ispunct((unsigned char)at[1])) at++;
        at += add_character(out, at);
    }
}

/* Blocks */

struct converter {
    struct text out;
    struct text paragraph; /* that has not been written yet */
    const char *list;      /* the environment that is open, or NULL */
};

static void end_paragraph(struct converter *converter)
{
    if (!converter->paragraph.length) return;
    add_inline(&converter->out, converter->paragraph.data);
    text_add(&converter->out, "\n\n");
    converter->paragraph = (struct text){.arena = converter->out.arena};
}

static void enter_list(struct converter *converter, const char *list)
{
    end_paragraph(converter);
    if (str_equal(list, converter->list)) return;
    if (converter->list) text_printf(&converter->out, "\\end{%s}\n\n", converter->list);
    if (list) text_printf(&converter->out, "\\begin{%s}\n", list);
    converter->list = list;
}

/* Takes the lines up to a closing fence, or those of a table. */
static void add_verbatim(struct converter *converter, const char *first, char **rest)
{
    struct text *out = &converter->out;
    bool is_table = *first == '|';
    enter_list(converter, NULL);
    text_add(out, "\\begin{verbatim}\n");
    for (const char *line = is_table ? first : strsep(rest, "\n"); line;
         line = strsep(rest, "\n")) {
        if (str_starts_with(line, "```")) break;
        text_printf(out, "%s\n", str_replace(out->arena, line, "\\end", "\\ end"));
        if (is_table && (!*rest || **rest != '|')) break;
    }
    text_add(out, "\\end{verbatim}\n\n");
}

static void add_line(struct converter *converter, const char *line)
{
    size_t level = strspn(line, "#"), digits = strspn(line, "0123456789");
    bool is_numbered = digits && str_starts_with(line + digits, ". ");
    if (level && line[level] == ' ') {
        enter_list(converter, NULL);
        text_add(&converter->out, level > 2 ? "\\subsection*{" : "\\section*{");
        add_inline(&converter->out, line + level + 1);
        text_add(&converter->out, "}\n\n");
        return;
    }
    if (is_numbered || str_starts_with(line, "- ") || str_starts_with(line, "* ")) {
        enter_list(converter, is_numbered ? "enumerate" : "itemize");
        text_add(&converter->out, "\\item ");
        line += digits + 2;
    } else if (!converter->paragraph.length && *line != ' ') {
        enter_list(converter, NULL);
    }
    text_line(&converter->paragraph, "%s", line + strspn(line, " "));
}

const char *latex_of_markdown(struct arena *arena, const char *markdown)
{
    struct converter converter = {.out.arena = arena, .paragraph.arena = arena};
    for (char *rest = str_copy(arena, markdown); rest;) {
        const char *line = strsep(&rest, "\n");
        if (str_starts_with(line, "```") || *line == '|')
            add_verbatim(&converter, line, &rest);
        else if (!line[strspn(line, " \t")])
            end_paragraph(&converter);
        else
            add_line(&converter, line);
    }
    enter_list(&converter, NULL);
    return text_string(&converter.out);
}
