/* One walk over a result's fields serves both ways, so that the two cannot drift apart. */
#include "model/result_bytes.h"

#include <string.h>

struct walk {
    struct text packed; /* its arena serves for unpacking too */
    const char *unread; /* or NULL, to pack */
};

static void walk_plain(struct walk *walk, void *field, size_t size)
{
    if (!walk->unread) {
        text_add_bytes(&walk->packed, field, size);
        return;
    }
    memcpy(field, walk->unread, size);
    walk->unread += size;
}

#define WALK(walk, field) walk_plain(walk, &(field), sizeof(field))

static void walk_string(struct walk *walk, const char **string)
{
    size_t size = *string ? strlen(*string) + 1 : 0;
    WALK(walk, size);
    if (!walk->unread) {
        text_add_bytes(&walk->packed, *string, size);
        return;
    }
    *string = size ? walk->unread : NULL;
    walk->unread += size;
}

static void walk_explanation(struct walk *walk, struct explanation *explanation)
{
    struct notes *notes = &explanation->notes;
    walk_string(walk, &explanation->headline);
    WALK(walk, explanation->position);
    WALK(walk, notes->count);
    if (walk->unread) {
        notes->items = NEW_ARRAY(walk->packed.arena, struct note, notes->count);
        notes->capacity = notes->count;
    }
    LIST_EACH (note, *notes) {
        WALK(walk, note->kind);
        walk_string(walk, &note->text);
        walk_string(walk, &note->file);
        WALK(walk, note->line);
        WALK(walk, note->share);
        walk_string(walk, &note->code);
        walk_string(walk, &note->whole);
    }
}

static void walk_result(struct walk *walk, struct result *result)
{
    result->outcome.errors = (struct bytes){0};
    WALK(walk, result->verdict);
    WALK(walk, result->outcome);
    WALK(walk, result->limits);
    walk_explanation(walk, &result->explanation);
    WALK(walk, result->case_hash);
    WALK(walk, result->output_hash);
    walk_string(walk, &result->output);
    WALK(walk, result->checker_points);
    WALK(walk, result->checker_share);
    walk_string(walk, &result->checker_message);
}

struct bytes result_to_bytes(struct arena *arena, const struct result *result)
{
    struct walk walk = {.packed.arena = arena};
    struct result copy = *result;
    walk_result(&walk, &copy);
    return (struct bytes){walk.packed.data, walk.packed.length};
}

struct result result_from_bytes(struct arena *arena, struct bytes bytes)
{
    struct walk walk = {.packed.arena = arena, .unread = bytes.data};
    struct result result = {0};
    walk_result(&walk, &result);
    return result;
}
