/* Keeps a file for each checker and objective, with a line `HASH SCORE` for each input. */
#include "engine/best_scores.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "model/open_score.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>

#define RECORD_MAX_BYTES (64 * MIB)

struct best {
    const char *input; /* its hash */
    double score;
};

struct record {
    struct best *items;
    size_t count, capacity;
};

/* The scores of another checker are on another scale. */
static const char *record_name(struct arena *arena, const struct problem *problem)
{
    struct error ignored;
    uint64_t key = problem->scoring.objective;
    LIST_EACH (checker, problem->rules.checkers) hash_path(&key, checker->path, &ignored);
    if (problem->rules.interactor.path) hash_path(&key, problem->rules.interactor.path, &ignored);
    return str_copy(arena, show_hash(key).text);
}

static int compare_inputs(const void *a, const void *b)
{
    return strcmp(((const struct best *)a)->input, ((const struct best *)b)->input);
}

/* A damaged line is only a lost score. */
static struct record read_record(struct arena *arena, const char *path)
{
    struct record record = {0};
    struct strings lines =
        str_split(arena, file_read_head(arena, path, RECORD_MAX_BYTES).data, "\n");
    LIST_EACH (line, lines) {
        struct strings words = str_split(arena, *line, " \r");
        double score;
        if (words.count == 2 && parse_number(words.items[1], &score))
            LIST_PUSH(arena, &record, (struct best){words.items[0], score});
    }
    return record;
}

/* Leaves the record sorted, with the best line of each input. */
static void keep_best_lines(enum objective objective, struct record *record)
{
    size_t kept = 0;
    LIST_SORT(record, compare_inputs);
    LIST_EACH (best, *record) {
        if (!kept || compare_inputs(best, &record->items[kept - 1]) != 0)
            record->items[kept++] = *best;
        else if (open_score_is_better(objective, best->score, record->items[kept - 1].score))
            record->items[kept - 1] = *best;
    }
    record->count = kept;
}

static bool write_record(struct arena *arena, const char *path, struct record record,
                         struct error *error)
{
    struct text text = {.arena = arena};
    LIST_EACH (best, record) text_printf(&text, "%s %.17g\n", best->input, best->score);
    return file_write(path, bytes_of(text_string(&text)), WRITE_REPLACE, error);
}

static const char **hash_inputs(struct arena *arena, struct test_cases cases)
{
    const char **hashes = NEW_ARRAY(arena, const char *, cases.count);
    for (size_t i = 0; i < cases.count; i++) {
        struct error ignored;
        uint64_t hash = 0;
        hash_path(&hash, cases.items[i].input_path, &ignored);
        hashes[i] = str_copy(arena, show_hash(hash).text);
    }
    return hashes;
}

/* Joins the scores with those kept, under a lock, as several judges may run at once. */
static bool merge(struct arena *arena, const struct problem *problem, struct record *record,
                  struct error *error)
{
    const char *home = path_user_folder(arena, "XDG_STATE_HOME", ".local/state");
    if (!home) return FAIL(error, "neither HOME nor XDG_STATE_HOME is set");
    const char *folder = path_join(arena, home, "best");
    if (!folder_make(folder, error)) return false;
    LOCAL_FD int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock >= 0) flock(lock, LOCK_EX);

    const char *path = path_join(arena, folder, record_name(arena, problem));
    struct record kept = read_record(arena, path);
    LIST_EACH (best, kept) LIST_PUSH(arena, record, *best);
    keep_best_lines(problem->scoring.objective, record);
    return write_record(arena, path, *record, error);
}

void best_scores_update(const struct problem *problem, struct run *const *runs, size_t count)
{
    LOCAL_ARENA(arena);
    const char **inputs = hash_inputs(&arena, problem->cases);
    struct record record = {0};
    for (size_t r = 0; r < count; r++) {
        for (size_t i = 0; i < problem->cases.count; i++) {
            struct score score = runs[r]->results.items[i].score;
            if (score.is_known) LIST_PUSH(&arena, &record, (struct best){inputs[i], score.value});
        }
    }
    struct error error;
    if (!merge(&arena, problem, &record, &error)) {
        warning("the best scores are those of this call alone: %s", error.message);
        keep_best_lines(problem->scoring.objective, &record);
    }
    for (size_t i = 0; record.count && i < problem->cases.count; i++) {
        const struct best *best = bsearch(&(struct best){.input = inputs[i]}, record.items,
                                          record.count, sizeof *best, compare_inputs);
        for (size_t r = 0; best && r < count; r++)
            runs[r]->results.items[i].best = (struct score){true, best->score};
    }
    for (size_t r = 0; r < count; r++) runs[r]->relative = open_score_of_run(runs[r]);
}
