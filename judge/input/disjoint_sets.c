/* Union-find that halves each path that it walks. */
#include "input/disjoint_sets.h"

int32_t *disjoint_sets_new(struct arena *arena, int32_t count)
{
    int32_t *parents = NEW_ARRAY(arena, int32_t, (size_t)count);
    for (int32_t i = 0; i < count; i++) parents[i] = i;
    return parents;
}

int32_t disjoint_sets_find(int32_t *parents, int32_t member)
{
    while (parents[member] != member) {
        int32_t grandparent = parents[parents[member]];
        parents[member] = grandparent;
        member = grandparent;
    }
    return member;
}
