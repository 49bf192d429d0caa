/* One run of a case in the checked build, with fresh memory filled in a chosen way. */
#pragma once

#include "explain/checked/build.h"
#include "explain/subject.h"
#include "model/explanation.h"

struct fills {
    enum fill stack, heap;
};

struct checked_run {
    bool has_run; /* to an end of its own, within the limits */
    enum verdict verdict;
    uint64_t conduct;    /* a hash of the verdict, the output and the checker's words */
    struct notes causes; /* the faults that the checks found */
    int64_t cpu_us;
};

/* For a solution that ended cleanly. Faults that change no result are left out. */
struct checked_run checked_run(const struct subject *subject, struct fills fills);

/* The same for the build that was judged, to compare with. It has no causes. */
struct checked_run checked_run_plainly(const struct subject *subject);

/* For one that crashed: notes of the kind NOTE_CAUSE. */
struct notes checked_run_crash(const struct subject *subject);

/* Whether the language has a checked build, and the solution was not judged in one already. */
bool checked_run_is_possible(const struct subject *subject);
