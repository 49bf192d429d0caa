/* Asks addr2line, c++filt and nm, and shortens the names that they give. */
#include "explain/profile/symbols.h"

#include "base/escape.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NAME_BYTES = 80, MAX_GLOBALS = 16 };

/* "operator<" and "operator()" open no bracket. */
static size_t operator_length(const char *at)
{
    if (!str_starts_with(at, "operator")) return 0;
    size_t word = strlen("operator");
    if (str_starts_with(at + word, "()")) return word + 2;
    if (str_starts_with(at + word, " new")) return word + strlen(" new");
    if (str_starts_with(at + word, " delete")) return word + strlen(" delete");
    size_t signs = strspn(at + word, "<>=-");
    /* In "operator>><char>" and "operator==<int>" the last sign opens the template's arguments. */
    bool opens_template = signs > 1 && at[word + signs - 1] == '<' && at[word + signs] &&
                          !strchr("( ", at[word + signs]);
    return word + signs - opens_template;
}

static const char *without_brackets(struct arena *arena, const char *name)
{
    struct text kept = {.arena = arena};
    int depth = 0;
    for (const char *at = name; *at;) {
        size_t length = operator_length(at);
        bool is_plain = length || !strchr("<({>)}", *at);
        if (!is_plain) depth += strchr("<({", *at) ? 1 : -1;
        if (!length) length = 1;
        if (is_plain && !depth) text_add_bytes(&kept, at, length);
        at += length;
    }
    return text_string(&kept);
}

const char *symbol_short_name(struct arena *arena, const char *name)
{
    bool is_lambda = strstr(name, "}::operator()") && !str_starts_with(name, "std::");
    const char *bare = str_replace(arena, without_brackets(arena, name), "operator ", "operator\t");
    struct strings noise = STRINGS(" const", "[abi:cxx11]",
                                   "std::", "__cxx11::", "__gnu_cxx::", "__detail::", "basic_",
                                   "__isoc99_", "__isoc23_", "_IO_");
    LIST_EACH (word, noise) bare = str_replace(arena, bare, *word, "");
    const char *clone = strstr(bare, " [clone");
    if (clone) bare = str_copy_bytes(arena, bare, (size_t)(clone - bare));
    bare = str_trim(arena, bare);
    if (strrchr(bare, ' ')) bare = strrchr(bare, ' ') + 1; /* past the type of its result */
    bare = str_trim(arena, str_replace(arena, bare + strspn(bare, ":"), "\t", " "));
    if (str_equal(bare, "operator()") || (is_lambda && strstr(bare, "::::"))) return "a lambda";
    bare = str_replace(arena, bare, "::::", "::");
    return escape_line(arena, str_format(arena, "%.*s", MAX_NAME_BYTES, bare));
}

/* `place` is "FILE:LINE", perhaps with a remark after it. */
static struct frame frame_of(const struct subject *subject, const char *function, const char *place)
{
    struct arena *arena = subject->arena;
    struct frame frame = {.function = symbol_short_name(arena, function)};
    const char *colon = strrchr(place, ':');
    frame.line = colon ? strtoll(colon + 1, NULL, 10) : 0;
    if (frame.line > 0)
        frame.file =
            subject_own_file(subject, str_copy_bytes(arena, place, (size_t)(colon - place)));
    return frame;
}

struct symbols symbols_find(const struct subject *subject, const char *executable,
                            struct strings addresses)
{
    struct arena *arena = subject->arena;
    struct symbols symbols = {0};
    if (!addresses.count) return symbols;
    struct strings argv = {0};
    strings_extend(arena, &argv, STRINGS("addr2line", "-aifC", "-e", executable, "--"));
    strings_extend(arena, &argv, addresses);

    /* Each address is followed by two lines for each of its frames. */
    struct strings lines = str_split(arena, subject_ask_tool(subject, argv), "\n");
    for (size_t i = 0; i + 1 < lines.count; i++) {
        if (str_starts_with(lines.items[i], "0x")) {
            LIST_PUSH(arena, &symbols,
                      (struct symbol){.address = strtoull(lines.items[i], NULL, 16)});
            continue;
        }
        const char *function = lines.items[i], *place = lines.items[++i];
        if (!symbols.count || str_equal(function, "??")) continue;
        LIST_PUSH(arena, &symbols.items[symbols.count - 1].frames,
                  frame_of(subject, function, place));
    }
    return symbols;
}

struct frames symbols_at(struct symbols symbols, const char *address)
{
    uint64_t wanted = strtoull(address, NULL, 16);
    LIST_EACH (symbol, symbols)
        if (symbol->address == wanted) return symbol->frames;
    return (struct frames){0};
}

struct strings symbols_demangle(const struct subject *subject, struct strings names)
{
    struct arena *arena = subject->arena;
    if (!names.count) return names;
    struct strings argv = {0};
    strings_extend(arena, &argv, STRINGS("c++filt", "--"));
    LIST_EACH (name, names) /* one that starts with @ would be taken for a file of options */
        strings_push(arena, &argv, **name == '@' ? "?" : *name);
    struct strings plain = str_split(arena, subject_ask_tool(subject, argv), "\n");
    LIST_EACH (name, plain) *name = symbol_short_name(arena, *name);
    return plain;
}

struct globals symbols_largest_globals(const struct subject *subject, const char *executable,
                                       bool wants_lines)
{
    struct arena *arena = subject->arena;
    struct globals globals = {0};
    struct strings argv = STRINGS("nm", "--size-sort", "--reverse-sort",
                                  wants_lines ? "-SCl" : "-SC", "--", executable);
    struct strings lines = str_split(arena, subject_ask_tool(subject, argv), "\n");
    LIST_EACH (line, lines) { /* "ADDRESS SIZE KIND NAME\tFILE:LINE" */
        char *rest;
        uint64_t address = strtoull(*line, &rest, 16);
        int64_t bytes = strtoll(rest, &rest, 16);
        if (strlen(rest) < 4 || !strchr("bBdDuV", rest[1])) continue;
        struct strings parts = str_split(arena, rest + 3, "\t");
        if (!parts.count) continue;
        const char *place = parts.count > 1 ? parts.items[1] : "";
        LIST_PUSH(arena, &globals,
                  (struct global){frame_of(subject, parts.items[0], place), address, bytes});
        if (globals.count == MAX_GLOBALS) break;
    }
    return globals;
}
