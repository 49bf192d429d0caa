/* Names the levels of feedback, and finds a group's by its name. */
#include "model/feedback.h"

#include "base/text.h"

#include <strings.h>

const char *const feedback_names[] = {"full", "verdict", "none", NULL};

enum feedback feedback_of_name(const char *group)
{
    LOCAL_ARENA(arena);
    struct strings words = str_split(&arena, group, "/_-. 0123456789");
    struct strings closed_names = STRINGS("hidden", "secret", "private");
    LIST_EACH (word, words)
        LIST_EACH (name, closed_names)
            if (strcasecmp(*word, *name) == 0) return FEEDBACK_VERDICT;
    return FEEDBACK_FULL;
}
