/* Counts passes, and keeps the worst of them. */
#include "tasks/stress/findings.h"

#include "base/hash.h"

#include <string.h>

static void compare_answer(struct search_findings *findings, const struct input_slot *slot)
{
    uint64_t hash = 0;
    if (findings->answers_vary || !slot->test_case.answer_path) return;
    if (!hash_fd(&hash, slot->answer_fd)) return;
    findings->answers_vary = findings->answer_hash && hash != findings->answer_hash;
    findings->answer_hash = hash;
}

void findings_add_pass(struct search_findings *findings, const struct input_slot *slot,
                       const struct result *result)
{
    findings->passed++;
    findings->checked += result->verdict == VERDICT_AC;
    findings->worst.cpu_us = larger(findings->worst.cpu_us, result->outcome.cpu_us);
    findings->worst.peak_bytes = larger(findings->worst.peak_bytes, result->outcome.peak_bytes);
    compare_answer(findings, slot);
}

void findings_rank_by_time(struct arena *arena, struct search_findings *findings,
                           const struct input_slot *slot, int64_t seed, const struct result *result)
{
    struct found_case *slowest = findings->slowest;
    size_t rank = SEARCH_SLOWEST;
    while (rank && result->outcome.cpu_us >= slowest[rank - 1].result.outcome.cpu_us) rank--;
    if (rank == SEARCH_SLOWEST) return;
    memmove(slowest + rank + 1, slowest + rank, (SEARCH_SLOWEST - rank - 1) * sizeof *slowest);
    slowest[rank] = slot_copy(slot, arena, seed, result);
}

bool findings_want_failure(const struct search_findings *findings, int64_t seed)
{
    return !findings->has_failure || seed < findings->failure.seed;
}
