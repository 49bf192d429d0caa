/* Rows are told apart by 64-bit keys. */
#include "input/spec/distinct.h"

#include "base/hash.h"

struct distinct_rows distinct_rows_new(const struct values *values)
{
    size_t count = values->spec->variables.count;
    return (struct distinct_rows){NEW_ARRAY(values->arena, uint64_t, count),
                                  NEW_ARRAY(values->arena, struct key_table, count)};
}

bool distinct_rows_add(struct distinct_rows *rows, const struct values *values, int variable,
                       struct bytes text)
{
    const struct distinct *distinct = values->spec->variables.items[variable].distinct;
    rows->keys[variable] = text.data ? hash_bytes(0, text.data, text.length) : 0;
    if (!distinct) return true;
    uint64_t key = 0;
    LIST_EACH (member, distinct->variables) {
        const struct slot *slot = &values->slots[*member];
        if (!slot->is_set) return true;
        bool is_kept = slot->is_closed && (size_t)values->position < slot->run.count;
        wide value = is_kept ? slot->run.items[values->position] : slot->value;
        key = key_with(key + rows->keys[*member], value);
    }
    return key_table_add(values->arena, &rows->tables[variable], key);
}
