/* Reads a stream into a fixed buffer, and drops its middle. */
#include "process/capture.h"

#include "base/file.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

void capture_reset(struct capture *capture)
{
    capture->length = 0;
    capture->total_bytes = 0;
    capture->has_gap = false;
}

bool capture_read(struct capture *capture, int fd, int echo_fd)
{
    if (capture->length == sizeof capture->bytes) {
        char *tail = capture->bytes + CAPTURE_HEAD_BYTES;
        memcpy(tail, tail + CAPTURE_TAIL_BYTES, CAPTURE_TAIL_BYTES);
        capture->length -= CAPTURE_TAIL_BYTES;
        capture->has_gap = true;
    }
    char *end = capture->bytes + capture->length;
    size_t room = sizeof capture->bytes - capture->length;
    /* A pipe that polls as writable takes this much without blocking. */
    if (echo_fd >= 0 && room > PIPE_BUF) room = PIPE_BUF;
    ssize_t length = read(fd, end, room);
    if (length <= 0) return false;
    if (echo_fd >= 0) fd_write_all(echo_fd, end, (size_t)length);
    capture->length += (size_t)length;
    capture->total_bytes += length;
    return true;
}

struct bytes capture_text(struct capture *capture)
{
    static const char mark[] = {'\n', '.', '.', '.', '\n'};
    if (capture->has_gap) memcpy(capture->bytes + CAPTURE_HEAD_BYTES, mark, sizeof mark);
    return (struct bytes){capture->bytes, capture->length};
}
