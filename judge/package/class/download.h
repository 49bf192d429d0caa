/* Turns a download of Moodle or Canvas into a folder for each student. The download is only read.
 */
#pragma once

#include "model/report.h"

/* What one archive of a student's may unpack to. */
#define DOWNLOAD_INNER_MAX_BYTES (256 * MIB)

struct download_student {
    const char *name; /* namesakes have their ID added */
    struct hand_in hand_in;
    const char *folder; /* a temporary one, with the files under the student's own names for them */
    const char *fault;  /* why some of them are not there, or NULL */
};

struct download {
    LIST(struct download_student) students;
    struct strings others; /* the entries that neither system named */
};

/* Finds no students unless the folder's entries are named as one of the systems does. A file that
 * is named for one of the problems keeps its name, though lab-1.c looks like a second lab.c. */
bool download_read(struct arena *arena, const char *folder, struct strings problem_names,
                   struct download *download, struct error *error);

/* Copies a student's files into a folder, but for clutter and links. */
bool download_copy(const char *from, const char *to, struct error *error);

/* Unpacks each archive in a temporary folder, and those in that, to where it lay. Returns why one
 * could not be unpacked, or NULL. */
const char *download_unpack_inner(struct arena *arena, const char *folder);
