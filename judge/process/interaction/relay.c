/* Moves bytes from one pipe to another, and records their last lines. */
#include "process/interaction/relay.h"

#include "base/escape.h"
#include "base/file.h"
#include "process/waiting.h"

#include <fcntl.h>
#include <unistd.h>

static void copy_out(const struct transcript *transcript, char mark, struct bytes said)
{
    LOCAL_ARENA(arena);
    struct text text = {.arena = &arena};
    size_t last = (transcript->count + TRANSCRIPT_LINES - 1) % TRANSCRIPT_LINES;
    bool goes_on = transcript->is_mid_line && transcript->lines[last].mark == mark;
    if (transcript->is_mid_line && !goes_on) text_add(&text, "\n");
    for (size_t i = 0; i < said.length; i++) {
        if (!goes_on) text_add_bytes(&text, (char[]){mark, ' '}, 2);
        text_add_bytes(&text, said.data + i, 1);
        goes_on = said.data[i] != '\n';
    }
    fd_write_all(transcript->copy_fd, text.data, text.length);
}

static void record(struct transcript *transcript, char mark, struct bytes said)
{
    if (transcript->copy_fd >= 0) copy_out(transcript, mark, said);
    for (size_t i = 0; i < said.length; i++) {
        struct transcript_line *line =
            &transcript->lines[(transcript->count + TRANSCRIPT_LINES - 1) % TRANSCRIPT_LINES];
        if (!transcript->is_mid_line || line->mark != mark) {
            transcript->turns += line->mark != mark;
            line = &transcript->lines[transcript->count++ % TRANSCRIPT_LINES];
            line->mark = mark;
            line->length = 0;
        }
        transcript->is_mid_line = said.data[i] != '\n';
        if (transcript->is_mid_line && line->length < sizeof line->bytes)
            line->bytes[line->length++] = said.data[i];
    }
}

const char *transcript_text(struct arena *arena, const struct transcript *transcript)
{
    struct text text = {.arena = arena};
    size_t first = transcript->count > TRANSCRIPT_LINES ? transcript->count - TRANSCRIPT_LINES : 0;
    if (first) text_line(&text, "... %zu earlier line%s", first, plural(first));
    for (size_t i = first; i < transcript->count; i++) {
        const struct transcript_line *line = &transcript->lines[i % TRANSCRIPT_LINES];
        struct bytes said = {line->bytes, line->length};
        text_line(&text, "%c %s", line->mark, escape_excerpt(arena, said, 1, TRANSCRIPT_WIDTH));
    }
    if (transcript->is_mid_line) text_add(&text, "  (no newline yet)");
    return text_string(&text);
}

/* Only our end never blocks; the program's is an ordinary one. */
static bool open_pipe(int ends[2], int our_end)
{
    if (pipe2(ends, O_CLOEXEC) != 0) return false;
    return fcntl(ends[our_end], F_SETFL, O_NONBLOCK) == 0;
}

static void start_empty(struct relay *relay, char mark, struct transcript *transcript)
{
    relay->speaker_pipe = pipe_inode(relay->speaker_end);
    relay->has_ended = false;
    relay->mark = mark;
    relay->said = (struct speech_record){0};
    relay->transcript = transcript;
    relay->start = relay->end = 0;
}

bool relay_open(struct relay *relay, char mark, struct transcript *transcript, struct error *error)
{
    int in[2] = {-1, -1}, out[2] = {-1, -1};
    bool is_open = open_pipe(in, 0) && open_pipe(out, 1);
    relay->speaker_end = in[1];
    relay->from = in[0];
    relay->to = out[1];
    relay->listener_end = out[0];
    start_empty(relay, mark, transcript);
    return is_open || FAIL_ERRNO(error, "cannot make a pipe");
}

bool relay_open_direct(struct relay *relay, struct transcript *transcript, struct error *error)
{
    int ends[2] = {-1, -1};
    bool is_open = pipe2(ends, O_CLOEXEC) == 0;
    relay->speaker_end = ends[1];
    relay->from = -1;
    relay->to = is_open ? fcntl(ends[1], F_DUPFD_CLOEXEC, 0) : -1;
    relay->listener_end = ends[0];
    start_empty(relay, ' ', transcript);
    if (relay->to < 0) return FAIL_ERRNO(error, "cannot make a pipe");
    /* It holds no less than two pipes and our buffer do, so that it clogs no sooner. */
    fcntl(relay->to, F_SETPIPE_SZ, 3 * (int)sizeof relay->buffer);
    return true;
}

void relay_lose_listener(struct relay *relay)
{
    fd_close(&relay->to);
    if (relay->from >= 0) return;
    relay->from = relay->listener_end;
    relay->listener_end = -1;
    fcntl(relay->from, F_SETFL, O_NONBLOCK);
}

void relay_close(struct relay *relay)
{
    fd_close(&relay->speaker_end);
    fd_close(&relay->listener_end);
    fd_close(&relay->from);
    fd_close(&relay->to);
}

static bool has_backlog(const struct relay *relay)
{
    return relay->to >= 0 && relay->start < relay->end;
}

struct pollfd relay_interest(const struct relay *relay)
{
    if (has_backlog(relay)) return (struct pollfd){.fd = relay->to, .events = POLLOUT};
    return (struct pollfd){.fd = relay->has_ended ? -1 : relay->from, .events = POLLIN};
}

static bool read_from_speaker(struct relay *relay)
{
    if (has_backlog(relay) || relay->from < 0) return false;
    ssize_t got = read(relay->from, relay->buffer, sizeof relay->buffer);
    if (got == 0) relay->has_ended = true;
    if (got <= 0) return false;
    relay->start = 0;
    relay->end = (size_t)got;
    relay->said.bytes += got;
    relay->said.last_us = clock_now_us();
    relay->said.is_mid_line = relay->buffer[got - 1] != '\n';
    record(relay->transcript, relay->mark, (struct bytes){relay->buffer, relay->end});
    return true;
}

static bool write_to_listener(struct relay *relay)
{
    if (!has_backlog(relay)) return false;
    ssize_t put = write(relay->to, relay->buffer + relay->start, relay->end - relay->start);
    if (put <= 0) return false;
    relay->start += (size_t)put;
    return true;
}

bool relay_pump(struct relay *relay)
{
    bool has_read = read_from_speaker(relay);
    bool has_written = write_to_listener(relay);
    return has_read || has_written;
}
