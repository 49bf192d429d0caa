/* What the times of a problem's own solutions say of its time limit. Nothing here runs one. */
#pragma once

#include "model/material.h"

/* A time, and whose it is. */
struct solution_time {
    int64_t cpu_us;
    const char *solution; /* NULL if there is none */
    bool is_cut_short;
    bool is_wrong; /* the newer ICPC format times wrong solutions too */
};

/* Raises `slowest` to the longest time of the run that the limit must allow. */
void bounds_note_slowest(const struct solution *solution, const struct run *run,
                         struct solution_time *slowest);

/* The least limit that leaves that time its margin. */
int64_t bounds_limit_for(const struct timing *timing, int64_t slowest_us);

/* Never past the longest duration. */
int64_t bounds_scale(int64_t us, double factor);
