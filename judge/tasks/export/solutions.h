/* The problem's own solutions, and what is expected of each in terms that every target has. */
#pragma once

#include "tasks/export/portable.h"

enum {
    SET_AC = VERDICT_BIT(VERDICT_AC),
    SET_WA = VERDICT_BIT(VERDICT_WA),
    SET_TLE = VERDICT_BIT(VERDICT_TLE),
    SET_MLE = VERDICT_BIT(VERDICT_MLE),
    SET_OLE = VERDICT_BIT(VERDICT_OLE),
    SET_RE = VERDICT_BIT(VERDICT_RE),
    SET_CRASHES = SET_MLE | SET_OLE | SET_RE, /* which ICPC does not tell apart */
    SET_FAILURES = SET_WA | SET_TLE | SET_CRASHES,
};

struct exported_solution {
    const struct solution *original;
    const struct run *run; /* on the problem itself */
    struct portable program;
    const char *file_name; /* that it would like */
    bool is_reference;

    unsigned verdicts; /* that its first failure, or its pass, may have; 0 if nothing is expected */
    struct score min_score, max_score;
    bool has_details; /* more is expected than those say */
};

struct exported_solutions {
    struct exported_solution *items;
    size_t count, capacity;
};

/* Those that can be judged on the target, the reference first. Tags in their comments that another
 * format would obey are disarmed. */
bool solutions_list(struct draft *draft, struct exported_solutions *solutions);

/* Whether that expectation of the solution speaks of the case. */
bool solutions_covers(const struct solution *solution, const struct expectation *expectation,
                      const char *case_name);

/* Adds a comment at the end of its main file. */
void solutions_add_comment(struct draft *draft, struct exported_solution *solution,
                           const char *comment);

/* Adds it to that folder, as a file or a folder of its own. Returns its name in the package. */
const char *solutions_add(struct draft *draft, const struct exported_solution *solution,
                          const char *folder);

/* Names it as lost unless it is one file. */
bool solutions_is_one_file(struct draft *draft, const struct exported_solution *solution);

/* Names the loss of what is expected of its groups, cases and, unless they are kept, its score. */
void solutions_lose_details(struct draft *draft, const struct exported_solution *solution,
                            bool keeps_score);
