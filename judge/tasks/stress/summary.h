/* Words what a search covered, so that a pass claims no more than it showed. */
#pragma once

#include "report/style.h"
#include "tasks/stress/coverage.h"
#include "tasks/stress/findings.h"

struct remark {
    enum style style;
    const char *line;
};

/* Start one with `struct remarks remarks = {.arena = arena};`. */
struct remarks {
    struct arena *arena;
    struct remark *items;
    size_t count, capacity;
};

/* Which description the inputs come from. A guess is shown whole. */
void summary_of_description(struct remarks *remarks, const struct spec *spec);

/* After a search with no failure: by a generator's seeds, and from a description. */
void summary_of_seeds(struct remarks *remarks, const struct stress_programs *programs,
                      const struct search_findings *findings, int64_t first_seed);
void summary_of_stages(struct remarks *remarks, const struct stress_programs *programs,
                       const struct search_findings *findings, const struct coverage *coverage);

/* What to know before believing a failure on an input made from a description. */
void summary_of_failure(struct remarks *remarks, const struct stress_programs *programs,
                        const struct search_findings *findings, const struct coverage *coverage);
