/* Making one file of a source and its headers. */
#include "lang/bundle/inline.h"

#include "base/file.h"
#include "base/random.h"
#include "tests/test.h"

#include <stdlib.h>

static struct inlined inlined_of(const char *source)
{
    struct inlined inlined;
    struct error error;
    bool done = inline_includes(test_arena, test_write("main.c", source), STRINGS("library"),
                                &inlined, &error);
    ck_assert_msg(done, "%s", error.message);
    return inlined;
}

static const char *text_of(const char *source)
{
    struct inlined inlined = inlined_of(source);
    return text_string(&inlined.text);
}

static struct inlined stripped_of(const char *source)
{
    struct inlined inlined;
    struct error error;
    bool done = inline_and_strip(test_arena, test_write("main.c", source), STRINGS("library"),
                                 STRIP_ALL, &inlined, &error);
    ck_assert_msg(done, "%s", error.message);
    return inlined;
}

static const char *error_of(const char *source)
{
    struct inlined inlined;
    struct error *error = NEW(test_arena, struct error);
    ck_assert(!inline_includes(test_arena, test_write("main.c", source), (struct strings){0},
                               &inlined, error));
    return error->message;
}

TEST(quoted_names_are_found_beside_their_includer_and_then_in_the_folders)
{
    test_write("a.h", "top\n");
    test_write("library/a.h", "library\n");
    test_write("library/deep/b.h", "#include \"c.h\"\n#include \"a.h\"\n");
    test_write("library/deep/c.h", "\xef\xbb\xbf"
                                   "deep");
    ck_assert_str_eq(text_of("#include \"a.h\"\r # include<a.h>\r\n#include <deep/b.h> // why\n"),
                     "top\nlibrary\ndeep\nlibrary\n");
}

TEST(what_only_looks_like_a_local_include_stays)
{
    static const char *const sources[] = {
        "#include <stdio.h>\n#include \"bits/stdc++.h\"\n#include <a.h>\n#include NAME\n",
        "// #include \"a.h\"\n",
        "/*\n#include \"a.h\"\n*/\n",
        "// carried on \\ \n#include \"a.h\"\n",
        "auto s = u8R\"x(\n)\"\n#include \"a.h\"\n)x\";\n",
        "#define TEXT \\\n#include \"a.h\"\n",
        "#if 0\n#ifdef X\n#else\n#include \"a.h\"\n#endif\n#endif\n",
        "int n = 1'0; /* '\n#include \"a.h\"\n*/\n",
    };
    test_write("a.h", "header\n");
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        ck_assert_str_eq(text_of(sources[i]), sources[i]);
}

TEST(what_only_looks_like_a_comment_hides_no_include)
{
    static const char *const starts[] = {
        "char *s = \"\\\"/*\";\n", "char c = '\"'; // \"/*\n", "#error don't /*\n",
        "f(BAR\"(\");\n",          "#if 0\n#else\n",           "#endif\n#else\n",
    };
    test_write("a.h", "header\n");
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        ck_assert_str_eq(text_of(str_format(test_arena, "%s/**/#include \\\n\"a.h\"", starts[i])),
                         str_format(test_arena, "%sheader\n", starts[i]));
}

TEST(a_guarded_header_is_copied_once_under_any_name)
{
    test_write("library/a.h", "#pragma once\n#include \"b.h\"\na\n");
    test_write("library/b.h", "// b\n#if !defined(B)\n#define B\n#include \"a.h\"\nb\n#endif\n");
    struct inlined inlined =
        inlined_of("#include <a.h>\n#include <b.h>\n#include \"library/../library/a.h\"");
    const char *guard = inlined.lines.items[0].argument;
    ASSERT_CONTAINS(guard, "BUNDLED_ONCE_");
    ck_assert_str_eq(str_replace(test_arena, text_string(&inlined.text), guard, "A"),
                     "#ifndef A\n#define A\n"
                     "// b\n#if !defined(B)\n#define B\nb\n#endif\n"
                     "a\n#endif\n");
}

TEST(a_header_that_was_included_under_a_condition_is_copied_again)
{
    const char *header = "#ifndef A\n#define A\n#endif\n";
    test_write("a.h", header);
    ck_assert_str_eq(text_of("#ifdef X\n#include \"a.h\"\n#include \"a.h\"\n#endif\n"
                             "#include \"a.h\"\n#include \"a.h\"\n"),
                     str_format(test_arena, "#ifdef X\n%s#endif\n%s", header, header));
}

