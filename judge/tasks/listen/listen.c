/* Opens a port, and gives each problem that arrives a folder and a source from the template. */
#include "tasks/listen/listen.h"

#include "base/config.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "lang/bundle/inline.h"
#include "package/companion/folder_pattern.h"
#include "tasks/listen/editor.h"
#include "tasks/listen/http_server.h"

#include <errno.h>

/* The extension sends to all of these. Those of the most used tools come last. */
static const int companion_ports[] = {10043, 10042, 6174, 4244, 1327, 10045, 27121};

static const char default_source[] = "#include <bits/stdc++.h>\n"
                                     "using namespace std;\n"
                                     "\n"
                                     "int main()\n"
                                     "{\n"
                                     "    cin.tie(nullptr)->sync_with_stdio(false);\n"
                                     "}\n";

struct listener {
    const struct listen_task *task;
    struct starter first_starter; /* for when the template can no longer be read */
    struct editor editor;
    int64_t received, expected;
};

static bool read_path(struct arena *arena, const struct node *node, const char **path,
                      struct error *error)
{
    if (*path || !node) return true;
    if (!node_string(node, path, error)) return false;
    *path = config_resolve_path(arena, *path);
    return true;
}

static bool read_pattern(const struct node *node, const char **pattern, struct error *error)
{
    if (*pattern) return folder_pattern_check(*pattern, error);
    *pattern = FOLDER_PATTERN_DEFAULT;
    if (!node_string(node, pattern, error)) return false;
    struct error cause;
    return folder_pattern_check(*pattern, &cause) || NODE_FAIL(error, node, "%s", cause.message);
}

static bool read_configuration(struct arena *arena, struct listen_task *task, struct error *error)
{
    const struct node *section, *template;
    if (!config_section("listen", &section, error) || !node_is_map(section, error)) return false;
    const struct node *unknown = node_unknown_key(section, "port folder pattern editor");
    if (unknown)
        return NODE_FAIL(error, unknown,
                         "is not known; the keys are port, folder, pattern and editor");

    const struct node *port = task->port == ANY_COMPANION_PORT ? node_get(section, "port") : NULL;
    if (!node_integer(port, 0, MAX_PORT, &task->port, error)) return false;
    if (!read_path(arena, node_get(section, "folder"), &task->folder, error)) return false;
    if (!read_pattern(node_get(section, "pattern"), &task->pattern, error)) return false;
    const struct node *editor = task->has_editor ? NULL : node_get(section, "editor");
    if (!node_words(arena, editor, &task->editor, error)) return false;
    if (!config_section("template", &template, error)) return false;
    return read_path(arena, template, &task->template_path, error);
}

static bool read_template(struct arena *arena, const char *template_path, struct starter *starter,
                          struct error *error)
{
    *starter = (struct starter){"main.cpp", bytes_of(default_source)};
    if (!template_path) return true;
    const char *suffix = path_suffix(template_path);
    starter->name = str_equal(suffix, ".java") ? "Main.java" : str_format(arena, "main%s", suffix);
    return file_read(arena, template_path, INLINE_MAX_BYTES, &starter->contents, error);
}

static enum delivery receive(struct bytes body, void *context, struct error *error)
{
    LOCAL_ARENA(arena);
    struct listener *listener = context;
    struct companion_problem problem;
    struct import import;
    if (!companion_parse(&arena, body, &problem, error)) return DELIVERY_MALFORMED;
    /* Read for each problem, since a listener outlives many edits of the template. */
    struct starter starter;
    if (!read_template(&arena, listener->task->template_path, &starter, error))
        starter = listener->first_starter;
    const char *below = folder_pattern_fill(&arena, listener->task->pattern, &problem);
    const char *folder = path_join(&arena, listener->task->folder, below);
    if (!companion_save(&arena, &problem, folder, &starter, &import, error)) return DELIVERY_FAILED;
    listener->task->show(&problem, &import, starter.name);
    editor_open(&listener->editor, import.folder, starter.name);
    listener->received++;
    listener->expected = problem.batch_size;
    return DELIVERY_TAKEN;
}

static bool open_server(struct http_server *server, int64_t port, struct error *error)
{
    const int asked = (int)port;
    const int *ports = port == ANY_COMPANION_PORT ? companion_ports : &asked;
    size_t count = port == ANY_COMPANION_PORT ? COUNT_OF(companion_ports) : 1;
    for (size_t i = 0; i < count; i++) {
        if (http_server_open(server, ports[i], error)) return true;
        if (errno != EADDRINUSE) return false;
    }
    return FAIL(error, "%s; choose another with --port, and add it in the extension's options",
                error->message);
}

bool task_listen(struct arena *arena, struct listen_task task, struct error *error)
{
    if (!read_configuration(arena, &task, error)) return false;
    if (!task.folder) task.folder = ".";
    struct listener listener = {.task = &task, .editor = {arena, task.editor, NULL}, .expected = 1};
    struct http_server server = {
        .max_body_bytes = COMPANION_MAX_BYTES, .deliver = receive, .context = &listener};
    if (!read_template(arena, task.template_path, &listener.first_starter, error)) return false;
    if (!editor_check(&listener.editor, error)) return false;
    if (!open_server(&server, task.port, error)) return false;
    if (!folder_make(task.folder, error)) return false;

    notice("listening on port %d: click Competitive Companion's button on a problem or a contest",
           server.port);
    notice("problems go under %s", path_absolute(arena, task.folder));
    while (!task.ends_after_batch || listener.received < listener.expected)
        http_server_serve(&server);
    http_server_close(&server);
    editor_wait(&listener.editor);
    return true;
}
