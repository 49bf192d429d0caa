/* Memory that a family holds in files with no disk behind them: memfd_create, shared mappings and
 * its /dev/shm. Their pages are in nobody's resident size unless they are mapped and touched.
 *
 * An open file tells its size. A mapping does not tell how much of it is in use, so it counts by
 * its length, but for no more than the machine's memory of this kind has grown, nor than the
 * family's page faults can have brought in. */
#pragma once

#include "process/launch.h"
#include "process/proc.h"

struct memory_files {
    int64_t machine_bytes;  /* of this kind, at the last sample, less the program's output */
    int64_t growth_bytes;   /* the sum of its rises */
    int64_t examined_bytes; /* that sum at the last examination */
    bool has_any;
};

struct memory_files memory_files_start(void);

/* Takes a sample, at the cost of two system calls, and says whether to examine the family. */
bool memory_files_have_grown(struct memory_files *files, const struct launch *launch);

/* All the family's memory, these files included; 0 if it has none of them. `other_faults` are those
 * of processes that have left the family, or -1 if they are not known. */
int64_t memory_files_examine(struct memory_files *files, const struct launch *launch,
                             struct pids family, int64_t other_faults);
