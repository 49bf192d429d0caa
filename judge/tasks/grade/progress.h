/* The runs that a call has finished, kept in the store until the whole class is graded. */
#pragma once

#include "base/store.h"
#include "model/report.h"

struct progress {
    struct store store;
    struct strings paths; /* that this call read or wrote */
    size_t resumed;
};

/* Where the store cannot be used, nothing is kept. */
struct progress progress_open(struct arena *arena);

/* A key of 0 is never kept. */
bool progress_find(struct progress *progress, uint64_t key, struct run *run);
void progress_keep(struct progress *progress, uint64_t key, const struct run *run);

/* So that the next call measures afresh. */
void progress_forget(const struct progress *progress);
