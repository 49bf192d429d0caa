/* Copies local headers into the source that includes them.
 *
 * Conditions are the online judge's to decide, so a header is copied wherever it is included,
 * guard and all, unless its guard is surely defined at that point. `#pragma once` means nothing in
 * a single file, and becomes a guard too. */
#include "lang/bundle/inline.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "lang/bundle/strip.h"

#include <stdlib.h>
#include <string.h>

struct header {
    const char *real_path;
    struct code_lines lines;
    struct strings guards; /* macros with any of which it is empty */
};

/* An #if that is still open. */
struct branch {
    const char *guard; /* or NULL */
    bool is_taken;     /* surely: it tests a guard that nothing has defined yet */
    bool is_dead;      /* it is, or stands in, an `#if 0` */
    bool is_conditional;
    size_t sure_before;
};

struct inliner {
    struct arena *arena;
    struct strings folders;
    enum stripping stripping;
    struct inlined *out;
    LIST(struct header *) headers;
    LIST(struct branch) branches; /* the first stands for the whole text */
    struct strings sure;          /* guards that are defined here, whatever the conditions */
    struct strings seen;          /* macros that may be */
    int depth, includes, lines_written;
};

static const char *first_name(struct arena *arena, const char *text)
{
    return str_copy_bytes(arena, text, lines_name_length(text));
}

/* The X of `#ifndef X` or `#if !defined(X)`, or NULL. */
static const char *tested_macro(struct arena *arena, const struct code_line *line)
{
    if (str_equal(line->directive, "ifndef")) return first_name(arena, line->argument);
    if (!str_equal(line->directive, "if") || *line->argument != '!') return NULL;
    struct strings words = str_split(arena, line->argument + 1, " \t()");
    return words.count == 2 && str_equal(words.items[0], "defined") ? words.items[1] : NULL;
}

static bool defines(struct arena *arena, const struct code_line *line, const char *macro)
{
    if (!str_equal(line->directive, "define")) return false;
    return str_equal(first_name(arena, line->argument), macro);
}

/* The macro of an `#ifndef X`, `#define X` ... `#endif` that holds all the code, or NULL. */
static const char *find_guard(struct arena *arena, struct code_lines lines)
{
    const char *guard = NULL;
    int position = 0, depth = 0;
    LIST_EACH (line, lines) {
        if (!*line->code) continue;
        position++;
        if (position == 1) guard = tested_macro(arena, line);
        if (!guard || (position > 1 && depth == 0)) return NULL;
        if (position == 2 && !defines(arena, line, guard)) return NULL;
        if (depth == 1 && str_starts_with(line->directive, "el")) return NULL;
        depth += str_starts_with(line->directive, "if") - str_equal(line->directive, "endif");
    }
    return guard;
}

static bool is_pragma_once(const struct code_line *line)
{
    return str_equal(line->directive, "pragma") && str_equal(line->argument, "once");
}

static struct code_line made_line(struct arena *arena, const char *directive, const char *argument)
{
    const char *text = str_format(arena, "#%s%s%s\n", directive, *argument ? " " : "", argument);
    return lines_split(arena, "", text).items[0];
}

/* Takes the `#pragma once` out of a header, and returns whether there was one. */
static bool replace_pragmas(struct arena *arena, struct code_lines lines, const char *guard)
{
    bool found = false;
    LIST_EACH (line, lines) {
        if (!is_pragma_once(line)) continue;
        *line = made_line(arena, "define", guard);
        found = true;
    }
    return found;
}

/* A source may itself be an earlier bundle, so a number alone would not make a guard unique. */
static void find_guards(struct arena *arena, struct header *header, uint64_t hash)
{
    const char *own = find_guard(arena, header->lines);
    const char *made = str_format(arena, "BUNDLED_ONCE_%.8s", show_hash(hash).text);
    if (own) strings_push(arena, &header->guards, own);
    if (!replace_pragmas(arena, header->lines, made)) return;

    struct code_lines wrapped = {0};
    LIST_PUSH(arena, &wrapped, made_line(arena, "ifndef", made));
    LIST_EACH (line, header->lines) LIST_PUSH(arena, &wrapped, *line);
    LIST_PUSH(arena, &wrapped, made_line(arena, "endif", ""));
    header->lines = wrapped;
    strings_push(arena, &header->guards, made);
}

static const struct header *load(struct inliner *inliner, const char *path, struct error *error)
{
    struct arena *arena = inliner->arena;
    const char *real_path = path_real(arena, path);
    LIST_EACH (known, inliner->headers)
        if (str_equal((*known)->real_path, real_path)) return *known;

    struct bytes contents;
    strings_push(arena, &inliner->out->files, path);
    if (!file_read(arena, path, INLINE_MAX_BYTES, &contents, error)) return NULL;
    if (strlen(contents.data) != contents.length) {
        error_set(error, "%s: holds NUL bytes, as UTF-16 does; save it as UTF-8", path);
        return NULL;
    }
    struct header *header = NEW(arena, struct header);
    header->real_path = real_path;
    const char *text = str_replace(arena, bytes_skip_bom(contents).data, "\r\n", "\n");
    header->lines = lines_split(arena, path, str_replace(arena, text, "\r", "\n"));
    bool is_source = !inliner->headers.count;
    if (inliner->stripping >= (is_source ? STRIP_ALL : STRIP_HEADERS))
        header->lines = strip_lines(arena, header->lines);
    find_guards(arena, header, hash_string(inliner->headers.count, text));
    LIST_PUSH(arena, &inliner->headers, header);
    return header;
}

