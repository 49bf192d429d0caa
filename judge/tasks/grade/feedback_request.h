/* Where the results of a class are to go. Zeroed, they go nowhere. */
#pragma once

#include "base/text.h"

struct feedback_request {
    const char *folder;
    bool needs_folder; /* with none named, a new one is made */
    bool may_replace;
    struct strings only; /* if there are any, the other students' files stay as they are */

    const char *gradebook, *column, *gradescope;
    double scale, late_penalty;
    struct strings late_names;
};
