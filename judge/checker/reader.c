/* Loads blocks of a file, and finds runs, items and lines in it. */
#include "checker/reader.h"

#include "base/file.h"
#include "base/units.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void reader_open(struct reader *reader, int fd)
{
    struct stat status;
    memset(reader, 0, offsetof(struct reader, block));
    reader->fd = fd;
    if (fstat(fd, &status) != 0)
        reader->failure = errno;
    else if (!S_ISREG(status.st_mode))
        reader->failure = S_ISDIR(status.st_mode) ? EISDIR : ESPIPE;
    else
        reader->size = status.st_size;
}

void reader_skip_bom(struct reader *reader)
{
    struct bytes start = reader_window(reader, 0);
    reader->origin = (int64_t)(start.length - bytes_skip_bom(start).length);
    reader->size -= reader->origin;
    if (reader->origin) reader->block_length = 0;
}

void reader_cut(struct reader *reader, int64_t size)
{
    reader->size = size;
    reader->block_length = larger(0, smaller(reader->block_length, size - reader->block_start));
}

static void load_block(struct reader *reader, int64_t start)
{
    int64_t wanted = smaller(READER_BLOCK_BYTES, reader->size - start), done = 0;
    while (done < wanted && !reader->failure) {
        ssize_t got = pread(reader->fd, reader->block + done, (size_t)(wanted - done),
                            reader->origin + start + done);
        if (got > 0)
            done += got;
        else if (!got || errno != EINTR)
            reader->failure = got ? errno : ENODATA;
    }
    reader->block_start = start;
    reader->block_length = reader->failure ? 0 : done;
}

struct bytes reader_window(struct reader *reader, int64_t offset)
{
    if (offset < 0 || offset >= reader->size) return (struct bytes){"", 0};
    int64_t index = offset % READER_BLOCK_BYTES;
    if (offset - index != reader->block_start || !reader->block_length)
        load_block(reader, offset - index);
    return (struct bytes){reader->block + index, (size_t)larger(0, reader->block_length - index)};
}

int64_t reader_run_end(struct reader *reader, int64_t offset, byte_set set)
{
    while (byte_in(reader_byte(reader, offset), set)) offset++;
    return offset;
}

int64_t reader_run_start(struct reader *reader, int64_t offset, byte_set set)
{
    while (byte_in(reader_byte(reader, offset - 1), set)) offset--;
    return offset;
}

static bool is_in_item(int byte, byte_set separators)
{
    return byte != EOF && !byte_in(byte, separators);
}

int64_t reader_item_end(struct reader *reader, int64_t offset, byte_set separators)
{
    while (is_in_item(reader_byte(reader, offset), separators)) offset++;
    return offset;
}

int64_t reader_item_start(struct reader *reader, int64_t offset, byte_set separators)
{
    while (is_in_item(reader_byte(reader, offset - 1), separators)) offset--;
    return offset;
}

/* A loop of a fixed length is one that compilers vectorise at -O2. */
static int64_t count_newlines(const char *data, int64_t length)
{
    enum { STRETCH = 128 };
    int64_t count = 0;
    for (; length >= STRETCH; data += STRETCH, length -= STRETCH) {
        uint8_t in_stretch = 0;
        for (int i = 0; i < STRETCH; i++) in_stretch = (uint8_t)(in_stretch + (data[i] == '\n'));
        count += in_stretch;
    }
    while (length--) count += *data++ == '\n';
    return count;
}

int64_t reader_line_number(struct reader *reader, int64_t offset)
{
    int64_t number = 1;
    for (int64_t at = 0, length = 1; at < offset && length; at += length) {
        struct bytes window = reader_window(reader, at);
        length = smaller((int64_t)window.length, offset - at);
        number += count_newlines(window.data, length);
    }
    return number;
}

struct bytes reader_copy(struct arena *arena, struct reader *reader, int64_t start, int64_t end)
{
    size_t length = (size_t)larger(0, end - start);
    char *copy = NEW_ARRAY(arena, char, length + 1);
    for (size_t i = 0; i < length; i++) copy[i] = (char)reader_byte(reader, start++);
    return (struct bytes){copy, length};
}
