/* Names the levels of feedback, and finds a group's by its name. */
#include "model/feedback.h"

#include "base/text.h"

#include <strings.h>

const char *const feedback_names[] = {"full", "verdict", "none", NULL};

enum feedback feedback_of_name(const char *group)
{
    LOCAL_ARENA(arena);
    struct strings folders = str_split(&arena, group, "/");
    struct strings closed_names = STRINGS("hidden", "secret", "private");
    LIST_EACH (folder, folders)
        LIST_EACH (name, closed_names)
            if (strcasecmp(*folder, *name) == 0) return FEEDBACK_VERDICT;
    return FEEDBACK_FULL;
}
