/* Finds a family's files in memory among its descriptors and mappings. */
#include "process/keeper/memory_files.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "process/family.h"
#include "process/guard/private_shm.h"

#include <linux/magic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/sysinfo.h>
#include <sys/sysmacros.h>
#include <unistd.h>

enum file_kind { FILE_NOT_COUNTED, FILE_OPEN, FILE_MAPPED, FILE_ANONYMOUS, FILE_KINDS };

struct memory_file {
    dev_t device;
    ino_t inode;
    enum file_kind kind;
    int64_t bytes;
};

struct census {
    struct arena *arena;
    LIST(struct memory_file) files;
    dev_t shm_device; /* of the private /dev/shm, which is counted as a whole; or 0 */
};

static int64_t machine_shared_bytes(void)
{
    struct sysinfo machine;
    return sysinfo(&machine) == 0 ? (int64_t)machine.sharedram * machine.mem_unit : 0;
}

struct memory_files memory_files_start(void)
{
    return (struct memory_files){.machine_bytes = machine_shared_bytes()};
}

bool memory_files_have_grown(struct memory_files *files, const struct launch *launch)
{
    int64_t bytes = machine_shared_bytes() - larger(fd_size(launch->output_fd), 0);
    files->growth_bytes += larger(bytes - files->machine_bytes, 0);
    files->machine_bytes = bytes;
    return files->growth_bytes - files->examined_bytes >= MIB;
}

/* The first sighting of a file decides its kind. */
static void add_file(struct census *census, struct memory_file file)
{
    LIST_EACH (known, census->files) {
        if (known->device != file.device || known->inode != file.inode) continue;
        if (known->kind == file.kind) known->bytes = larger(known->bytes, file.bytes);
        return;
    }
    LIST_PUSH(census->arena, &census->files, file);
}

static void leave_out_stream(struct census *census, int fd)
{
    struct stat status;
    if (fstat(fd, &status) == 0)
        add_file(census, (struct memory_file){status.st_dev, status.st_ino, FILE_NOT_COUNTED, 0});
}

static void add_open_files(struct census *census, pid_t thread)
{
    enum { BLOCK_BYTES = 512 };
    const char *folder = str_format(census->arena, "/proc/%d/fd", thread);
    struct strings numbers;
    struct error ignored;
    if (!folder_list(census->arena, folder, &numbers, &ignored)) return;
    LIST_EACH (number, numbers) {
        const char *path = path_join(census->arena, folder, *number);
        struct stat status;
        struct statfs disk;
        if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) continue;
        if (status.st_nlink || status.st_dev == census->shm_device) continue;
        if (statfs(path, &disk) != 0 || disk.f_type != TMPFS_MAGIC) continue;
        add_file(census, (struct memory_file){status.st_dev, status.st_ino, FILE_OPEN,
                                              status.st_blocks * BLOCK_BYTES});
    }
}

/* A line is START-END PERMISSIONS OFFSET MAJOR:MINOR INODE NAME, in hexadecimal up to the inode. */
static void add_mapping(struct census *census, char *line)
{
    bool is_anonymous = strstr(line, " /dev/zero (deleted)") || strstr(line, " [anon_shmem:");
    if (!is_anonymous && !strstr(line, " /memfd:")) return;
    char *at = line;
    uint64_t start = strtoull(at, &at, 16);
    uint64_t end = strtoull(at + 1, &at, 16);
    uint64_t offset = strtoull(at + strlen(" rw-s"), &at, 16);
    unsigned major_number = (unsigned)strtoul(at, &at, 16);
    unsigned minor_number = (unsigned)strtoul(at + 1, &at, 16);
    add_file(census, (struct memory_file){
                         .device = makedev(major_number, minor_number),
                         .inode = strtoull(at, NULL, 10),
                         .kind = strstr(line, " /memfd:") ? FILE_MAPPED : FILE_ANONYMOUS,
                         .bytes = (int64_t)((offset + end - start) % (1ULL << 48)),
                     });
}

static void add_mappings(struct census *census, pid_t thread)
{
    FILE *maps = fopen(str_format(census->arena, "/proc/%d/maps", thread), "re");
    if (!maps) return;
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, maps) > 0) add_mapping(census, line);
    free(line);
    fclose(maps);
}

static void count_files(const struct launch *launch, struct pids family, int64_t bytes[FILE_KINDS])
{
    LOCAL_ARENA(arena);
    struct census census = {.arena = &arena};
    struct stat shm;
    if (private_shm_folder() && stat(private_shm_folder(), &shm) == 0)
        census.shm_device = shm.st_dev;
    leave_out_stream(&census, launch->input_fd);
    leave_out_stream(&census, launch->output_fd);
    LIST_EACH (pid, family) add_open_files(&census, family_member_thread(*pid));
    LIST_EACH (pid, family) add_mappings(&census, family_member_thread(*pid));
    LIST_EACH (file, census.files) bytes[file->kind] += file->bytes;
    bytes[FILE_OPEN] += private_shm_bytes();
}

int64_t memory_files_examine(struct memory_files *files, const struct launch *launch,
                             struct pids family, int64_t other_faults)
{
    int64_t bytes[FILE_KINDS] = {0};
    count_files(launch, family, bytes);
    files->examined_bytes = files->growth_bytes;
    files->has_any = bytes[FILE_OPEN] || bytes[FILE_MAPPED] || bytes[FILE_ANONYMOUS];
    if (!files->has_any) return 0;

    int64_t private_bytes = 0, faulted_bytes = other_faults * sysconf(_SC_PAGESIZE);
    LIST_EACH (pid, family) {
        struct proc_file rollup;
        proc_read(&rollup, family_member_thread(*pid), "smaps_rollup");
        int64_t heap_bytes = proc_value(&rollup, "Pss_Anon:");
        private_bytes += heap_bytes + proc_value(&rollup, "Pss_File:");
        faulted_bytes += proc_process_faults(*pid) * sysconf(_SC_PAGESIZE);
        faulted_bytes -= larger(heap_bytes - proc_value(&rollup, "AnonHugePages:"), 0);
    }
    if (other_faults >= 0)
        bytes[FILE_ANONYMOUS] = smaller(bytes[FILE_ANONYMOUS], larger(faulted_bytes, 0));
    int64_t unexplained_bytes = larger(files->growth_bytes - bytes[FILE_OPEN], 0);
    int64_t mapped_bytes = smaller(bytes[FILE_MAPPED] + bytes[FILE_ANONYMOUS], unexplained_bytes);
    return private_bytes + bytes[FILE_OPEN] + mapped_bytes;
}
