/* The size of the store, and what is spared. */
#include "base/store_limit.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/store.h"
#include "tests/test.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { ENTRY_BYTES = 100 * 1024 };

static struct store small_store(void)
{
    struct store store;
    struct error error;
    setenv("XDG_CONFIG_HOME", path_absolute(test_arena, "config"), 1);
    setenv("XDG_CACHE_HOME", path_absolute(test_arena, "cache"), 1);
    test_write("config/judge/config.yaml", "cache_size: 380K\n");
    ck_assert(store_open(test_arena, "cases", &store, &error));
    return store;
}

static const char *add(const struct store *store, uint64_t number, int hours_ago)
{
    char *contents = NEW_ARRAY(test_arena, char, ENTRY_BYTES + 1);
    memset(contents, 'x', ENTRY_BYTES);
    const char *path = test_write(store_path(store, hash_string(number, "")), contents);
    struct timespec used = {.tv_sec = time(NULL) - (time_t)hours_ago * 3600};
    ck_assert_int_eq(utimensat(AT_FDCWD, path, (struct timespec[]){used, used}, 0), 0);
    return path;
}

TEST(what_was_used_longest_ago_goes_first_and_only_after_the_call)
{
    struct store store = small_store();
    const char *paths[5];
    for (int i = 0; i < 5; i++) paths[i] = add(&store, (uint64_t)i, 10 - i);
    store_path(&store, hash_string(0, ""));
    store_prune(&store);
    for (int i = 0; i < 5; i++) ck_assert(path_exists(paths[i]));
    store_close();
    for (int i = 0; i < 5; i++) ck_assert_int_eq(path_exists(paths[i]), i != 1 && i != 2);
}

TEST(what_another_judge_holds_stays)
{
    struct store store = small_store();
    const char *held = add(&store, 0, 10);
    pid_t other = fork();
    if (!other) {
        store_limit_release(); /* of the descriptor that it shares with its parent */
        for (int i = 1; i < 5; i++) add(&store, (uint64_t)i, 10 - i);
        store_close();
        _exit(0);
    }
    ck_assert_int_eq(waitpid(other, NULL, 0), other);
    ck_assert(path_exists(held));
    ck_assert(!path_exists(store_path(&store, hash_string(1, ""))));
}

TEST(small_additions_add_up_and_idle_entries_expire)
{
    struct store store = small_store();
    const char *idle = add(&store, 9, 24 * (STORE_MAX_IDLE_DAYS + 1));
    store_close();
    ck_assert(!path_exists(idle));
    const char *first = add(&store, 0, 10);
    for (int i = 1; i < 4; i++) {
        store_close();
        ck_assert(path_exists(first));
        add(&store, (uint64_t)i, 10 - i);
    }
    store_close();
    ck_assert(!path_exists(first));
}