static struct branch *innermost(const struct inliner *inliner)
{
    return &inliner->branches.items[inliner->branches.count - 1];
}

static void open_branch(struct inliner *inliner, const struct header *header,
                        const struct code_line *line)
{
    struct branch outer = *innermost(inliner);
    const char *guard = tested_macro(inliner->arena, line);
    if (guard && !strings_contain(header->guards, guard)) guard = NULL;
    struct branch branch = {
        .guard = guard,
        .is_taken = guard && !strings_contain(inliner->seen, guard),
        .is_dead = outer.is_dead || str_equal(line->argument, "0"),
        .is_conditional = outer.is_conditional || !guard,
        .sure_before = inliner->sure.count,
    };
    LIST_PUSH(inliner->arena, &inliner->branches, branch);
}

static void switch_branch(struct inliner *inliner)
{
    struct branch *branch = innermost(inliner);
    inliner->sure.count = branch->sure_before;
    *branch = (struct branch){
        .is_dead = branch[-1].is_dead, .is_conditional = true, .sure_before = branch->sure_before};
}

/* Taken or not, `#ifndef X` leaves X defined if its body does. */
static void close_branch(struct inliner *inliner)
{
    struct branch branch = inliner->branches.items[--inliner->branches.count];
    if (branch.is_taken) return;
    bool defines_guard = branch.guard && strings_contain(inliner->sure, branch.guard);
    inliner->sure.count = branch.sure_before;
    if (defines_guard) strings_push(inliner->arena, &inliner->sure, branch.guard);
}

static void follow_directive(struct inliner *inliner, const struct header *header,
                             const struct code_line *line)
{
    const char *macro = first_name(inliner->arena, line->argument);
    bool is_in_branch = inliner->branches.count > 1;
    if (str_starts_with(line->directive, "if")) open_branch(inliner, header, line);
    if (is_in_branch && str_starts_with(line->directive, "el")) switch_branch(inliner);
    if (is_in_branch && str_equal(line->directive, "endif")) close_branch(inliner);
    if (str_equal(line->directive, "undef"))
        LIST_EACH (guard, inliner->sure)
            if (str_equal(*guard, macro)) *guard = "";
    if (!str_equal(line->directive, "define")) return;
    strings_push(inliner->arena, &inliner->seen, macro);
    if (strings_contain(header->guards, macro)) strings_push(inliner->arena, &inliner->sure, macro);
}

/* The local file that a name in quotes or angle brackets stands for on that line, or NULL. */
static const char *find_header(const struct inliner *inliner, const struct code_line *line,
                               const char *quoted)
{
    struct arena *arena = inliner->arena;
    char opener = *quoted;
    if (opener != '"' && opener != '<') return NULL;
    const char *name = quoted + 1;
    name = str_copy_bytes(arena, name, strcspn(name, opener == '"' ? "\"" : ">"));

    const char *beside = path_join(arena, path_folder(arena, line->path), name);
    if (opener == '"' && path_is_file(beside)) return beside;
    LIST_EACH (folder, inliner->folders)
        if (*name != '/' && path_is_file(path_join(arena, *folder, name)))
            return path_join(arena, *folder, name);
    if (opener == '"') strings_push(arena, &inliner->out->files, beside);
    return NULL;
}

static const char *find_include(const struct inliner *inliner, const struct code_line *line)
{
    if (innermost(inliner)->is_dead || !str_equal(line->directive, "include")) return NULL;
    return find_header(inliner, line, line->argument);
}

/* Past a __has_include(NAME) that stands at `at` and finds a local header, or NULL. */
static const char *past_local_probe(struct inliner *inliner, const struct code_line *line,
                                    const char *at)
{
    static const char probe[] = "__has_include";
    if (lines_name_length(at) != strlen(probe) || !str_starts_with(at, probe)) return NULL;
    const char *name = at + strlen(probe) + strspn(at + strlen(probe), " \t(");
    if (!find_header(inliner, line, name)) return NULL;
    const char *closer = strchr(name + 1, *name == '"' ? '"' : '>');
    const char *end = closer ? strchr(closer, ')') : NULL;
    if (!end) return NULL;
    name = str_copy_bytes(inliner->arena, name, (size_t)(closer + 1 - name));
    if (!strings_contain(inliner->out->probed, name))
        strings_push(inliner->arena, &inliner->out->probed, name);
    return end + 1;
}

