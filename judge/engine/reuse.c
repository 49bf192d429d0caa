/* Makes the keys of results, and moves results in and out of a memo. */
#include "engine/reuse.h"

#include "base/hash.h"
#include "base/path.h"
#include "engine/fingerprint.h"
#include "model/result_bytes.h"

#include <sys/stat.h>
#include <sys/utsname.h>

struct known_program {
    const char *const *argv; /* copies of one program share it */
    uint64_t hash;           /* or 0, if it cannot be read */
};

struct reuse {
    struct arena *arena;
    struct memo *memo;
    bool recalls;
    uint64_t setting; /* of the judge, the machine and the rules */
    uint64_t *case_files;
    LIST(struct known_program) programs;
    pthread_mutex_t lock; /* over the programs */
};

static uint64_t hash_judge_and_machine(void)
{
    struct stat judge = {0};
    struct utsname machine = {0};
    stat("/proc/self/exe", &judge);
    uname(&machine);
    int64_t marks[] = {judge.st_size, judge.st_mtim.tv_sec, judge.st_mtim.tv_nsec};
    return hash_bytes(hash_bytes(0, marks, sizeof marks), &machine, sizeof machine);
}

static bool hash_setting(uint64_t *hash, const struct engine *engine, struct error *error)
{
    bool options[] = {engine->options.no_guards, engine->options.shows_diff};
    *hash = hash_bytes(hash_judge_and_machine(), options, sizeof options);
    *hash = hash_strings(*hash, engine->rules->sought_messages);
    return fingerprint_rules(hash, engine, error);
}

struct reuse *reuse_open(struct arena *arena, const struct problem *problem,
                         const struct engine *engine, bool recalls)
{
    struct error ignored;
    struct reuse *reuse = NEW(arena, struct reuse);
    *reuse = (struct reuse){.arena = arena, .recalls = recalls, .lock = PTHREAD_MUTEX_INITIALIZER};
    if (!hash_setting(&reuse->setting, engine, &ignored)) return NULL;
    reuse->case_files = NEW_ARRAY(arena, uint64_t, problem->cases.count);
    for (size_t i = 0; i < problem->cases.count; i++)
        if (!fingerprint_case_contents(&reuse->case_files[i], &problem->cases.items[i], &ignored))
            return NULL;
    reuse->memo = memo_open(arena, "results", hash_string(0, path_real(arena, problem->folder)));
    return reuse;
}

void reuse_save(struct reuse *reuse)
{
    if (reuse) memo_save(reuse->memo);
}

static uint64_t owner_for(struct reuse *reuse, const struct program *program)
{
    struct error ignored;
    struct known_program found = {0};
    pthread_mutex_lock(&reuse->lock);
    LIST_EACH (known, reuse->programs)
        if (known->argv == program->argv.items) found = *known;
    if (!found.argv) {
        /* Its name counts, as explanations hold it. */
        found =
            (struct known_program){program->argv.items, hash_string(reuse->setting, program->name)};
        if (!fingerprint_program(&found.hash, program, &ignored)) found.hash = 0;
        LIST_PUSH(reuse->arena, &reuse->programs, found);
    }
    pthread_mutex_unlock(&reuse->lock);
    return found.hash;
}

struct memo_key reuse_key(struct reuse *reuse, const struct program *program, size_t case_index,
                          const struct test_case *test_case, unsigned manner)
{
    if (!reuse) return (struct memo_key){0};
    uint64_t item = hash_string(reuse->case_files[case_index], test_case->name);
    fingerprint_case_settings(&item, test_case);
    item = hash_bytes(item, &test_case->points, sizeof test_case->points);
    return (struct memo_key){owner_for(reuse, program), hash_bytes(item, &manner, sizeof manner)};
}

bool reuse_recall(struct reuse *reuse, struct arena *arena, struct memo_key key,
                  struct result *result)
{
    struct bytes value;
    if (!key.owner || !reuse->recalls || !memo_find(reuse->memo, key, &value)) return false;
    *result = result_from_bytes(arena, value);
    result->is_reused = true;
    return true;
}

void reuse_keep(struct reuse *reuse, struct memo_key key, const struct result *result)
{
    LOCAL_ARENA(arena);
    if (key.owner && result->verdict != VERDICT_JE)
        memo_put(reuse->memo, key, result_to_bytes(&arena, result));
}

void reuse_forget(struct reuse *reuse, const struct program *program)
{
    if (reuse && program->argv.count) memo_forget(reuse->memo, owner_for(reuse, program));
}

bool reuse_has_passed(struct reuse *reuse, uint64_t check)
{
    struct bytes unused;
    if (!reuse || !reuse->recalls) return false;
    return memo_find(reuse->memo, (struct memo_key){reuse->setting, check}, &unused);
}

void reuse_keep_pass(struct reuse *reuse, uint64_t check)
{
    if (reuse)
        memo_put(reuse->memo, (struct memo_key){reuse->setting, check}, (struct bytes){"", 0});
}
