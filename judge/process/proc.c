/* Reads and parses the files of /proc. */
#include "process/proc.h"

#include "base/file.h"
#include "base/units.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The numbers of fields in proc(5). */
enum {
    STAT_PARENT = 4,
    STAT_MINFLT = 10,
    STAT_CMINFLT = 11,
    STAT_CUTIME = 16,
    STAT_CSTIME = 17,
    STAT_RSS = 24
};

static void read_path(struct proc_file *file, const char *path)
{
    LOCAL_FD int fd = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = fd < 0 ? 0 : read(fd, file->text, sizeof file->text - 1);
    file->text[length > 0 ? length : 0] = '\0';
}

void proc_read(struct proc_file *file, pid_t pid, const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task/%d/%s", pid, pid, name);
    read_path(file, path);
}

int64_t proc_value(const struct proc_file *file, const char *label)
{
    const char *line = strstr(file->text, label);
    if (!line) return 0;
    char *unit;
    int64_t value = strtoll(line + strlen(label), &unit, 10);
    return str_starts_with(unit, " kB") ? value * KIB : value;
}

static struct proc_stat parse_stat(char *text)
{
    /* The name stands in brackets, and may hold any of its own. */
    char *name = strchr(text, '('), *at = strrchr(text, ')');
    if (!name || !at || strlen(at) < 3) return (struct proc_stat){0};

    struct proc_stat stat = {.state = at[2]};
    snprintf(stat.name, sizeof stat.name, "%.*s", (int)(at - name - 1), name + 1);
    int64_t fields[STAT_RSS + 1];
    at += 3;
    for (int field = STAT_PARENT; field <= STAT_RSS; field++) fields[field] = strtoll(at, &at, 10);
    stat.parent = (pid_t)fields[STAT_PARENT];
    stat.reaped_cpu_us =
        (fields[STAT_CUTIME] + fields[STAT_CSTIME]) * SECOND / sysconf(_SC_CLK_TCK);
    stat.faults = fields[STAT_MINFLT];
    stat.reaped_faults = fields[STAT_CMINFLT];
    stat.resident_bytes = fields[STAT_RSS] * sysconf(_SC_PAGESIZE);
    return stat;
}

struct proc_stat proc_stat(pid_t pid)
{
    struct proc_file file;
    proc_read(&file, pid, "stat");
    return parse_stat(file.text);
}

int64_t proc_process_faults(pid_t pid)
{
    char path[64];
    struct proc_file file;
    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    read_path(&file, path);
    struct proc_stat stat = parse_stat(file.text);
    return stat.faults + stat.reaped_faults;
}

static struct pids list_numbers(struct arena *arena, const char *folder)
{
    struct pids pids = {0};
    DIR *stream = opendir(folder);
    if (!stream) return pids;
    for (struct dirent *entry = readdir(stream); entry; entry = readdir(stream)) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid > 0) LIST_PUSH(arena, &pids, pid);
    }
    closedir(stream);
    return pids;
}

struct pids proc_processes(struct arena *arena)
{
    return list_numbers(arena, "/proc");
}

struct pids proc_threads(struct arena *arena, pid_t pid)
{
    return list_numbers(arena, str_format(arena, "/proc/%d/task", pid));
}