TEST(lines_know_where_they_came_from)
{
    test_write("a.h", "#pragma once\n/*\n*/\nfirst /* no */\n#ifdef X\nsecond\n#endif\n");
    struct inlined inlined = inlined_of("#include \"a.h\"\n");
    const struct code_line *first = &inlined.lines.items[2], *second = first + 2;
    ck_assert_str_eq(first->code, "first");
    ck_assert_str_eq(first->path, "a.h");
    ck_assert_int_eq(first->number, 4);
    ck_assert(!first->is_conditional && second->is_conditional);
    ck_assert_str_eq(str_join(test_arena, inlined.files, " "), "main.c a.h");
    ck_assert_str_eq(inline_trace_places(test_arena, inlined.lines, "B", "B:5:1: x B: y B:7"),
                     "a.h:4:1: x B: y a.h:6");
}

TEST(stripping_keeps_literals_notices_and_the_numbers_of_lines)
{
    struct inlined inlined = stripped_of(
        "// MIT License\n// Use it.\n\n// gone\n  a/**/b \"//\" // gone\n/*\n*/ c /*\n*/ d\n"
        "#define F/**/(x)\n#include <x//y.h>\nR\"(\n\n  // )\"\n");
    ck_assert_str_eq(text_string(&inlined.text),
                     "// MIT License\n// Use it.\na b \"//\"\nc  \\\n d\n"
                     "#define F (x)\n#include <x//y.h>\nR\"(\n\n  // )\"\n");
    ck_assert_str_eq(inline_trace_places(test_arena, inlined.lines, "B", "B:3 B:4 B:5 B:6"),
                     "main.c:5 main.c:7 main.c:8 main.c:9");
}

TEST(endless_includes_are_refused)
{
    ASSERT_CONTAINS(error_of("\n#include \"main.c\"\n"), "main.c:2: includes nest more than");
    for (int i = 0; i < 60; i++)
        test_write(str_format(test_arena, "%d.h", i),
                   str_format(test_arena, "#include \"%d.h\"\n#include \"%d.h\"\n", i + 1, i + 1));
    ASSERT_CONTAINS(error_of("#include \"0.h\"\n"), "the bundle outgrows");
}

TEST(utf16_is_refused)
{
    struct error error;
    ck_assert(file_write("a.h", (struct bytes){"\xff\xfei\0", 4}, WRITE_NEW, &error));
    ASSERT_CONTAINS(error_of("#include \"a.h\"\n"), "a.h: holds NUL bytes");
}

enum { HEADERS = 5 };

/* Headers include only later ones, since an unguarded one could not include itself. */
static void add_random_lines(struct text *text, uint64_t *random, int header, int depth)
{
    for (uint64_t lines = 2 + random_below(random, 3); lines; lines--) {
        int other = (int)random_below(random, HEADERS), kind = (int)random_below(random, 12);
        if (kind == 0) text_printf(text, "#undef G%d\n", other);
        if (kind == 1) text_printf(text, "#define G%d\n", other);
        if (kind == 2 && header >= 0) text_add(text, "#pragma once\n");
        if (kind > 4 && header + 1 < HEADERS)
            text_printf(text, "#include \"%d.h\"\n", header + 1 + other % (HEADERS - header - 1));
        text_printf(text, "word%d_%zu\n", header + 1, text->length);
        if ((kind != 3 && kind != 4) || depth == 2) continue;
        text_printf(text, kind == 3 ? "#if X & %d\n" : "#ifndef G%d\n", other);
        add_random_lines(text, random, header, depth + 1);
        if (random_below(random, 2)) text_add(text, "#else\n");
        add_random_lines(text, random, header, depth + 1);
        text_add(text, "#endif\n");
    }
}

static const char *random_file(uint64_t *random, int header)
{
    struct text text = {.arena = test_arena};
    uint64_t style = header < 0 ? 0 : random_below(random, 4);
    if (style & 1) text_add(&text, "#pragma once\n");
    if (style & 2) text_printf(&text, "#ifndef G%d\n#define G%d\n", header, header);
    add_random_lines(&text, random, header, 0);
    if (style & 2) text_add(&text, "#endif\n");
    return text.data;
}

static const char *any_of(uint64_t *random, struct strings choices)
{
    return choices.items[random_below(random, choices.count)];
}

/* What the preprocessor passes over, between the tokens of a directive. */
static const char *gap(uint64_t *random)
{
    return any_of(random, STRINGS("", "", " ", "\t", "/**/", "/* \" ' // */", "/*\n#endif\n*/",
                                  "\\\n", "\\ \n", "/\\\n* *\\\n/"));
}

