/* Edits a YAML file as lines of text, and has the parser confirm the result. */
#include "base/syntax/document_edit.h"

#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"
#include "base/syntax/document.h"

#include <string.h>

/* Just past the colon of the line that starts with the key, or NULL. */
static const char *find_key(const char *text, const char *key)
{
    for (const char *line = text; *line;) {
        if (str_starts_with(line, key)) {
            const char *colon = line + strlen(key) + strspn(line + strlen(key), " \t");
            if (*colon == ':') return colon + 1;
        }
        line += strcspn(line, "\r\n");
        line += strspn(line, "\r\n");
    }
    return NULL;
}

static const char *with_change(struct arena *arena, const char *text, struct document_change change)
{
    const char *value = find_key(bytes_skip_bom(bytes_of(text)).data, change.key);
    if (value) {
        const char *rest = value + strcspn(value, "#\r\n");
        while (rest > value && strchr(" \t", rest[-1])) rest--;
        return str_format(arena, "%.*s %s%s", (int)(value - text), text, change.value, rest);
    }
    const char *line_end = strstr(text, "\r\n") ? "\r\n" : "\n";
    bool is_ended = !*text || str_ends_with(text, "\n");
    return str_format(arena, "%s%s%s: %s%s", text, is_ended ? "" : line_end, change.key,
                      change.value, line_end);
}

static bool are_equal(const struct node *a, const struct node *b)
{
    if (!a || !b) return a == b;
    if (a->kind != b->kind || a->children.count != b->children.count) return false;
    if (!str_equal(a->key, b->key) || !str_equal(a->text, b->text)) return false;
    for (size_t i = 0; i < a->children.count; i++)
        if (!are_equal(&a->children.items[i], &b->children.items[i])) return false;
    return true;
}

static bool differs_only_by(struct arena *arena, const struct node *before,
                            const struct node *after, struct document_changes changes)
{
    struct strings changed = {0};
    LIST_EACH (change, changes) {
        const struct node *entry = node_peek(after, change->key);
        if (!entry || !str_equal(entry->text, change->value)) return false;
        strings_push(arena, &changed, change->key);
    }
    if (!before) return true;
    LIST_EACH (entry, before->children) {
        if (strings_contain(changed, entry->key)) continue;
        if (!are_equal(node_peek(before, entry->key), node_peek(after, entry->key))) return false;
    }
    return true;
}

static bool refuse(const char *path, struct document_changes changes, struct error *error)
{
    LOCAL_ARENA(arena);
    struct strings lines = {0};
    LIST_EACH (change, changes)
        strings_push(&arena, &lines, str_format(&arena, "`%s: %s`", change->key, change->value));
    return FAIL(error,
                "%s: is not plain UTF-8 with a key on each line, so it is left as it is; "
                "set %s in it yourself",
                path, str_join(&arena, lines, " and "));
}

bool document_edit(const char *path, const char *new_text, struct document_changes changes,
                   struct error *error)
{
    LOCAL_ARENA(arena);
    struct bytes old = bytes_of(new_text);
    const struct node *before = NULL;
    if (path_exists(path)) {
        before = document_load(&arena, path, error);
        if (!before || !file_read(&arena, path, DOCUMENT_MAX_BYTES, &old, error)) return false;
    }
    if (strlen(old.data) != old.length) return refuse(path, changes, error);
    const char *text = old.data;
    LIST_EACH (change, changes) text = with_change(&arena, text, *change);

    const char *folder = scratch_folder(&arena, "edit", error);
    if (!folder) return false;
    const char *draft = path_join(&arena, folder, "draft.yaml");
    if (!file_write(draft, bytes_of(text), WRITE_NEW, error)) return false;
    const struct node *after = document_load(&arena, draft, error);
    if (!after || !differs_only_by(&arena, before, after, changes))
        return refuse(path, changes, error);
    return file_write(path, bytes_of(text), before ? WRITE_REPLACE : WRITE_NEW, error);
}
