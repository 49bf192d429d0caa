/* The names of comparers and protocols. */
#include "model/comparison.h"

#include <stddef.h>

const char *const compare_mode_names[] = {"lines", "tokens", "exact", "unordered", "none", NULL};

const char *const protocol_names[] = {"testlib", "icpc", "lemon", "hustoj", "qduoj", "syzoj",
                                      "cms",     "uoj",  "sinol", "dmoj",   "score", NULL};
