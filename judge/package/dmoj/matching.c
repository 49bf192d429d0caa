/* Finds the cases and batches of an archive by their names, as DMOJ's default patterns do. */
#include "package/dmoj/dmoj.h"

#include "base/folder.h"
#include "package/common/settings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* x.2.1.in is case 1 of batch 2; x.2.in is a case of its own, in the second place. */
struct match {
    const char *name, *role; /* "in" or "out" */
    long long place, number;
    bool is_batched;
};

struct matches {
    struct match *items;
    size_t count, capacity;
};

/* The start of the last run of digits before `end`, or NULL. */
static const char *last_number(const char *start, const char *end)
{
    while (end > start && !isdigit((unsigned char)end[-1])) end--;
    if (end == start) return NULL;
    while (end > start && isdigit((unsigned char)end[-1])) end--;
    return end;
}

static void add_match(struct arena *arena, const char *name, const char *role,
                      struct matches *matches)
{
    bool has_role = strncasecmp(name, role, strlen(role)) == 0 ||
                    strcasestr(name, str_format(arena, ".%s", role));
    const char *number = last_number(name, name + strlen(name));
    if (!has_role || !number || strchr(number, ' ')) return;
    const char *batch = last_number(name, number);
    bool is_in_word =
        batch && batch > name && (isalpha((unsigned char)batch[-1]) || batch[-1] == '_');
    bool is_batched = batch && !is_in_word && !strchr(batch, ' ');
    LIST_PUSH(arena, matches,
              (struct match){name, role, strtoll(is_batched ? batch : number, NULL, 10),
                             strtoll(number, NULL, 10), is_batched});
}

static int compare_matches(const void *a, const void *b)
{
    const struct match *x = a, *y = b;
    if (x->place != y->place) return x->place < y->place ? -1 : 1;
    if (x->number != y->number) return x->number < y->number ? -1 : 1;
    return strcmp(x->role, y->role);
}

/* The pointer lasts until the parent gets another child. */
static struct node *add_child(struct arena *arena, struct node *parent, enum node_kind kind,
                              const char *key)
{
    LIST_PUSH(arena, &parent->children,
              (struct node){kind, key, .file = parent->file, .line = parent->line});
    return &parent->children.items[parent->children.count - 1];
}

/* Adds the matches of one place, from `*next` on, as the files of a case or the cases of a batch.
 */
static bool fill_entry(const struct dmoj *dmoj, struct matches matches, size_t *next,
                       struct node *entry)
{
    const struct match *first = &matches.items[*next];
    struct node *batch =
        first->is_batched ? add_child(dmoj->arena, entry, NODE_LIST, "batched") : NULL;
    struct node *current = entry;
    for (; *next < matches.count && matches.items[*next].place == first->place; ++*next) {
        const struct match *match = &matches.items[*next];
        bool is_rival = match > first && (!compare_matches(match - 1, match) ||
                                          match->is_batched != first->is_batched);
        if (is_rival)
            return NODE_FAIL(dmoj->error, entry,
                             "%s and %s have the same number; list the cases in `test_cases`",
                             match[-1].name, match->name);
        if (batch && (match == first || match[-1].number != match->number))
            current = add_child(dmoj->arena, batch, NODE_MAP, NULL);
        add_child(dmoj->arena, current, NODE_SCALAR, match->role)->text = match->name;
    }
    return true;
}

static bool fill_list(const struct dmoj *dmoj, const struct node *points, struct node *list)
{
    struct strings names;
    struct matches matches = {0};
    if (!folder_list_files(dmoj->arena, dmoj->unpacked, &names, dmoj->error)) return false;
    LIST_EACH (name, names) {
        add_match(dmoj->arena, *name, "in", &matches);
        add_match(dmoj->arena, *name, "out", &matches);
    }
    LIST_SORT(&matches, compare_matches);
    for (size_t next = 0; next < matches.count;) {
        size_t index = list->children.count;
        struct node *entry = add_child(dmoj->arena, list, NODE_MAP, NULL);
        if (!fill_entry(dmoj, matches, &next, entry)) return false;
        if (!points) continue;
        if (index >= points->children.count)
            return NODE_FAIL(dmoj->error, points,
                             "has fewer numbers than the archive has batches and cases");
        struct node own = points->children.items[index];
        own.key = "points";
        LIST_PUSH(dmoj->arena, &entry->children, own);
    }
    return true;
}

static bool can_match(const struct dmoj *dmoj, const struct node *patterns)
{
    const struct node *format = node_get(patterns, "input_format");
    if (!format) format = node_get(patterns, "output_format");
    if (format)
        return NODE_FAIL(dmoj->error, format, "is not supported; list the cases in `test_cases`");
    if (!dmoj->unpacked)
        return NODE_FAIL(dmoj->error, dmoj->root, "needs a list of `test_cases`, or an `archive`");
    return node_is_map(patterns, dmoj->error) &&
           settings_is_list(node_get(patterns, "case_points"), dmoj->error);
}

const struct node *dmoj_match_cases(const struct dmoj *dmoj)
{
    const struct node *patterns = node_get(dmoj->root, "test_cases");
    if (!can_match(dmoj, patterns)) return NULL;
    const struct node *archive = node_get(dmoj->root, "archive");
    struct node *list = NEW(dmoj->arena, struct node);
    *list = (struct node){NODE_LIST, .file = archive->file, .line = archive->line};
    return fill_list(dmoj, node_get(patterns, "case_points"), list) ? list : NULL;
}
