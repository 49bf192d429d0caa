/* BAPCtools' generators/generators.yaml, which describes data/. What data/ holds is used as it is,
 * and the cases that it lacks are made, outside the package.
 *
 *   generators_tree.c   the names of the folders and cases, and what each inherits
 *   generators_rule.c   how one case comes about
 *   generators.c        which cases data/ lacks, and what the rest of the loader asks */
#pragma once

#include "package/icpc/icpc.h"

/* What a rule takes from the folders round it. */
struct inherited {
    const struct node *solution; /* or NULL */
    const char *salt;
    int64_t retries;
};

enum listed_state {
    LISTED_FOLDER,
    LISTED_MISSING, /* and it cannot be made, or it is no case to judge */
    LISTED_HELD,    /* by data/ */
    LISTED_MADE,
};

/* One folder or case. */
struct listed {
    enum listed_state state;
    const char *name;        /* below data/ */
    const char *key;         /* that `include` knows it by; NULL for a case that is included */
    const struct node *rule; /* a command, or a map */
    struct inherited inherited;
    int64_t count;   /* the value of {count} */
    size_t original; /* the index of the case that it includes, plus one; or 0 */

    const struct node *settings; /* not yet tracked; or NULL */
    const char *settings_file;   /* below the package, for a case that has none of those; or NULL */
    const char *input_path, *answer_path, *output_path;
    const struct origin *origin; /* or NULL */
};

struct generators {
    const struct node *root;
    LIST(struct listed) entries; /* an included case follows its original */
    struct source default_solution;
};

/* Fills in the entries, down to their settings. */
bool generators_read_tree(const struct icpc *icpc, struct generators *generators);

/* NULL if there is none. `generators` may be NULL. */
struct listed *generators_find(const struct generators *generators, const char *name);

/* Whether the rule gives an input, and not only what a statement shows. */
bool generators_has_input(const struct icpc *icpc, const struct listed *entry);

/* Sets the paths and the origin of a case that is not included, or says why it cannot be made. */
bool generators_prepare(const struct icpc *icpc, struct generators *generators,
                        struct listed *entry);

/* If the rule takes a seed. */
void generators_offer_to_stress(const struct icpc *icpc, const struct generators *generators,
                                const struct listed *entry);

/* The entry of a case that is made, or NULL. */
const struct listed *generators_made_case(const struct icpc *icpc, const char *name);

/* The settings that the file gives to a folder ("." for data/) or a case, or NULL. */
const struct node *generators_settings(const struct icpc *icpc, const char *name);
