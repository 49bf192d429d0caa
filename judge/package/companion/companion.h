/* Problems as the Competitive Companion browser extension sends them. All that is in one comes
 * from a web page, and none of it is trusted. */
#pragma once

#include "base/text.h"
#include "base/units.h"

#define COMPANION_MAX_BYTES (16 * MIB)
enum { COMPANION_MAX_SAMPLES = 1000 };

struct sample {
    struct bytes input, answer;
};

/* Its strings are printable lines, and "" where the page gave none. */
struct companion_problem {
    const char *name, *group, *url;
    const char *input_file, *output_file;
    int64_t time_ms, memory_mib; /* or 0 */
    bool is_interactive;
    LIST(struct sample) samples;
    int64_t batch_size; /* how many problems are sent with it, itself included */
};

bool companion_parse(struct arena *arena, struct bytes json, struct companion_problem *problem,
                     struct error *error);

/* The file that a solution starts from. */
struct starter {
    const char *name;
    struct bytes contents;
};

struct import {
    const char *folder;
    struct strings kept; /* files that were there already, and differ from what was sent */
};

/* Writes the files that are missing from the folder, and changes no other. If another problem has
 * the folder, a number is added to its name. */
bool companion_save(struct arena *arena, const struct companion_problem *problem,
                    const char *folder, const struct starter *starter, struct import *import,
                    struct error *error);
