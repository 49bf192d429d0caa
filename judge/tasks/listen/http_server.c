/* Drives libmicrohttpd, which is loaded on first use, and refuses what a web page could send. */
#include "tasks/listen/http_server.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/library.h"
#include "base/units.h"

#include <errno.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>

/* Ubuntu 20.04 has 0.9.66, where this is still an int. */
#if MHD_VERSION >= 0x00097002
typedef enum MHD_Result http_result;
#else
typedef int http_result;
#endif

enum { MAX_CONNECTIONS = 32, IDLE_SECONDS = 10 };

#define HTTP_FUNCTIONS(X)              \
    X(MHD_start_daemon)                \
    X(MHD_stop_daemon)                 \
    X(MHD_get_fdset2)                  \
    X(MHD_get_timeout)                 \
    X(MHD_run)                         \
    X(MHD_lookup_connection_value)     \
    X(MHD_create_response_from_buffer) \
    X(MHD_add_response_header)         \
    X(MHD_queue_response)              \
    X(MHD_destroy_response)
#define AS_FIELD(function) LIBRARY_FIELD(function);
#define AS_SYMBOL(function) {#function, &http.function},

static struct {
    HTTP_FUNCTIONS(AS_FIELD)
} http;

struct request {
    struct arena arena;
    struct text body;
    bool is_too_large;
};

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return http.MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static http_result reply(struct MHD_Connection *connection, unsigned status, const char *text)
{
    LOCAL_ARENA(arena);
    char *line = str_format(&arena, "%s\n", escape_line(&arena, text));
    if (status != MHD_HTTP_OK) warning("refused a request: %s", escape_line(&arena, text));
    struct MHD_Response *response =
        http.MHD_create_response_from_buffer(strlen(line), line, MHD_RESPMEM_MUST_COPY);
    if (!response) return MHD_NO;
    http.MHD_add_response_header(response, "Content-Type", "text/plain; charset=utf-8");
    http_result queued = http.MHD_queue_response(connection, status, response);
    http.MHD_destroy_response(response);
    return queued;
}

/* A browser names the sender of every POST in Origin, and a page cannot forge that. */
static bool is_from_extension_or_program(const char *origin)
{
    return !origin || str_starts_with(origin, "chrome-extension://") ||
           str_starts_with(origin, "moz-extension://") ||
           str_starts_with(origin, "safari-web-extension://");
}

/* A site can point its own name at loopback, and then reaches us under that name. */
static bool names_loopback(const char *host)
{
    if (!host) return true;
    LOCAL_ARENA(arena);
    size_t length = *host == '[' ? strcspn(host, "]") : strcspn(host, ":");
    const char *name = str_copy_bytes(&arena, host, length);
    return strings_contain(STRINGS("localhost", "127.0.0.1", "[::1"), name);
}

static http_result refuse_size(const struct http_server *server, struct MHD_Connection *connection)
{
    struct error error;
    error_set(&error, "it is larger than %s", show_size(server->max_body_bytes).text);
    return reply(connection, 413, error.message); /* whose name varies with the library's age */
}

/* Replies at once if the headers are reason enough to refuse. */
static http_result check_headers(const struct http_server *server,
                                 struct MHD_Connection *connection, const char *method)
{
    const char *type = header(connection, "Content-Type");
    const char *length = header(connection, "Content-Length");
    if (!is_from_extension_or_program(header(connection, "Origin")) ||
        !names_loopback(header(connection, "Host")))
        return reply(connection, MHD_HTTP_FORBIDDEN, "it comes from a web page");
    if (!str_equal(method, "POST"))
        return reply(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "it is not a POST");
    if (!type || !str_starts_with(type, "application/json"))
        return reply(connection, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE,
                     "its Content-Type is not application/json");
    if (length && strtoll(length, NULL, 10) > server->max_body_bytes)
        return refuse_size(server, connection);
    return MHD_YES;
}

static http_result finish(const struct http_server *server, struct MHD_Connection *connection,
                          const struct request *request)
{
    if (request->is_too_large) return refuse_size(server, connection);
    struct error error;
    struct bytes body = {text_string(&request->body), request->body.length};
    enum delivery delivery = server->deliver(body, server->context, &error);
    if (delivery == DELIVERY_TAKEN) return reply(connection, MHD_HTTP_OK, "received");
    bool is_malformed = delivery == DELIVERY_MALFORMED;
    return reply(connection, is_malformed ? MHD_HTTP_BAD_REQUEST : MHD_HTTP_INTERNAL_SERVER_ERROR,
                 error.message);
}

