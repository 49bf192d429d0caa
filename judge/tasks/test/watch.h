/* `--watch`: does a command's work again whenever something that it depended on changes. */
#pragma once

#include "base/text.h"

struct watcher {
    enum exit_status (*once)(struct arena *arena, struct strings operands, struct strings *watched);
    /* On a terminal, gets the keys that are not the watch's own. Returns whether it acted. */
    bool (*on_key)(int key, struct strings operands);
    const char *keys_help;
};

/* Calls `once` with a fresh arena for each round, until Ctrl-C or the key q. `once` pushes
 * into `watched` what the round depended on, after a failure too:
 *
 *   a file    counts when it is saved, replaced, made or removed; it need not exist;
 *   a folder  counts only when a name comes or goes directly in it, so that a report or a log
 *             written there starts no endless rounds. Push the files in it as well, settings aside.
 *
 * The operands count too, and after a fault so does all that the last sound round depended on.
 * Returns the status of the last round, and at once if the first leaves nothing to watch. */
enum exit_status watch(struct arena *arena, const struct watcher *watcher, struct strings operands);
