/* Compares in any order by sums of hashes, and then finds an item that is left over. */
#include "checker/unordered.h"

#include "base/units.h"

#include <ctype.h>
#include <string.h>
#include <xxhash.h>

enum { PIECE_BYTES = 1024, BUCKETS = 512, MAX_TALLIES = 1 << 17 };

/* A token, or a line without its last blanks. Empty lines are no items. */
struct item {
    int64_t start, next;
    XXH128_hash_t hash;
};

/* Hashes are added for the answer and taken away for the output, so that equal items cancel. */
struct balance {
    XXH128_hash_t buckets[BUCKETS];
    int64_t answer_items;
};

/* How often the answer has an item that the output has not yet matched. */
struct tally {
    uint64_t hash;
    int64_t start, count;
};

/* Pieces count from the item's start, so that its hash does not depend on where blocks end. */
static XXH128_hash_t hash_item(struct reader *reader, int64_t start, int64_t end, bool ignores_case)
{
    XXH128_hash_t hash = {0};
    for (; start < end; start += PIECE_BYTES) {
        char copy[PIECE_BYTES];
        size_t length = (size_t)smaller(end - start, PIECE_BYTES);
        struct bytes piece = reader_window(reader, start);
        if (ignores_case || piece.length < length) {
            for (size_t i = 0; i < length; i++) {
                int byte = reader_byte(reader, start + (int64_t)i);
                copy[i] = (char)(ignores_case ? tolower(byte) : byte);
            }
            piece.data = copy;
        }
        uint64_t earlier = hash.high64;
        hash = XXH3_128bits_withSeed(piece.data, length, hash.low64);
        hash.high64 += earlier * 3;
    }
    return hash;
}

static bool next_item(const struct compare_rules *rules, struct reader *reader, byte_set separators,
                      struct item *item)
{
    int64_t end;
    do {
        item->start = reader_run_end(reader, item->next, separators);
        item->next = reader_item_end(reader, item->start, separators);
        if (item->next == item->start) return false;
        end = reader_run_start(reader, item->next, BLANKS);
    } while (end <= item->start);
    item->hash = hash_item(reader, item->start, end, rules->ignores_case);
    return true;
}

static bool next_unordered(const struct pair *pair, struct reader *reader, struct item *item)
{
    const struct spacing *spacing = pair->rules.spacing;
    return next_item(&pair->rules, reader, spacing->is_free ? spacing->separators : LF, item);
}

static XXH128_hash_t *bucket_of(struct balance *balance, const struct item *item)
{
    return &balance->buckets[item->hash.high64 % BUCKETS];
}

static bool is_uneven(const XXH128_hash_t *bucket)
{
    return bucket->low64 || bucket->high64;
}

/* Returns the number of items. */
static int64_t weigh(struct pair *pair, struct reader *reader, uint64_t sign,
                     struct balance *balance)
{
    int64_t count = 0;
    for (struct item item = {0}; next_unordered(pair, reader, &item); count++) {
        bucket_of(balance, &item)->low64 += sign * item.hash.low64;
        bucket_of(balance, &item)->high64 += sign * item.hash.high64;
    }
    return count;
}

/* Leaves only as many buckets uneven as the tallies can hold the items of. */
static void narrow(struct balance *balance)
{
    int64_t room = 1 + BUCKETS * (MAX_TALLIES / 4) / (balance->answer_items + 1);
    for (size_t i = 0; i < BUCKETS; i++) {
        if (!is_uneven(&balance->buckets[i])) continue;
        if (room <= 0) balance->buckets[i] = (XXH128_hash_t){0};
        room--;
    }
}

/* Its tally, or the unused one where it belongs. */
static struct tally *find_tally(struct tally *tallies, size_t size, uint64_t hash)
{
    size_t i = hash % size;
    while (tallies[i].hash && tallies[i].hash != hash) i = (i + 1) % size;
    return &tallies[i];
}

/* Counts the items of the uneven buckets one by one. */
static void find_place(struct pair *pair, struct balance *balance)
{
    LOCAL_ARENA(arena);
    size_t size = (size_t)smaller(2 * balance->answer_items + 2, MAX_TALLIES), used = 0;
    struct tally *tallies = NEW_ARRAY(&arena, struct tally, size);
    for (struct item item = {0}; next_unordered(pair, &pair->answer, &item);) {
        if (!is_uneven(bucket_of(balance, &item))) continue;
        struct tally *tally = find_tally(tallies, size, item.hash.low64);
        if (!tally->hash) used++;
        if (used == size) return;
        *tally = (struct tally){item.hash.low64, item.start, tally->count + 1};
    }
    for (struct item item = {0}; next_unordered(pair, &pair->output, &item);) {
        if (!is_uneven(bucket_of(balance, &item))) continue;
        struct tally *tally = find_tally(tallies, size, item.hash.low64);
        if (tally->count)
            tally->count--;
        else if (pair->output.at == NOWHERE)
            pair->output.at = item.start;
    }
    for (size_t i = 0; i < size; i++)
        if (tallies[i].count && (pair->answer.at == NOWHERE || tallies[i].start < pair->answer.at))
            pair->answer.at = tallies[i].start;
}

/* Neither order, spacing nor letter case changes it, and it costs far less than the hashes. */
static uint64_t checksum(struct reader *reader)
{
    uint64_t sum = 0;
    for (int64_t at = 0;;) {
        struct bytes window = reader_window(reader, at);
        if (!window.length) return sum;
        for (size_t i = 0; i < window.length; i++)
            sum += window.data[i] > ' ' ? (uint64_t)(window.data[i] | ' ') : 0;
        at += (int64_t)window.length;
    }
}

bool unordered_match(struct pair *pair, bool finds_place)
{
    if (!finds_place && checksum(&pair->output) != checksum(&pair->answer)) return false;
    struct balance balance = {0};
    balance.answer_items = weigh(pair, &pair->answer, 1, &balance);
    weigh(pair, &pair->output, UINT64_MAX, &balance);
    pair->output.at = pair->answer.at = NOWHERE;

    bool matches = true;
    for (size_t i = 0; i < BUCKETS; i++) matches &= !is_uneven(&balance.buckets[i]);
    if (!matches && finds_place) {
        narrow(&balance);
        find_place(pair, &balance);
    }
    return matches;
}

bool unordered_has_answer_within(struct pair *pair, byte_set separators)
{
    struct item got = {0}, wanted = {0};
    bool has_others = false;
    while (next_item(&pair->rules, &pair->answer, separators, &wanted)) {
        for (;; has_others = true) {
            if (!next_item(&pair->rules, &pair->output, separators, &got)) return false;
            if (XXH128_isEqual(got.hash, wanted.hash)) break;
        }
    }
    return has_others || next_item(&pair->rules, &pair->output, separators, &got);
}