/* Called for the headers, for each piece of the body, and once more at its end. */
static http_result on_request(void *context, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *piece,
                              size_t *piece_length, void **state)
{
    (void)url, (void)version;
    struct http_server *server = context;
    struct request *request = *state;
    if (!request) {
        request = calloc(1, sizeof *request);
        if (!request) return MHD_NO;
        *state = request;
        request->body.arena = &request->arena;
        server->open_requests++;
        return check_headers(server, connection, method);
    }
    if (!*piece_length) return finish(server, connection, request);
    request->is_too_large |= request->body.length + *piece_length > (size_t)server->max_body_bytes;
    if (!request->is_too_large) text_add_bytes(&request->body, piece, *piece_length);
    *piece_length = 0;
    return MHD_YES;
}

static void on_request_end(void *context, struct MHD_Connection *connection, void **state,
                           enum MHD_RequestTerminationCode cause)
{
    (void)connection, (void)cause;
    struct request *request = *state;
    if (!request) return;
    ((struct http_server *)context)->open_requests--;
    arena_release(&request->arena);
    free(request);
    *state = NULL;
}

/* Returns -1 on failure. Replaces a port of 0 by the one that was given. */
static int open_socket(int family, int *port)
{
    struct sockaddr_in v4 = {.sin_family = AF_INET,
                             .sin_port = htons((uint16_t)*port),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct sockaddr_in6 v6 = {
        .sin6_family = AF_INET6, .sin6_port = v4.sin_port, .sin6_addr = in6addr_loopback};
    struct sockaddr *address = family == AF_INET ? (struct sockaddr *)&v4 : (struct sockaddr *)&v6;
    socklen_t length = family == AF_INET ? sizeof v4 : sizeof v6;

    int fd = socket(family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd < 0 || setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(fd, address, length) != 0 || listen(fd, SOMAXCONN) != 0 ||
        getsockname(fd, address, &length) != 0)
        fd_close(&fd);
    *port = ntohs(v4.sin_port);
    return fd;
}

/* The server takes the socket over. */
static bool start_daemon(struct http_server *server, int *fd, struct error *error)
{
    struct MHD_Daemon *daemon = http.MHD_start_daemon(
        MHD_NO_FLAG, 0, NULL, NULL, on_request, server, MHD_OPTION_LISTEN_SOCKET, *fd,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, server, MHD_OPTION_CONNECTION_LIMIT,
        MAX_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS, MHD_OPTION_END);
    if (!daemon) return FAIL(error, "libmicrohttpd could not start its server");
    server->daemons[server->daemon_count++] = daemon;
    *fd = -1;
    return true;
}

bool http_server_open(struct http_server *server, int port, struct error *error)
{
    static const struct library_symbol symbols[] = {HTTP_FUNCTIONS(AS_SYMBOL)};
    if (!library_load("libmicrohttpd.so.12", "libmicrohttpd", symbols, COUNT_OF(symbols), error))
        return false;
    LOCAL_FD int v4 = open_socket(AF_INET, &port);
    if (v4 < 0) return FAIL_ERRNO(error, "cannot listen on 127.0.0.1:%d", port);
    /* If another program has ::1, the browser's `localhost` may well mean that one. */
    LOCAL_FD int v6 = open_socket(AF_INET6, &port);
    if (v6 < 0 && errno == EADDRINUSE) return FAIL_ERRNO(error, "cannot listen on [::1]:%d", port);
    server->port = port;
    return start_daemon(server, &v4, error) && (v6 < 0 || start_daemon(server, &v6, error));
}

void http_server_serve(struct http_server *server)
{
    fd_set reading = {0}, writing = {0}, failing = {0};
    MHD_UNSIGNED_LONG_LONG wait_ms = 999, due_ms;
    int last_fd = -1;
    for (size_t i = 0; i < server->daemon_count; i++) {
        http.MHD_get_fdset2(server->daemons[i], &reading, &writing, &failing, &last_fd, FD_SETSIZE);
        if (http.MHD_get_timeout(server->daemons[i], &due_ms) == MHD_YES && due_ms < wait_ms)
            wait_ms = due_ms;
    }
    struct timeval wait = {.tv_usec = (suseconds_t)wait_ms * 1000};
    select(last_fd + 1, &reading, &writing, &failing, &wait);
    for (size_t i = 0; i < server->daemon_count; i++) http.MHD_run(server->daemons[i]);
}

void http_server_close(struct http_server *server)
{
    while (server->open_requests) http_server_serve(server);
    while (server->daemon_count) http.MHD_stop_daemon(server->daemons[--server->daemon_count]);
}
