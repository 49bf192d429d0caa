/* Keeps the start and the end of a stream of any length. */
#pragma once

#include "base/text.h"

#include <stdint.h>

enum { CAPTURE_HEAD_BYTES = 32 * 1024, CAPTURE_TAIL_BYTES = 8 * 1024 };

struct capture {
    size_t length;
    int64_t total_bytes; /* with those that were dropped */
    bool has_gap;
    char bytes[CAPTURE_HEAD_BYTES + 2 * CAPTURE_TAIL_BYTES];
};

void capture_reset(struct capture *capture);

/* Takes what a non-blocking pipe holds, and copies it to `echo_fd` unless that is -1. Returns
 * false if there was nothing. */
bool capture_read(struct capture *capture, int fd, int echo_fd);

/* Points into the capture. A line "..." marks the gap. */
struct bytes capture_text(struct capture *capture);
