/* Looks for the languages, tools, folders and guards, and at the shell's hard limits. */
#include "tasks/doctor/doctor.h"

#include "base/config.h"
#include "base/folder.h"
#include "base/library.h"
#include "base/path.h"
#include "base/sha.h"
#include "lang/language.h"
#include "lang/toolchain.h"
#include "process/ceilings.h"
#include "process/guard/guard.h"
#include "process/pool.h"
#include "tasks/doctor/verdicts.h"

#include <string.h>
#include <unistd.h>

static void add_language(const struct checkup *checkup, const struct language *language)
{
    struct arena *arena = checkup->arena;
    struct strings paths = {0}, commands = STRINGS(language->build, language->run);
    LIST_EACH (command, commands) {
        const char *names = *command ? str_split_words(arena, *command).items[0] : NULL;
        if (!names || strchr(names, '{')) continue;
        struct error ignored;
        const struct toolchain *toolchain = toolchain_find(pool_main_worker(), names, &ignored);
        if (!toolchain) {
            checkup->show_finding(
                HEALTH_LACKING, language->name,
                str_format(arena, "install %s", str_replace(arena, names, "|", " or ")));
            return;
        }
        if (!strings_contain(paths, toolchain->path)) strings_push(arena, &paths, toolchain->path);
    }
    checkup->show_finding(HEALTH_OK, language->name, str_join(arena, paths, ", "));
}

static void add_dependency(const struct checkup *checkup, bool is_present, const char *name,
                           const char *use)
{
    checkup->show_finding(
        is_present ? HEALTH_OK : HEALTH_LACKING, name,
        str_format(checkup->arena, "%sfor %s", is_present ? "" : "install it ", use));
}

static void add_tools(const struct checkup *checkup)
{
    struct arena *arena = checkup->arena;
    struct error ignored;
    checkup->show_heading("Tools");
    add_dependency(checkup, path_find_program(arena, "diff"), "diffutils", "showing differences");
    add_dependency(checkup, path_find_program(arena, "git"), "git", "judge diff REV:PATH");
    add_dependency(checkup, path_find_program(arena, "gdb"), "gdb", "judge debug --gdb");
    add_dependency(checkup, path_find_program(arena, "addr2line"), "binutils",
                   "tracing a failure to its line");
    add_dependency(checkup, path_find_program(arena, "cppcheck"), "cppcheck",
                   "the remarks of judge grade");
    add_dependency(checkup, path_find_program(arena, "clang-format"), "clang-format",
                   "the style marks of judge grade");
    add_dependency(checkup, library_load("libarchive.so.13", "", NULL, 0, &ignored), "libarchive",
                   "problems in archives");
    add_dependency(checkup, library_load("libcsv.so.3", "", NULL, 0, &ignored), "libcsv",
                   "judge grade --gradebook");
    add_dependency(checkup, library_load("libmicrohttpd.so.12", "", NULL, 0, &ignored),
                   "libmicrohttpd", "judge listen");
    add_dependency(checkup, sha_load(&ignored), "Nettle", "hashes of generated cases");
}

static void add_folders(const struct checkup *checkup)
{
    struct arena *arena = checkup->arena;
    struct error ignored;
    const char *cache = path_user_folder(arena, "XDG_CACHE_HOME", ".cache");
    const char *settings = config_path(arena);
    bool can_cache = cache && folder_make(cache, &ignored) && access(cache, W_OK) == 0;
    checkup->show_heading("Files");
    checkup->show_finding(can_cache ? HEALTH_OK : HEALTH_LACKING, "build cache",
                          can_cache ? cache
                                    : "set XDG_CACHE_HOME to a folder that you can write in");
    checkup->show_finding(
        HEALTH_OK, "settings",
        str_format(arena, "%s%s", settings, path_exists(settings) ? "" : " (optional)"));
}

static void add_guard(const struct checkup *checkup, bool works, const char *name,
                      const char *effect, const char *need)
{
    checkup->show_finding(
        works ? HEALTH_OK : HEALTH_LACKING, name,
        works ? effect : str_format(checkup->arena, "judging works; the guard needs %s", need));
}

static void add_facility(const struct checkup *checkup, bool works, const char *name,
                         const char *effect, const char *need)
{
    checkup->show_finding(
        works ? HEALTH_OK : HEALTH_LACKING, name,
        works ? effect
              : str_format(checkup->arena, "to use it, a solution needs --no-guards or %s", need));
}

static void add_guards(const struct checkup *checkup)
{
    struct guards guards = guard_probe();
    checkup->show_heading("Guards");
    add_guard(checkup, guards.landlock_version > 0, "files",
              "a solution reads no answers, and writes only in its own folder",
              "Linux 5.13, with landlock among the kernel's lsm= modules");
    add_guard(checkup, guards.has_seccomp, "system calls",
              "a solution opens no network socket, and leaves the judge alone",
              "seccomp, which this kernel or container withholds");
    add_guard(checkup, guards.scopes_signals, "signals",
              "a solution signals only its own processes", "Linux 6.12, with Landlock");
    add_facility(checkup, guard_serves_tmpfile(), "tmpfile()", "it works under the guards",
                 "seccomp's listener, which WSL2 keeps for itself");
    add_facility(checkup, guard_offers_shm(), "/dev/shm",
                 "a solution has its own, for Python's multiprocessing", "user namespaces");
}

static void add_hard_limits(const struct checkup *checkup)
{
    static const struct {
        const char *name;
        unsigned resource;
        char flag;
        bool is_size;
        rlim_t ample;
    } limits[] = {
        {"stack", RLIMIT_STACK, 's', true, 2 * GIB},
        {"address space", RLIMIT_AS, 'v', true, RLIM_INFINITY},
        {"data", RLIMIT_DATA, 'd', true, RLIM_INFINITY},
        {"file size", RLIMIT_FSIZE, 'f', true, GIB},
        {"CPU seconds", RLIMIT_CPU, 't', false, 3600},
        {"processes", RLIMIT_NPROC, 'u', false, 1024},
        {"open files", RLIMIT_NOFILE, 'n', false, 1024},
    };
    checkup->show_heading("Hard limits");
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        rlim_t limit = hard_limit(limits[i].resource);
        struct text detail = {.arena = checkup->arena};
        if (limit == RLIM_INFINITY)
            text_add(&detail, "unlimited");
        else if (limits[i].is_size)
            text_add(&detail, show_size((int64_t)limit).text);
        else
            text_printf(&detail, "%llu", (unsigned long long)limit);
        bool is_ample = limit >= limits[i].ample;
        if (!is_ample)
            text_printf(&detail,
                        " may be too low; raise `ulimit -H%c` in your shell's start-up "
                        "files or /etc/security/limits.conf",
                        limits[i].flag);
        checkup->show_finding(is_ample ? HEALTH_OK : HEALTH_LACKING, limits[i].name, detail.data);
    }
}

bool task_doctor(const struct checkup *checkup, struct error *error)
{
    struct languages languages;
    if (!languages_load(&languages, error)) return false;
    checkup->show_heading("Languages");
    LIST_EACH (language, languages) add_language(checkup, language);
    add_tools(checkup);
    add_folders(checkup);
    add_guards(checkup);
    add_hard_limits(checkup);
    return verdicts_try(checkup, error);
}
