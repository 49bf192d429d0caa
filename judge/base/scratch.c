/* Makes the scratch folder, and folders inside it. */
#include "base/scratch.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

static char root[PATH_MAX];
static struct error creation_error = {"no temporary folder was made at start-up"};

void scratch_create(void)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent) parent = "/tmp";
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/judge-XXXXXX", parent);
    if (mkdtemp(pattern) && realpath(pattern, root)) return;
    error_set_errno(&creation_error, "%s: cannot make a temporary folder there", parent);
    error_set(&creation_error, "%s; set TMPDIR to a folder with room", creation_error.message);
    root[0] = '\0';
}

bool scratch_exists(struct error *error)
{
    if (root[0]) return true;
    *error = creation_error;
    return false;
}

const char *scratch_root(void)
{
    return root[0] ? root : NULL;
}

const char *scratch_folder(struct arena *arena, const char *purpose, struct error *error)
{
    static atomic_uint made;
    if (!scratch_exists(error)) return NULL;
    const char *folder = str_format(arena, "%s/%s-%u", root, purpose, made++);
    if (mkdir(folder, 0700) == 0) return folder;
    error_set_errno(error, "%s: cannot make a temporary folder (TMPDIR chooses where)", folder);
    return NULL;
}

bool scratch_is_full(void)
{
    enum { ROOM_BYTES = 256 * 1024 };
    struct statvfs disk;
    return statvfs(root, &disk) == 0 && disk.f_blocks && disk.f_bavail * disk.f_frsize < ROOM_BYTES;
}
