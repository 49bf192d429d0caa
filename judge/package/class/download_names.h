/* What Moodle and Canvas write into the names of the entries of a download.
 *
 *     Moodle   Full Name_ID_assignsubmission_file[_]/...   or   ..._assignsubmission_file_NAME
 *     Canvas   name[_LATE]_USERID_ATTACHMENTID_NAME        or   ..._USERID_text.html */
#pragma once

#include "model/report.h"

struct download_name {
    struct hand_in hand_in;
    const char *student;
    const char *file; /* the name that the student gave it; "" for a folder of the student's */
};

/* Fails if the name is of neither system. */
bool download_name_parse(struct arena *arena, const char *name, struct download_name *parsed);

/* Without what marks a second upload or copy: stack-1.c, stack (2).c, x.tar-1.gz. */
const char *download_name_original(struct arena *arena, const char *name);
