/* Reads the keys and values of problem.conf. */
#include "package/uoj/conf.h"

#include "package/common/settings.h"

enum { MAX_KEYS = 10000 };

static bool add_entry(struct arena *arena, struct problem *problem, struct node *conf,
                      struct node entry, struct error *error)
{
    LIST_EACH (earlier, conf->children) {
        if (!str_equal(earlier->key, entry.key)) continue;
        if (!str_equal(earlier->text, entry.text))
            settings_warn(&problem->diagnostics, earlier,
                          "is ignored, as a later line sets it too");
        *earlier = entry;
        return true;
    }
    if (conf->children.count == MAX_KEYS)
        return NODE_FAIL(error, &entry, "there are more than %d keys", MAX_KEYS);
    LIST_PUSH(arena, &conf->children, entry);
    return true;
}

static bool add_entries(struct arena *arena, struct problem *problem, const struct node *lines,
                        struct node *conf, struct error *error)
{
    LIST_EACH (line, lines->children) {
        struct strings words = str_split(arena, line->text, " \t\r");
        /* UOJ would pair every later key with the wrong word. */
        if (words.count % 2) return NODE_FAIL(error, line, "expected KEY VALUE");
        for (size_t i = 0; i < words.count; i += 2) {
            struct node entry = *line;
            entry.key = words.items[i];
            entry.text = words.items[i + 1];
            if (!add_entry(arena, problem, conf, entry, error)) return false;
        }
    }
    return true;
}

const struct node *uoj_conf_load(struct arena *arena, struct problem *problem, const char *path,
                                 struct error *error)
{
    const struct node *lines = settings_lines(arena, path, error);
    struct node *conf = NEW(arena, struct node);
    *conf = (struct node){NODE_MAP, .file = path, .line = 1};
    if (!lines || !add_entries(arena, problem, lines, conf, error)) return NULL;
    return accounting_track(arena, &problem->documents, conf);
}

const struct node *uoj_conf_own(const struct node *conf, const char *key, int64_t number)
{
    LOCAL_ARENA(arena);
    return node_get(conf, str_format(&arena, "%s_%lld", key, (long long)number));
}

const struct node *uoj_conf_either(const struct node *conf, const char *key, int64_t number)
{
    const struct node *own = uoj_conf_own(conf, key, number), *common = node_get(conf, key);
    return own ? own : common;
}
