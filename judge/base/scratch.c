/* Makes the scratch folder, and folders inside it. */
#include "base/scratch.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

static struct scratch scratch = {.error = {"no temporary folder was made at start-up"}};

const struct scratch *scratch_create(void)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent) parent = "/tmp";
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/judge-XXXXXX", parent);
    if (mkdtemp(pattern) && realpath(pattern, scratch.root)) return &scratch;
    error_set_errno(&scratch.error, "%s: cannot make a temporary folder there", parent);
    error_set(&scratch.error, "%s; set TMPDIR to a folder with room", scratch.error.message);
    scratch.root[0] = '\0';
    return &scratch;
}

void scratch_adopt(const struct scratch *made)
{
    scratch = *made;
}

bool scratch_exists(struct error *error)
{
    if (scratch.root[0]) return true;
    *error = scratch.error;
    return false;
}

const char *scratch_root(void)
{
    return scratch.root[0] ? scratch.root : NULL;
}

const char *scratch_folder(struct arena *arena, const char *purpose, struct error *error)
{
    static atomic_uint made;
    if (!scratch_exists(error)) return NULL;
    const char *folder = str_format(arena, "%s/%s-%u", scratch.root, purpose, made++);
    if (mkdir(folder, 0700) == 0) return folder;
    error_set_errno(error, "%s: cannot make a temporary folder (TMPDIR chooses where)", folder);
    return NULL;
}

bool scratch_is_full(void)
{
    enum { ROOM_BYTES = 256 * 1024 };
    struct statvfs disk;
    return statvfs(scratch.root, &disk) == 0 && disk.f_blocks &&
           disk.f_bavail * disk.f_frsize < ROOM_BYTES;
}
