/* What crosses the sockets between the judge, the fork server and the keepers. Both ends are the
 * same binary, so structs travel as they are. */
#pragma once

#include "process/launch.h"

enum { MESSAGE_MAX_FDS = 3, MESSAGE_MAX_BYTES = 128 * 1024 };

struct message {
    void *data;
    size_t length;
    int fds[MESSAGE_MAX_FDS];
    size_t fd_count;
};

bool message_send(int socket, const struct message *message);

/* `length` gives the room in `data`, and then the length received. False at the socket's end. */
bool message_receive(int socket, struct message *message);
void message_close_fds(struct message *message);

/* A worker sends a packed launch, and may follow it with one byte: a stop_reason. */
struct message message_pack_launch(struct arena *arena, const struct launch *launch);

/* The launch points into the message. */
struct launch message_unpack_launch(struct arena *arena, const struct message *message);

/* The keeper answers each launch with this, followed by the bytes of `outcome.errors`. */
struct reply {
    struct outcome outcome;
    int error_number; /* not 0 if the program could not be started */
    char failed_step[32];
};
