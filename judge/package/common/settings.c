/* Reads paths, choices and names from nodes, and warns of what is ignored. */
#include "package/common/settings.h"

#include "base/file.h"
#include "base/path.h"
#include "base/syntax/toml.h"
#include "package/common/listing.h"

#include <string.h>

static const struct node *parse(struct arena *arena, const char *path, struct error *error)
{
    if (str_ends_with(path, ".toml")) return toml_parse_file(arena, path, error);
    return document_load(arena, path, error);
}

const struct node *settings_load(struct arena *arena, struct problem *problem, const char *path,
                                 struct error *error)
{
    return accounting_track(arena, &problem->documents, parse(arena, path, error));
}

struct strings settings_keys(struct arena *arena, const char *path)
{
    struct error ignored;
    struct strings keys = {0};
    const struct node *root = parse(arena, path, &ignored);
    if (!root || root->kind != NODE_MAP) return keys;
    LIST_EACH (entry, root->children) strings_push(arena, &keys, entry->key);
    return keys;
}

bool settings_mention(const char *folder, const char *name, const char *texts)
{
    LOCAL_ARENA(arena);
    const char *path = path_join(&arena, folder, name);
    if (!path_is_file(path)) return false;
    const char *head = bytes_skip_bom(file_read_head(&arena, path, MIB)).data;
    head = str_format(&arena, "\n%s", head);
    return str_contains_any(head, str_split(&arena, texts, " "));
}

const struct node *settings_lines(struct arena *arena, const char *path, struct error *error)
{
    struct bytes text;
    if (!file_read(arena, path, DOCUMENT_MAX_BYTES, &text, error)) return NULL;
    if (strlen(text.data) != text.length) {
        error_set(error, "%s: holds a NUL byte; save it as UTF-8 text", path);
        return NULL;
    }
    struct node *list = NEW(arena, struct node);
    *list = (struct node){NODE_LIST, .file = path, .line = 1};
    char *rest = str_copy(arena, bytes_skip_bom(text).data);
    for (int number = 1; rest; number++) {
        if (number > DOCUMENT_MAX_NODES) {
            error_set(error, "%s: has more than %d lines", path, DOCUMENT_MAX_NODES);
            return NULL;
        }
        const char *line = str_trim(arena, strsep(&rest, "\n"));
        if (!*line) continue;
        LIST_PUSH(arena, &list->children,
                  (struct node){NODE_SCALAR, .text = line, .file = path, .line = number});
    }
    return list;
}

void settings_warn(struct diagnostics *diagnostics, const struct node *node, const char *message)
{
    node_settle(node);
    if (node->key)
        diagnostics_warn(diagnostics, node->file, node->line, "%s: %s", node->key, message);
    else
        diagnostics_warn(diagnostics, node->file, node->line, "%s", message);
}

const char *settings_place(struct arena *arena, const struct node *node)
{
    return str_format(arena, "%s:%d", node->file, node->line);
}

bool settings_is_list(const struct node *node, struct error *error)
{
    if (!node || node->kind == NODE_LIST) return true;
    return NODE_FAIL(error, node, "expected a list");
}

void settings_warn_unknown(struct diagnostics *diagnostics, const struct node *map,
                           const char *known)
{
    if (!map) return;
    struct node rest = *map;
    while (true) {
        const struct node *entry = node_unknown_key(&rest, known);
        if (!entry) return;
        diagnostics_warn(diagnostics, entry->file, entry->line,
                         "the key `%s` is unknown and ignored; known here: %s", entry->key, known);
        node_settle(entry);
        size_t passed = (size_t)(entry - rest.children.items) + 1;
        rest.children.items += passed;
        rest.children.count -= passed;
    }
}

bool settings_choice(const struct node *node, const char *const *choices, int *index,
                     struct error *error)
{
    const char *text;
    if (!node) return true;
    if (!node_string(node, &text, error)) return false;
    LOCAL_ARENA(arena);
    struct strings tried = {0};
    for (*index = 0; choices[*index]; ++*index) {
        if (str_equal(choices[*index], text)) return true;
        strings_push(&arena, &tried, choices[*index]);
    }
    return NODE_FAIL(error, node, "\"%.80s\" is not one of: %s", text,
                     str_join(&arena, tried, ", "));
}

static bool stays_inside(struct arena *arena, const char *path)
{
    return *path && *path != '/' && !strstr(str_format(arena, "/%s/", path), "/../");
}

bool settings_path(struct arena *arena, const struct node *node, const char *folder,
                   const char **path, struct error *error)
{
    const char *name;
    if (!node) return true;
    if (!node_string(node, &name, error)) return false;
    if (!stays_inside(arena, name))
        return NODE_FAIL(error, node, "\"%s\" must be a path below %s", name, folder);
    *path = path_join(arena, folder, name);
    if (path_exists(*path)) return true;
    return NODE_FAIL(error, node, "%s does not exist", *path);
}

bool settings_is_file_name(const char *name)
{
    return name[strspn(name, ".")] && !strchr(name, '/');
}

bool settings_file_name(const struct node *node, const char **name, struct error *error)
{
    if (!node) return true;
    if (!node_string(node, name, error)) return false;
    if (settings_is_file_name(*name)) return true;
    return NODE_FAIL(error, node, "\"%s\" must be a file's name, with no folder", *name);
}

bool settings_file_io(struct arena *arena, const struct node *node, struct problem *problem,
                      struct error *error)
{
    const char *name;
    if (!node) return true;
    if (!settings_file_name(node, &name, error)) return false;
    problem->rules.input_file = str_format(arena, "%s.in", name);
    problem->rules.output_file = str_format(arena, "%s.out", name);
    return true;
}

bool settings_checker(struct arena *arena, const struct node *node, struct problem *problem,
                      struct error *error)
{
    if (!node) return true;
    bool is_bare_name = node->kind == NODE_SCALAR && *node->text && !strpbrk(node->text, "./");
    if (is_bare_name && !folder_has(problem->folder, node->text)) {
        problem->rules.comparison.mode = COMPARE_STANDARD;
        problem->rules.comparison.standard = node->text;
        return true;
    }
    struct source checker = {0};
    if (!settings_path(arena, node, problem->folder, &checker.path, error)) return false;
    LIST_PUSH(arena, &problem->rules.checkers, checker);
    return true;
}
