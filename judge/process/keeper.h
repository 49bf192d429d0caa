/* A keeper runs one launch after another for its worker; see fork_server.h. */
#pragma once

/* Returns when the worker's end of the socket closes. Every signal must be blocked. */
void keeper_serve(int socket);
