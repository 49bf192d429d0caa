/* Whole files. Every descriptor made here closes on exec. */
#pragma once

#include "base/text.h"

#include <stdint.h>
#include <sys/types.h>

/* Closes a descriptor unless it is negative, sets it to -1, and leaves errno as it was. */
void fd_close(int *fd);

/* Marks a descriptor that is closed when it goes out of scope: `LOCAL_FD int fd = ...`. */
#define LOCAL_FD __attribute__((cleanup(fd_close)))

/* -1 on failure. */
int64_t fd_size(int fd);
bool fd_write_all(int fd, const void *data, size_t length);

/* Up to `max_bytes` from `offset`, followed by a NUL; the descriptor's own position stays. */
struct bytes fd_read_at(struct arena *arena, int fd, int64_t offset, size_t max_bytes);

/* Writes the whole of the regular file `from` to `to`. */
bool fd_copy(int from, int to);

/* A file in memory with no name, or -1. */
int fd_from_bytes(struct bytes contents, struct error *error);

/* Opens a regular file for reading, or returns -1. A pipe or device, which could hang, fails. */
int file_open(const char *path, struct error *error);

/* Refuses a file of more than `max_bytes`. The contents are followed by a NUL. */
bool file_read(struct arena *arena, const char *path, int64_t max_bytes, struct bytes *contents,
               struct error *error);

/* The first `max_bytes`, followed by a NUL; empty if the file cannot be read. */
struct bytes file_read_head(struct arena *arena, const char *path, size_t max_bytes);

enum write_mode {
    WRITE_REPLACE, /* a link is followed; a device or pipe, such as /dev/null, is written to */
    WRITE_NEW,     /* fails with errno EEXIST if the path is taken */
};

/* These three are atomic: readers see the old file or the whole new one, after Ctrl-C too.
 * A copy of an executable file is executable. */
bool file_write(const char *path, struct bytes contents, enum write_mode mode, struct error *error);
bool file_write_from(const char *path, int from, enum write_mode mode, struct error *error);
bool file_copy(const char *from, const char *to, enum write_mode mode, struct error *error);

/* Ctrl-C waits for work between these two calls, which nest. */
void file_begin_update(void);
void file_end_update(void);

/* Waits for the updates under way and blocks later ones for good. */
void file_freeze_updates(void);

/* The text without a leading UTF-8 byte order mark. */
struct bytes bytes_skip_bom(struct bytes text);
struct bytes bytes_of(const char *string);

/* A last line counts with or without its newline. */
size_t bytes_count_lines(struct bytes text);
