/* One direction of an interaction, and the transcript that both directions share. */
#pragma once

#include "base/text.h"
#include "base/units.h"

#include <poll.h>
#include <sys/types.h>

enum { TRANSCRIPT_LINES = 10, TRANSCRIPT_WIDTH = 80 };

struct transcript {
    struct transcript_line {
        char mark;
        size_t length;
        char bytes[TRANSCRIPT_WIDTH + 1];
    } lines[TRANSCRIPT_LINES]; /* a ring */
    size_t count;
    size_t turns; /* how often the speaker changed */
    bool is_mid_line;
    int copy_fd; /* gets every line whole, with its mark; or -1 */
};

const char *transcript_text(struct arena *arena, const struct transcript *transcript);

/* How much one side said, and when. */
struct speech_record {
    int64_t bytes;
    int64_t last_us;  /* by clock_now_us, or 0 if it never spoke */
    bool is_mid_line; /* its last byte was no newline */
};

struct relay {
    int speaker_end, listener_end; /* for the two programs */
    int from, to;                  /* ours; the listener sees no end of input while `to` is open */
    ino_t speaker_pipe;
    bool has_ended; /* the speaker closed its end */
    char mark;
    struct speech_record said;
    struct transcript *transcript;
    size_t start, end; /* of what was read and is not yet written */
    char buffer[64 * 1024];
};

bool relay_open(struct relay *relay, char mark, struct transcript *transcript, struct error *error);

/* The two programs share one pipe, and nothing is moved or recorded while the listener lives. */
bool relay_open_direct(struct relay *relay, struct transcript *transcript, struct error *error);

/* From now on, what the speaker says is read and dropped. */
void relay_lose_listener(struct relay *relay);

void relay_close(struct relay *relay);

/* What to poll for before the next relay_pump. */
struct pollfd relay_interest(const struct relay *relay);

/* Moves what can be moved without waiting; returns whether anything did. */
bool relay_pump(struct relay *relay);
