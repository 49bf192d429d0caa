/* What the first bytes of a program say about it. */
#pragma once

#include "base/text.h"

#include <stdint.h>

struct executable {
    bool is_elf;
    int64_t static_bytes;        /* of the segments that are mapped before it starts */
    bool reserves_address_space; /* it was built by Go, or with AddressSanitizer */
    struct strings interpreter;  /* the words of a #! line, without `env` */
};

struct executable executable_inspect(struct arena *arena, const char *path);
