/* The Landlock rules for the files that a guarded program may use. */
#include "process/guard/guard.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "process/guard/private_shm.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Landlock's interface is spelled out here because distributions' headers lag the kernel. */
enum { CALL_CREATE_RULESET = 444, CALL_ADD_RULE, CALL_RESTRICT_SELF };
enum { ASK_VERSION = 1, RULE_PATH_BENEATH = 1, SCOPE_SOCKETS_AND_SIGNALS = 3 };
enum {
    ACCESS_EXECUTE = 1 << 0,
    ACCESS_WRITE_FILE = 1 << 1,
    ACCESS_READ_FILE = 1 << 2,
    ACCESS_READ_FOLDER = 1 << 3,
    ACCESS_REMOVE_FILE = 1 << 5,
    ACCESS_MAKE_FILE = 1 << 8,
    ACCESS_ALL_OF_VERSION_1 = (1 << 13) - 1,
    ACCESS_REFER = 1 << 13,
    ACCESS_TRUNCATE = 1 << 14,
    ACCESS_READ = ACCESS_EXECUTE | ACCESS_READ_FILE | ACCESS_READ_FOLDER,
    ACCESS_PLAIN_FILES = ACCESS_READ | ACCESS_WRITE_FILE | ACCESS_REMOVE_FILE | ACCESS_MAKE_FILE,
};

struct ruleset {
    uint64_t handled_files, handled_network, scopes;
};

struct __attribute__((packed)) path_rule {
    uint64_t access;
    int32_t fd;
};

struct path_rules {
    struct arena arena;
    LIST(struct path_rule) list;
};

static const char *const system_folders[] = {
    "/usr",       "/lib",  "/lib64", "/bin", "/sbin",     "/etc",        "/opt",
    "/nix/store", "/snap", "/proc",  "/sys", "/dev/zero", "/dev/random", "/dev/urandom",
};

int guard_landlock_version(void)
{
    long version = syscall(CALL_CREATE_RULESET, NULL, 0, ASK_VERSION);
    return version < 0 ? 0 : (int)version;
}

/* A path that does not exist needs no rule. */
static void allow(struct path_rules *rules, const char *path, uint64_t access, int open_flags)
{
    struct stat status;
    int fd = open(path, O_PATH | O_CLOEXEC | open_flags);
    if (fd < 0) return;
    if (fstat(fd, &status) == 0 && !S_ISDIR(status.st_mode))
        access &= ~(uint64_t)ACCESS_READ_FOLDER;
    LIST_PUSH(&rules->arena, &rules->list, (struct path_rule){access, fd});
}

/* Landlock can only allow, so a folder with a hidden one inside is allowed entry by entry. */
static void allow_reading(struct path_rules *rules, const char *path, struct strings hidden)
{
    bool holds_hidden = false;
    LIST_EACH (secret, hidden) holds_hidden |= path_below(*secret, path) != NULL;
    if (!holds_hidden) {
        allow(rules, path, ACCESS_READ, O_NOFOLLOW);
        return;
    }
    if (strings_contain(hidden, path)) return;
    struct strings names;
    struct error ignored;
    if (!folder_list(&rules->arena, path, &names, &ignored)) return;
    LIST_EACH (name, names) allow_reading(rules, path_join(&rules->arena, path, *name), hidden);
}

/* A program that is itself hidden from others, as a reference is, may read its own file. */
static void allow_named(struct path_rules *rules, const char *path, struct strings hidden)
{
    if (strings_contain(hidden, path) && path_is_file(path))
        allow(rules, path, ACCESS_READ, O_NOFOLLOW);
    else
        allow_reading(rules, path, hidden);
}

static void release_rules(struct path_rules *rules)
{
    LIST_EACH (rule, rules->list) close(rule->fd);
    arena_release(&rules->arena);
    *rules = (struct path_rules){0};
}

/* These rarely change from one launch to the next, so their descriptors are kept. */
static const struct path_rules *system_rules(struct strings hidden)
{
    static struct path_rules rules;
    static uint64_t made_for;
    uint64_t wanted = hash_strings(0, hidden);
    if (rules.list.count && made_for == wanted) return &rules;

    release_rules(&rules);
    made_for = wanted;
    struct strings folders = {0};
    for (size_t i = 0; i < COUNT_OF(system_folders); i++) {
        const char *real = path_real(&rules.arena, system_folders[i]);
        if (!str_starts_with(real, "/usr/")) strings_push(&rules.arena, &folders, real);
    }
    LIST_EACH (folder, folders) allow_reading(&rules, *folder, hidden);
    allow(&rules, "/dev/null", ACCESS_READ_FILE | ACCESS_WRITE_FILE, 0);
    uint64_t resizing = guard_landlock_version() >= 3 ? ACCESS_TRUNCATE : 0;
    if (private_shm_folder()) allow(&rules, private_shm_folder(), ACCESS_PLAIN_FILES | resizing, 0);
    return &rules;
}

/* A rule that the kernel refuses, as for a file in memory, only leaves that path as it was. */
static void add_rule(int ruleset_fd, struct path_rule rule)
{
    syscall(CALL_ADD_RULE, ruleset_fd, RULE_PATH_BENEATH, &rule, 0);
}

static void add_rules(int ruleset_fd, const struct path_rules *rules)
{
    LIST_EACH (rule, rules->list) add_rule(ruleset_fd, *rule);
}

/* Their descriptors stay open while the program runs: on WSL's Windows drives, a rule may stop
 * matching once nothing holds its file. */
static struct path_rules launch_rules;

void guard_release_rules(void)
{
    release_rules(&launch_rules);
}

bool guard_make_ruleset(const struct launch *launch, int *fd)
{
    int version = guard_landlock_version();
    if (!version) return true;
    struct ruleset ruleset = {
        .handled_files = ACCESS_ALL_OF_VERSION_1 | (version >= 2 ? ACCESS_REFER : 0) |
                         (version >= 3 ? ACCESS_TRUNCATE : 0),
        .scopes = version >= LANDLOCK_VERSION_WITH_SCOPES ? SCOPE_SOCKETS_AND_SIGNALS : 0,
    };
    *fd = (int)syscall(CALL_CREATE_RULESET, &ruleset, sizeof ruleset, 0);
    if (*fd < 0) return false;

    const struct confinement *confinement = launch->confinement;
    allow(&launch_rules, launch->folder, ruleset.handled_files, 0);
    LIST_EACH (path, confinement->readable) allow_named(&launch_rules, *path, confinement->hidden);
    uint64_t sharing = ACCESS_READ_FILE | ACCESS_WRITE_FILE | ACCESS_TRUNCATE;
    LIST_EACH (path, confinement->shared)
        allow(&launch_rules, *path, sharing & ruleset.handled_files, O_NOFOLLOW);
    add_rules(*fd, &launch_rules);
    add_rule(*fd, (struct path_rule){ACCESS_READ_FILE, launch->input_fd}); /* for /dev/stdin */
    add_rules(*fd, system_rules(confinement->hidden));
    return true;
}

bool guard_enter(int ruleset_fd)
{
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return false;
    return syscall(CALL_RESTRICT_SELF, ruleset_fd, 0) == 0;
}
