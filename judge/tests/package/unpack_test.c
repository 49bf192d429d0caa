/* Problems that come as archives. */
#include "tests/package/loading.h"

#include "base/scratch.h"
#include "package/archive/unpack.h"

#include <stdio.h>
#include <string.h>
#include <tar.h>

enum { BLOCK = 512 };

/* `text` is a file's contents or a link's target. */
struct entry {
    const char *name, *text;
    char type;
    int64_t stated_bytes;
};

/* By hand, since tar itself refuses to write some of these. The offsets are those of ustar. */
static void add_entry(struct text *tar, struct entry entry)
{
    char header[BLOCK] = {0}, body[BLOCK] = {0};
    size_t length = entry.type ? 0 : strlen(entry.text);
    snprintf(header, 100, "%s", entry.name);
    snprintf(header + 100, 8, "0000644");
    snprintf(header + 124, 12, "%011llo",
             (unsigned long long)larger(entry.stated_bytes, (int64_t)length) & 077777777777);
    header[156] = entry.type;
    snprintf(entry.type ? header + 157 : body, 100, "%s", entry.text);
    memcpy(header + 257, TMAGIC "\0" TVERSION, TMAGLEN + TVERSLEN);
    memset(header + 148, ' ', 8);
    unsigned sum = 0;
    for (int i = 0; i < BLOCK; i++) sum += (unsigned char)header[i];
    snprintf(header + 148, 7, "%06o", sum & 0777777);
    text_add_bytes(tar, header, BLOCK);
    text_add_bytes(tar, body, length ? BLOCK : 0);
}

static const char *pack(const struct entry *entries)
{
    static const char end[2 * BLOCK];
    struct text tar = {.arena = test_arena};
    struct error error;
    for (; entries->name; entries++) add_entry(&tar, *entries);
    text_add_bytes(&tar, end, sizeof end);
    ck_assert(file_write("sum.tar", (struct bytes){tar.data, tar.length}, WRITE_REPLACE, &error));
    return "sum.tar";
}

#define PACK(...) pack((const struct entry[]){__VA_ARGS__, {0}})
#define PLAIN(path, contents)          \
    {                                  \
        .name = path, .text = contents \
    }
#define SPECIAL(path, kind, target)                \
    {                                              \
        .name = path, .text = target, .type = kind \
    }

TEST(one_top_folder_and_clutter_are_looked_through)
{
    struct problem problem =
        load(PACK(PLAIN("./v2/data/1.in", "1 2"), PLAIN("./v2/data/1.out", "3"),
                  PLAIN("__MACOSX/v2/data/._1.in", "x"), PLAIN(".DS_Store", "x")),
             NULL);
    ck_assert_str_eq(problem.name, "sum");
    ck_assert_str_eq(names_of(problem), "1");
    ck_assert_str_eq(contents_of(problem.cases.items[0].answer_path), "3");
    ck_assert_ptr_null(problem.cases_folder);
}

TEST(links_that_stay_inside_work)
{
    struct problem problem =
        load(PACK(SPECIAL("b/1.in", SYMTYPE, "../a/1.in"), PLAIN("a/1.in", "one"),
                  SPECIAL("c/1.in", LNKTYPE, "a/1.in")),
             NULL);
    ck_assert_str_eq(names_of(problem), "a/1 b/1 c/1");
    LIST_EACH (test_case, problem.cases)
        ck_assert_str_eq(contents_of(test_case->input_path), "one");
}

