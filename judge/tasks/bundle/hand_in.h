/* The second half of `judge submit`: gives a bundle to the user's command, or to the clipboard. */
#pragma once

#include "tasks/bundle/bundled.h"

struct hand_in_task {
    struct strings command; /* or none, for the clipboard */
    const char *url;        /* or NULL, for the problem's */
};

enum hand_in_way { HANDED_TO_COMMAND, HANDED_TO_CLIPBOARD, HANDED_AS_FILE };

struct hand_in_result {
    enum hand_in_way way;
    const char *path; /* of that file */
    const char *url;  /* or NULL */
};

/* That of the configuration file, or none. */
bool hand_in_configured_command(struct arena *arena, struct strings *command, struct error *error);

bool task_hand_in(struct arena *arena, const struct hand_in_task *task, const struct bundle *bundle,
                  struct hand_in_result *result, struct error *error);
