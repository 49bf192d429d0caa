/* For tests of the loaders: make files, load them, and describe the result in one line. */
#pragma once

#include "base/file.h"
#include "base/path.h"
#include "base/random.h"
#include "package/package.h"
#include "tests/test.h"

#include <string.h>
#include <unistd.h>

/* Each of the blank-separated files holds its own name. */
static inline void make_files(const char *paths)
{
    struct strings files = str_split(test_arena, paths, " ");
    LIST_EACH (file, files) test_write(*file, *file);
}

static struct diagnostics said; /* by the last load */

/* Whether it said something of that kind and place that holds `part`. */
static inline bool has_said(enum diagnostic_kind kind, const char *file, int line, const char *part)
{
    LIST_EACH (diagnostic, said) {
        bool is_same_file = file ? str_equal(diagnostic->file, file) : !diagnostic->file;
        if (diagnostic->kind != kind || !is_same_file || diagnostic->line != line) continue;
        if (strstr(diagnostic->text, part)) return true;
    }
    return false;
}

#define ASSERT_WARNED(file, line, part) ck_assert(has_said(DIAGNOSTIC_WARNING, file, line, part))
#define ASSERT_NOTICED(file, part) ck_assert(has_said(DIAGNOSTIC_NOTICE, file, 0, part))

static inline bool try_load(const char *where, const char *source, struct problem *problem,
                            struct error *error)
{
    bool is_loaded = package_load(test_arena, where, source, PACKAGE_WITH_CASES, problem, error);
    said = problem->diagnostics;
    return is_loaded;
}

static inline struct problem load(const char *where, const char *source)
{
    struct problem problem;
    struct error error;
    ck_assert_msg(try_load(where, source, &problem, &error), "%s", error.message);
    return problem;
}

static inline const char *refusal(const char *where, const char *source)
{
    struct problem problem;
    struct error error;
    ck_assert_msg(!try_load(where, source, &problem, &error), "it loaded");
    return str_copy(test_arena, error.message);
}

/* "1 2 10" */
static inline const char *names_of(struct problem problem)
{
    struct strings names = {0};
    LIST_EACH (test_case, problem.cases) strings_push(test_arena, &names, test_case->name);
    return str_join(test_arena, names, " ");
}

/* "1.in>1.ans 2.in>", with paths from the working folder. */
static inline const char *files_of(struct problem problem)
{
    struct strings pairs = {0};
    LIST_EACH (test_case, problem.cases)
        strings_push(test_arena, &pairs,
                     str_format(test_arena, "%s>%s", test_case->input_path,
                                test_case->answer_path ? test_case->answer_path : ""));
    return str_join(test_arena, pairs, " ");
}

/* "NAME=POINTS@GROUP ..." */
static inline const char *points_of(struct problem problem)
{
    struct strings parts = {0};
    LIST_EACH (test_case, problem.cases)
        strings_push(test_arena, &parts,
                     str_format(test_arena, "%s=%g@%s", test_case->name, test_case->points,
                                problem.groups.items[test_case->group].name));
    return str_join(test_arena, parts, " ");
}

static inline const char *contents_of(const char *path)
{
    ck_assert_msg(path_is_file(path), "%s is missing", path);
    return file_read_head(test_arena, path, 1 << 16).data;
}

/* Whatever is done to the text, loading it gives a sound problem or a message. */
static inline void load_damaged(const char *where, const char *path, const char *text)
{
    static const char bytes[] = "\0\n\r\t :-[]{},&*|\"'0.9e/\xff";
    for (uint64_t seed = 1; seed <= 200; seed++) {
        uint64_t state = seed;
        char *copy = str_copy(test_arena, text);
        size_t length = bytes_of(text).length;
        for (uint64_t left = 1 + random_below(&state, 3); left; left--)
            copy[random_below(&state, length)] = bytes[random_below(&state, sizeof bytes)];
        if (seed % 4 == 0) length = random_below(&state, length);
        struct problem problem;
        struct error error = {""};
        ck_assert(file_write(path, (struct bytes){copy, length}, WRITE_REPLACE, &error));
        if (!try_load(where, NULL, &problem, &error)) {
            ck_assert_msg(*error.message, "seed %d", (int)seed);
            continue;
        }
        LIST_EACH (test_case, problem.cases)
            ck_assert_msg(test_case->group < problem.groups.count && test_case->limits.cpu_us > 0,
                          "seed %d", (int)seed);
    }
}