TEST(nothing_leaves_the_folder)
{
    const char *here = path_real(test_arena, "."),
               *secret = path_real(test_arena, test_write("s", "s"));
    const char *outside = path_join(test_arena, here, "x");
    ASSERT_CONTAINS(refusal(PACK(PLAIN("a/../../x", "")), NULL), "would leave the folder");
    ASSERT_CONTAINS(refusal(PACK(PLAIN(outside, "")), NULL), "would leave the folder");
    ASSERT_CONTAINS(refusal(PACK(SPECIAL("1.in", LNKTYPE, secret)), NULL),
                    "would leave the folder");
    ASSERT_CONTAINS(refusal(PACK(SPECIAL("1.in", SYMTYPE, secret)), NULL), "outside the archive");
    ASSERT_CONTAINS(refusal(PACK(SPECIAL("a", SYMTYPE, "."), SPECIAL("b", SYMTYPE, "a/..")), NULL),
                    "b is a link to something outside");
    ASSERT_CONTAINS(refusal(PACK(SPECIAL("a", SYMTYPE, here), PLAIN("a/x", "")), NULL),
                    "a is a link");
    ASSERT_CONTAINS(refusal(PACK(SPECIAL("a", SYMTYPE, here), SPECIAL("a/x", SYMTYPE, "s")), NULL),
                    "a is a link");
    ASSERT_CONTAINS(refusal(PACK(SPECIAL("1.in", FIFOTYPE, "")), NULL),
                    "is no file, folder or link");
    ck_assert(!path_exists(outside));
}

TEST(a_stated_size_past_the_cap_is_refused_before_it_is_read)
{
    const char *path = PACK({.name = "1.in", .text = "", .stated_bytes = UNPACK_MAX_BYTES + 1});
    ASSERT_CONTAINS(refusal(path, NULL), "sum.tar: unpacks to more than the limit of 2 GiB");
}

TEST(a_fault_inside_is_named_by_the_archive)
{
    ASSERT_CONTAINS(refusal(PACK(PLAIN("p/problem.yaml", "compare: x")), NULL),
                    "sum.tar/p/problem.yaml:1:");
    ck_assert(str_starts_with(refusal("sum.tar", NULL), "sum.tar/"));
    ASSERT_CONTAINS(refusal(test_write("a.zip", "PK, but no more"), NULL),
                    "a.zip: cannot unpack it");
}

TEST(a_warning_is_named_by_the_archive_even_on_failure)
{
    load(
        PACK(PLAIN("p/problem.yaml", "name: a\nodd: 1"), PLAIN("p/1.in", ""), PLAIN("p/2.ans", "")),
        NULL);
    ASSERT_WARNED("sum.tar/p/problem.yaml", 2, "the key `odd` is unknown");
    ck_assert_uint_eq(said.count, 2);
    ck_assert(str_starts_with(said.items[1].text, "sum.tar/p/2.ans looks like an answer"));
    refusal(PACK(PLAIN("p/problem.yaml", "compare: x\nodd: 1")), NULL);
    ASSERT_WARNED("sum.tar/p/problem.yaml", 2, "the key `odd` is unknown");
}

TEST(random_entries_unpack_inside_or_not_at_all)
{
    static const char *const names[] = {"a", "b", "a/a", "a/b", "b/a", "a/b/a"};
    static const char *const targets[] = {".", "..", "a", "b", "../a", "a/..", "../..", "b/../.."};
    static const char types[] = {AREGTYPE, DIRTYPE, SYMTYPE, SYMTYPE, LNKTYPE};
    for (uint64_t seed = 1; seed <= 300; seed++) {
        uint64_t state = seed;
        struct entry entries[5] = {0};
        for (uint64_t i = 1 + random_below(&state, 4); i-- > 0;) {
            entries[i].name = names[random_below(&state, COUNT_OF(names))];
            entries[i].text = targets[random_below(&state, COUNT_OF(targets))];
            entries[i].type = types[random_below(&state, COUNT_OF(types))];
        }
        struct error error;
        const char *folder = unpack(test_arena, pack(entries), &error);
        for (size_t i = 0; folder && i < COUNT_OF(names); i++)
            ck_assert_msg(
                path_below(path_real(test_arena, path_join(test_arena, folder, names[i])), folder),
                "seed %d", (int)seed);
        ck_assert_msg(!path_exists(path_join(test_arena, scratch_root(), "a")), "seed %d",
                      (int)seed);
    }
}
