/* Fills in and runs the submit command, or else tries each clipboard, or else keeps the file. */
#include "tasks/bundle/hand_in.h"

#include "base/config.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/store.h"
#include "model/substitution.h"
#include "process/foreground.h"

#include <stdlib.h>
#include <string.h>

static const struct clipboard {
    const char *variable; /* that shows its desktop to be running */
    const char *command;
} clipboards[] = {
    {"WAYLAND_DISPLAY", "wl-copy"},
    {"DISPLAY", "xclip -selection clipboard"},
    {"DISPLAY", "xsel --clipboard --input"},
    {"WSL_DISTRO_NAME", "clip.exe"},
};

bool hand_in_configured_command(struct arena *arena, struct strings *command, struct error *error)
{
    const struct node *node;
    if (!config_section("submit", &node, error)) return false;
    return node_words(arena, node, command, error);
}

static const char *fill_word(struct arena *arena, const char *word, const struct bundle *bundle,
                             const char *url)
{
    const char *home = getenv("HOME");
    const struct substitution fields[] = {
        {"{file}", bundle->path},
        {"{url}", url},
        {"{problem}", bundle->problem.name},
        {"{language}", bundle->language->name},
    };
    const char *filled = substitution_fill(arena, word, fields, COUNT_OF(fields));
    return home && str_starts_with(word, "~/") ? path_join(arena, home, filled + 2) : filled;
}

static bool run_tool(const char *name, struct strings argv, int input_fd, struct error *error)
{
    int status;
    if (!foreground_run(argv, input_fd, &status, error)) return false;
    return status == 0 || FAIL(error, "%s ended with status %d", name, status);
}

static bool run_command(struct arena *arena, struct strings command, const struct bundle *bundle,
                        const char *url, struct error *error)
{
    const char *whole = str_join(arena, command, " ");
    if (!url && strstr(whole, "{url}"))
        return FAIL(error, "the submit command needs {url}, and the problem has no address; give "
                           "--url, or set source_url in problem.yaml");
    struct strings argv = {0};
    LIST_EACH (word, command) strings_push(arena, &argv, fill_word(arena, *word, bundle, url));
    if (!strstr(whole, "{file}")) strings_push(arena, &argv, bundle->path);
    return run_tool("the submit command", argv, -1, error);
}

static bool copy_to_clipboard(struct arena *arena, const struct bundle *bundle)
{
    for (size_t i = 0; i < COUNT_OF(clipboards); i++) {
        struct error error;
        struct strings argv = str_split_words(arena, clipboards[i].command);
        const char *desktop = getenv(clipboards[i].variable);
        if (!desktop || !*desktop || !path_find_program(arena, argv.items[0])) continue;
        LOCAL_FD int input = file_open(bundle->path, &error);
        if (input >= 0 && run_tool(argv.items[0], argv, input, &error)) return true;
        warning("%s", error.message);
    }
    return false;
}

static bool keep_file(struct arena *arena, const struct bundle *bundle, const char **path,
                      struct error *error)
{
    const char *root = store_root(arena);
    if (!root)
        return FAIL(error, "found neither a clipboard nor a home folder; use `judge bundle`");
    const char *folder = path_join(arena, path_join(arena, root, "submit"), bundle->problem.name);
    if (!folder_make(folder, error)) return false;
    *path = path_join(arena, folder, path_name(bundle->path));
    return file_write(*path, bundle->contents, WRITE_REPLACE, error);
}

bool task_hand_in(struct arena *arena, const struct hand_in_task *task, const struct bundle *bundle,
                  struct hand_in_result *result, struct error *error)
{
    const char *url = task->url ? task->url : bundle->problem.url;
    *result = (struct hand_in_result){.way = HANDED_TO_COMMAND, .url = url};
    if (task->command.count) return run_command(arena, task->command, bundle, url, error);
    result->way = copy_to_clipboard(arena, bundle) ? HANDED_TO_CLIPBOARD : HANDED_AS_FILE;
    return result->way == HANDED_TO_CLIPBOARD || keep_file(arena, bundle, &result->path, error);
}