/* The bundle holds the header, but its compiler would find no file of that name. */
static struct code_line with_probes_answered(struct inliner *inliner, struct code_line line)
{
    if (!strings_contain(STRINGS("if", "elif", "define"), line.directive)) return line;
    struct text answered = {.arena = inliner->arena};
    for (const char *at = line.argument; *at;) {
        const char *end = past_local_probe(inliner, &line, at);
        size_t length = lines_name_length(at) ? lines_name_length(at) : 1;
        if (end)
            text_add(&answered, "(1)");
        else
            text_add_bytes(&answered, at, length);
        at = end ? end : at + length;
    }
    if (str_equal(text_string(&answered), line.argument)) return line;
    struct code_line made = made_line(inliner->arena, line.directive, text_string(&answered));
    made.path = line.path;
    made.number = line.number;
    return made;
}

/* A file's last line may lack its newline, or end in a backslash that would join the next to it. */
static void end_line(struct inliner *inliner)
{
    struct text *text = &inliner->out->text;
    if (text->data[text->length - 1] != '\n') text_add(text, "\n");
    size_t end = text->length - 1;
    while (end && strchr(" \t\f\v", text->data[end - 1])) end--;
    if (!end || text->data[end - 1] != '\\') return;
    text_add(text, "\n");
    inliner->lines_written++;
}

static void copy_line(struct inliner *inliner, struct code_line line)
{
    struct text *text = &inliner->out->text;
    line.is_conditional = innermost(inliner)->is_conditional;
    line.number_in_bundle = ++inliner->lines_written;
    for (size_t i = 0; i + 1 < line.raw.length; i++)
        inliner->lines_written += line.raw.data[i] == '\n';
    if (*line.code) LIST_PUSH(inliner->arena, &inliner->out->lines, line);
    text_add_bytes(text, line.raw.data, line.raw.length);
    end_line(inliner);
}

static bool is_within_limits(const struct inliner *inliner, const struct code_line *line,
                             struct error *error)
{
    if (inliner->depth > INLINE_MAX_DEPTH)
        return FAIL(error,
                    "%s:%d: includes nest more than %d deep; if headers include each other, "
                    "start each with #pragma once",
                    line->path, line->number, INLINE_MAX_DEPTH);
    if (inliner->includes > INLINE_MAX_INCLUDES || inliner->out->text.length > INLINE_MAX_BYTES)
        return FAIL(error,
                    "%s:%d: the bundle outgrows %s or %d includes; include less, or start each "
                    "header with #pragma once",
                    line->path, line->number, show_size(INLINE_MAX_BYTES).text,
                    INLINE_MAX_INCLUDES);
    return true;
}

static bool copy_file(struct inliner *inliner, const char *path, struct error *error)
{
    const struct header *header = load(inliner, path, error);
    if (!header) return false;
    LIST_EACH (guard, header->guards)
        if (strings_contain(inliner->sure, *guard)) return true;

    inliner->includes++;
    inliner->depth++;
    LIST_EACH (line, header->lines) {
        const char *included = find_include(inliner, line);
        if (included) {
            if (!is_within_limits(inliner, line, error)) return false;
            if (!copy_file(inliner, included, error)) return false;
        } else {
            copy_line(inliner, with_probes_answered(inliner, *line));
        }
        if (*line->directive) follow_directive(inliner, header, line);
    }
    inliner->depth--;
    return true;
}

bool inline_includes(struct arena *arena, const char *path, struct strings include_folders,
                     struct inlined *inlined, struct error *error)
{
    return inline_and_strip(arena, path, include_folders, STRIP_NOTHING, inlined, error);
}

bool inline_and_strip(struct arena *arena, const char *path, struct strings include_folders,
                      enum stripping stripping, struct inlined *inlined, struct error *error)
{
    *inlined = (struct inlined){.text = {.arena = arena}};
    struct inliner inliner = {
        .arena = arena, .folders = include_folders, .stripping = stripping, .out = inlined};
    LIST_PUSH(arena, &inliner.branches, (struct branch){0});
    return copy_file(&inliner, path, error);
}

bool inline_trace_line(struct code_lines lines, const char **path, int64_t *number)
{
    const struct code_line *found = NULL;
    LIST_EACH (line, lines)
        if (line->number_in_bundle && line->number_in_bundle <= *number) found = line;
    if (!found) return false;
    *path = found->path;
    *number += found->number - found->number_in_bundle;
    return true;
}

const char *inline_trace_places(struct arena *arena, struct code_lines lines, const char *path,
                                const char *message)
{
    struct text traced = {.arena = arena};
    const char *prefix = str_format(arena, "%s:", path);
    for (const char *place = strstr(message, prefix); place; place = strstr(message, prefix)) {
        char *end;
        const char *origin;
        int64_t number = strtol(place + strlen(prefix), &end, 10);
        bool is_traced = inline_trace_line(lines, &origin, &number);
        text_add_bytes(&traced, message, (size_t)((is_traced ? place : end) - message));
        if (is_traced) text_printf(&traced, "%s:%lld", origin, (long long)number);
        message = end;
    }
    return str_format(arena, "%s%s", text_string(&traced), message);
}
