/* Finds equal cases by sorting their fingerprints. */
#include "cases/duplicates.h"

#include "base/hash.h"
#include "engine/fingerprint.h"

#include <sys/stat.h>

struct hashed_case {
    uint64_t hash;
    size_t index;
};

struct hashed_cases {
    struct hashed_case *items;
    size_t count, capacity;
};

static int compare_hashed(const void *a, const void *b)
{
    const struct hashed_case *x = a, *y = b;
    if (x->hash != y->hash) return x->hash < y->hash ? -1 : 1;
    return (x->index > y->index) - (x->index < y->index);
}

static struct stat status_of(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 ? status : (struct stat){.st_size = -1};
}

/* With the sizes of its files in place of their contents. */
static uint64_t hash_outline(const struct test_case *test_case)
{
    int64_t sizes[] = {status_of(test_case->input_path).st_size,
                       status_of(test_case->answer_path).st_size};
    uint64_t hash = hash_bytes(0, sizes, sizeof sizes);
    fingerprint_case_settings(&hash, test_case);
    return hash;
}

static bool is_tied(struct hashed_cases sorted, size_t i)
{
    uint64_t hash = sorted.items[i].hash;
    if (i > 0 && sorted.items[i - 1].hash == hash) return true;
    return i + 1 < sorted.count && sorted.items[i + 1].hash == hash;
}

/* Only the files of cases whose outlines tie are read. */
bool duplicates_mark(struct test_cases *cases, struct error *error)
{
    LOCAL_ARENA(arena);
    struct hashed_cases outlines = {0}, wholes = {0};
    for (size_t i = 0; i < cases->count; i++) {
        cases->items[i].same_as = 0;
        LIST_PUSH(&arena, &outlines, (struct hashed_case){hash_outline(&cases->items[i]), i});
    }
    LIST_SORT(&outlines, compare_hashed);

    for (size_t i = 0; i < outlines.count; i++) {
        if (!is_tied(outlines, i)) continue;
        struct hashed_case whole = outlines.items[i];
        if (!fingerprint_case(&whole.hash, &cases->items[whole.index], error)) return false;
        LIST_PUSH(&arena, &wholes, whole);
    }
    LIST_SORT(&wholes, compare_hashed);

    for (size_t i = 0, first = 0; i < wholes.count; i++) {
        if (wholes.items[i].hash != wholes.items[first].hash) first = i;
        if (is_tied(wholes, i))
            cases->items[wholes.items[i].index].same_as = wholes.items[first].index + 1;
    }
    return true;
}

/* The store keeps equal cases in one file, which is no link of the setter's. */
static bool is_link_to(const struct test_case *test_case, const struct test_case *first)
{
    struct stat own = status_of(test_case->input_path), other = status_of(first->input_path);
    return !test_case->origin && own.st_ino == other.st_ino && own.st_dev == other.st_dev;
}

struct strings duplicates_describe(struct arena *arena, struct test_cases cases)
{
    struct strings lines = {0};
    LIST_EACH (test_case, cases) {
        if (!test_case->same_as || test_case->is_included) continue;
        const struct test_case *first = &cases.items[test_case->same_as - 1];
        if (first == test_case || is_link_to(test_case, first)) continue;
        strings_push(arena, &lines,
                     str_format(arena, "%s repeats %s", test_case->name, first->name));
    }
    return lines;
}
