/* Seeded damage to the text of a configuration file. */
#pragma once

#include "base/file.h"
#include "base/random.h"
#include "package/package.h"
#include "tests/test.h"

#include <string.h>

/* The text as a Windows editor would save it. */
static inline const char *as_on_windows(const char *text)
{
    return str_format(test_arena, "\xef\xbb\xbf%s", str_replace(test_arena, text, "\n", "\r\n"));
}

/* Cuts a piece out, and puts a piece from elsewhere in the text, or a troublesome one, there. */
static inline const char *damaged(struct arena *arena, const char *text, uint64_t *state)
{
    static const char *const pieces[] = {"",      "\n", ": ", "[]", "{}",   "~",   "-1",   "0",
                                         "1e999", "\"", "/",  "..", "%s%n", "{,}", "<a/>", "\xff"};
    size_t length = strlen(text), start = random_below(state, length + 1);
    size_t end = start + random_below(state, (uint64_t)smaller(12, (int64_t)(length - start)) + 1);
    const char *piece = random_below(state, 2) ? pieces[random_below(state, COUNT_OF(pieces))]
                                               : text + random_below(state, length + 1);
    return str_format(arena, "%.*s%.*s%s", (int)start, text, (int)random_below(state, 20) + 5,
                      piece, text + end);
}

/* The package in the working folder loads, or fails with a message, however that file is harmed. */
static inline void assert_survives_damage(const char *path, uint64_t rounds)
{
    const char *intact = file_read_head(test_arena, path, (size_t)MIB).data;
    for (uint64_t seed = 1; seed <= rounds; seed++) {
        LOCAL_ARENA(arena);
        uint64_t state = seed;
        struct problem problem;
        struct error error = {""};
        const char *text = damaged(&arena, intact, &state);
        test_write(path, seed % 2 ? text : damaged(&arena, text, &state));
        ck_assert_msg(package_load(&arena, ".", NULL, PACKAGE_WITH_CASES, &problem, &error) ||
                          *error.message,
                      "%s, seed %llu", path, (unsigned long long)seed);
    }
    test_write(path, intact);
}
