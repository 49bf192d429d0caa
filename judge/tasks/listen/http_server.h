/* An HTTP server on loopback that takes JSON from browser extensions and from local programs, but
 * not from web pages. It runs on the calling thread. */
#pragma once

#include "base/text.h"

#include <stdint.h>

enum delivery { DELIVERY_TAKEN, DELIVERY_MALFORMED, DELIVERY_FAILED };

struct http_server {
    int64_t max_body_bytes;
    enum delivery (*deliver)(struct bytes body, void *context, struct error *error);
    void *context;

    int port; /* filled in */
    struct MHD_Daemon *daemons[2];
    size_t daemon_count, open_requests;
};

/* Listens on 127.0.0.1, and on ::1 where there is one. Port 0 takes any free port. If the port is
 * in use, errno is EADDRINUSE. */
bool http_server_open(struct http_server *server, int port, struct error *error);

/* Serves what arrives within about a second. */
void http_server_serve(struct http_server *server);

/* Lets the requests under way have their replies first. */
void http_server_close(struct http_server *server);
