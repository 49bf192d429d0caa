/* Shrinks random inputs of one kind. Each kind has a generator, and a reader that says whether a
 * text is valid and whether it shows the fault. With no validator, the shrinker must try nothing
 * that the reader finds invalid. */
#pragma once

#include "base/random.h"
#include "input/shrink.h"
#include "tests/test.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 8, EXAMPLES = 64, MOST = 256 };

static uint64_t random_state;
static unsigned current_seed;
static const char *unread;
static bool is_valid;

static inline int between(int low, int high)
{
    return low + (int)random_below(&random_state, (uint64_t)high - (uint64_t)low + 1);
}

static inline void shuffle(int *values, int count, int first)
{
    for (int i = 0; i < count; i++) {
        int other = between(0, i);
        values[i] = values[other];
        values[other] = first + i;
    }
}

static inline int read_number(int low, int high)
{
    char *end;
    long value = strtol(unread, &end, 10);
    bool is_good = end != unread && value >= low && value <= high;
    unread = end;
    is_valid &= is_good;
    return is_good ? (int)value : low;
}

static inline const char *read_word(void)
{
    unread += strspn(unread, " \n");
    size_t length = strcspn(unread, " \n");
    unread += length;
    return str_copy_bytes(test_arena, unread - length, length);
}

struct input_kind {
    void (*generate)(struct text *text);
    bool (*shows_fault)(void);
    bool has_validator;
};

static inline bool try_input(const char *input, void *context)
{
    const struct input_kind *kind = context;
    unread = input;
    is_valid = true;
    bool fails = kind->shows_fault();
    is_valid &= !*read_word();
    if (!is_valid && !kind->has_validator)
        ck_abort_msg("seed %u led to an invalid input:\n%.500s", current_seed, input);
    return fails && is_valid;
}

static inline const char *generate(const struct input_kind *kind)
{
    struct text text = {.arena = test_arena};
    kind->generate(&text);
    return text_string(&text);
}

static inline const char *shrunk(struct input_kind kind, unsigned seed)
{
    struct shrink_request request = {NULL,      {0}, kind.has_validator, try_input, &kind,
                                     INT64_MAX, NULL};
    current_seed = seed;
    random_state = seed;
    do request.input = generate(&kind);
    while (!try_input(request.input, &kind));
    for (int i = 0; i < EXAMPLES; i++) strings_push(test_arena, &request.examples, generate(&kind));
    const char *result = shrink(test_arena, &request);
    ck_assert(try_input(result, &kind));
    return result;
}

/* In `wanted`, a ? stands for any one character. */
static inline void expect(void (*generator)(struct text *), bool (*shows_fault)(void),
                          const char *wanted)
{
    for (unsigned seed = 0; seed < 2 * SEEDS; seed++) {
        const char *result = shrunk((struct input_kind){generator, shows_fault, seed % 2}, seed);
        bool matches = strlen(result) == strlen(wanted);
        for (size_t i = 0; matches && wanted[i]; i++)
            matches = wanted[i] == '?' || wanted[i] == result[i];
        ck_assert_msg(matches, "seed %u ended as:\n%.500s", seed, result);
    }
}
