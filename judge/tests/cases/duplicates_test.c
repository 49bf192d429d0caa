/* Equal cases, held against a comparison of every pair. */
#include "cases/duplicates.h"

#include "base/random.h"
#include "tests/test.h"

enum { CASES = 40 };

TEST(a_case_points_to_the_first_that_equals_it)
{
    uint64_t state = 1, kinds[CASES];
    struct problem problem = problem_new(test_arena, "p", ".");
    for (int i = 0; i < CASES; i++) {
        uint64_t kind = kinds[i] = random_below(&state, 32);
        const char *name = str_format(test_arena, "%d", i);
        const char *input = test_write(str_format(test_arena, "%d.in", i), kind & 1 ? "a" : "b");
        const char *answer = test_write(str_format(test_arena, "%d.ans", i), kind & 2 ? "c" : "d");
        struct test_case *added = problem_add_case(test_arena, &problem, name, input, answer);
        added->limits.cpu_us += (int64_t)(kind & 4);
        if (kind & 8) strings_push(test_arena, &added->args, "x");
        if (kind & 16) strings_push(test_arena, &added->checker_args, "x");
        added->points = i;
    }
    struct error error;
    ck_assert(duplicates_mark(&problem.cases, &error));

    size_t repeats = 0;
    for (size_t i = 0; i < CASES; i++) {
        size_t first = CASES, equals = 0;
        for (size_t j = CASES; j-- > 0;)
            if (kinds[j] == kinds[i]) first = j, equals++;
        ck_assert_uint_eq(problem.cases.items[i].same_as, equals > 1 ? first + 1 : 0);
        repeats += first < i;
    }
    ck_assert_uint_eq(duplicates_describe(test_arena, problem.cases).count, repeats);
}
