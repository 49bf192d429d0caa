/* Chooses which ranges of which lists to cut, and in what order. */
#include "input/shrink/shrink_lists.h"

#include "base/units.h"
#include "input/shrink/cut.h"

enum {
    LONGEST_RANGE = 1 << 21,
    SHORT_LIST = 24, /* in which any range may start anywhere, as a pair may in all lists */
};

static bool try_cut(struct shrinker *shrinker, int32_t list, int32_t from, int32_t to)
{
    for (enum cut_method method = 0; method < CUT_METHOD_COUNT; method++) {
        if (!shrinker_has_time(shrinker)) break;
        LOCAL_ARENA(arena);
        struct cut cut = {list, from, to, method, shrinker->has_validator};
        struct cells candidate = cells_copy(&arena, &shrinker->input);
        if (!cut_apply(&cut, shrinker->fields, &candidate)) continue;
        if (shrinker_offer(shrinker, &candidate)) return true;
    }
    return false;
}

/* From the end, so that a cut leaves in place all that is still to be tried. */
static void cut_ranges(struct shrinker *shrinker, int32_t list, int32_t length)
{
    int32_t size = cells_list_size(&shrinker->input, list);
    bool starts_anywhere = size <= SHORT_LIST || length == 2;
    int32_t stride = starts_anywhere ? 1 : length;
    int32_t to = size;
    while (to > 0 && shrinker_has_time(shrinker)) {
        int32_t from = (int32_t)larger(to - length, 0);
        bool is_cut = try_cut(shrinker, list, from, to);
        to = is_cut ? from : to - stride;
    }
}

/* Takes turns among the lists, as a query must go before the elements that it needs can. */
void shrink_lists(struct shrinker *shrinker)
{
    for (int32_t length = LONGEST_RANGE; length > 0; length /= 2) {
        int32_t list = 0;
        while (shrinker_has_time(shrinker)) {
            list = cells_next_list(&shrinker->input, list, length);
            if (!list) break;
            cut_ranges(shrinker, list, length);
        }
    }
}
