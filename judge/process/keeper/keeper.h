/* A keeper runs one launch after another for its worker; see fork_server.h. */
#pragma once

/* What a keeper does to itself, once, for its programs to inherit. None of it can be undone, so a
 * slot has a keeper for each mix that it needs. */
enum keeper_trait {
    KEEPER_FILTERS = 1,     /* seccomp; the others go only with this one */
    KEEPER_PROBES = 2,      /* it leaves seccomp's one listener to memory_probe.h */
    KEEPER_PRIVATE_SHM = 4, /* see private_shm.h */
    KEEPER_KINDS = 8,
};

/* Returns when the worker's end of the socket closes. Every signal must be blocked. `listener` is
 * that of the keeper's own filter, or -1. */
void keeper_serve(int socket, int listener);