static void add_odd_line(struct text *text, uint64_t *random, int header)
{
    int later = header + 1 + (int)random_below(random, HEADERS);
    const char *name = str_format(test_arena, "%d.h", later);
    bool may_include = later < HEADERS;
    struct strings decoys = STRINGS(
        "// \\\n#include \"0.h\"\n", "/*\n#include \"0.h\"\n*/\n", "\"/*\" '\"'\n", "// /*\n",
        "/\\\n/ /*\n", "\"a\\\n#include <0.h>\"\n", "\"\\\\\" /*\n#pragma once\n*/\n", "/*/ */\n",
        "R\"x(\n#include \"0.h\"\n)\")x\"\n", "#if 0\ndon't\n#endif\n");
    text_add(text, any_of(random, decoys));
    bool is_probed = !may_include || random_below(random, 3) == 0;
    if (is_probed) text_printf(text, "#if %s__has_include( \"%s\" )\n", gap(random), name);
    text_add(text, any_of(random, STRINGS("#", "#", "\f#", "%:", "/* */ #")));
    text_add(text, gap(random));
    text_add(text, any_of(random, STRINGS("include", "inc\\\nlude")));
    text_printf(text, "%s\"%s\"", gap(random), name);
    text_printf(text, "%s\n", gap(random));
    if (is_probed) text_add(text, "#else\nmissing\n#endif\n");
    text_printf(text, "word%d_%zu\n", header + 1, text->length);
}

static const char *odd_file(uint64_t *random, int header)
{
    struct text text = {.arena = test_arena};
    text_add(&text, any_of(random, STRINGS("", "", "\xef\xbb\xbf")));
    if (header >= 0 && random_below(random, 2))
        text_printf(&text, "#%spragma once // why\n", gap(random));
    for (int i = 0; i < 2; i++) add_odd_line(&text, random, header);
    text_add(&text, any_of(random, STRINGS("", "last", "// end", "// end \\", "// end \\\n",
                                           "#define END \\\n", "/* end */")));
    return str_replace(test_arena, text.data, "\n", any_of(random, STRINGS("\n", "\r\n", "\r")));
}

static const char *preprocessed(const char *path, uint64_t x)
{
    ck_assert_int_eq(system(str_format(test_arena, "cc -w -E -P -DX=%d %s >out", (int)x, path)), 0);
    const char *output = file_read_head(test_arena, "out", INLINE_MAX_BYTES).data;
    return str_join(test_arena, str_split(test_arena, output, " \r\n"), " ");
}

TEST(the_preprocessor_reads_a_bundle_as_it_reads_the_source)
{
    for (uint64_t seed = 1; seed <= 60; seed++) {
        uint64_t random = seed;
        for (int i = 0; i < HEADERS; i++)
            test_write(str_format(test_arena, "%d.h", i), random_file(&random, i));
        test_write("alone/main.c", text_of(random_file(&random, -1)));
        uint64_t x = random_below(&random, 8);
        ck_assert_msg(str_equal(preprocessed("main.c", x), preprocessed("alone/main.c", x)),
                      "seed %d", (int)seed);
    }
}

TEST(odd_line_ends_comments_and_probes_leave_the_tokens_alone)
{
    for (uint64_t seed = 1; seed <= 60; seed++) {
        uint64_t random = seed;
        for (int i = 0; i < HEADERS; i++)
            test_write(str_format(test_arena, "%d.h", i), odd_file(&random, i));
        test_write("alone/main.c", text_of(odd_file(&random, -1)));
        ck_assert_msg(str_equal(preprocessed("main.c", 0), preprocessed("alone/main.c", 0)),
                      "seed %d", (int)seed);
    }
}

TEST(stripping_leaves_the_tokens_alone)
{
    struct strings tokens =
        STRINGS("x", "+", "/ ", "\"//\"", "'\"'", "\nR\"(/*\n\n*/)\"", "\n", "// no\n",
                "// no \\\nno\n", "/* Licence */", "\n#define x y", "\\ /**/\n");
    for (uint64_t seed = 1; seed <= 60; seed++) {
        uint64_t random = seed;
        for (int i = 0; i < HEADERS; i++)
            test_write(str_format(test_arena, "%d.h", i), odd_file(&random, i));
        struct text source = {.arena = test_arena};
        text_printf(&source, "%s\n\n", odd_file(&random, -1));
        for (int i = 0; i < 20; i++) {
            text_add(&source, any_of(&random, tokens));
            text_printf(&source, " %s", gap(&random));
        }
        text_add(&source, "\n");
        struct inlined inlined = stripped_of(source.data);
        test_write("alone/main.c", text_string(&inlined.text));
        ck_assert_msg(str_equal(preprocessed("main.c", 0), preprocessed("alone/main.c", 0)),
                      "seed %d", (int)seed);
    }
}
