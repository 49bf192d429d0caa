/* Mounts a file system in memory over /dev/shm, in a mount namespace. */
#include "process/guard/private_shm.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"

#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/statfs.h>
#include <unistd.h>

static const char folder[] = "/dev/shm";
static bool is_mounted;

static bool is_inside(const char *path)
{
    return path && path_below(path, folder);
}

bool private_shm_suits(const struct launch *launch)
{
    if (is_inside(scratch_root()) || is_inside(launch->folder)) return false;
    LIST_EACH (path, launch->confinement->readable)
        if (is_inside(*path)) return false;
    return true;
}

static bool write_setting(const char *path, const char *text)
{
    LOCAL_FD int fd = open(path, O_WRONLY | O_CLOEXEC);
    return fd >= 0 && fd_write_all(fd, text, strlen(text));
}

static bool map_to_itself(const char *path, unsigned id)
{
    char line[32];
    snprintf(line, sizeof line, "%u %u 1", id, id);
    return write_setting(path, line);
}

/* Root needs no user namespace, and in one could not read the toolchains of other users. */
static bool enter_namespaces(void)
{
    uid_t user = geteuid();
    gid_t group = getegid();
    if (user == 0) return unshare(CLONE_NEWNS) == 0;
    if (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0) return false;
    if (!write_setting("/proc/self/setgroups", "deny")) return false;
    return map_to_itself("/proc/self/uid_map", user) && map_to_itself("/proc/self/gid_map", group);
}

bool private_shm_mount(void)
{
    if (!enter_namespaces()) return false;
    /* Else the new mount would show in the machine's namespace too. */
    if (mount(NULL, "/", NULL, MS_REC | MS_SLAVE, NULL) != 0) return false;
    is_mounted = mount("judge", folder, "tmpfs", MS_NOSUID | MS_NODEV, "nr_inodes=4096") == 0;
    return is_mounted;
}

const char *private_shm_folder(void)
{
    return is_mounted ? folder : NULL;
}

int64_t private_shm_bytes(void)
{
    struct statfs usage;
    if (!is_mounted || statfs(folder, &usage) != 0) return 0;
    return (int64_t)(usage.f_blocks - usage.f_bfree) * usage.f_bsize;
}

void private_shm_empty(void)
{
    struct statfs usage;
    if (!is_mounted || statfs(folder, &usage) != 0) return;
    bool holds_files = usage.f_files - usage.f_ffree > 1;
    if (holds_files) folder_empty(folder);
}
