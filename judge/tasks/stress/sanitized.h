/* Runs the build with sanitizers on an input that the ordinary build passed. */
#pragma once

#include "tasks/stress/hazard.h"
#include "tasks/stress/slot.h"

struct sanitized_run {
    bool has_ended; /* cleanly or with a hazard; else it shows nothing */
    enum hazard hazard;
    struct notes causes;
};

/* `ordinary` is that pass. It becomes an RE, with its causes, if the hazard is a failure. */
struct sanitized_run sanitized_judge(const struct input_slot *slot, struct worker *worker,
                                     struct arena *arena, struct result *ordinary);
