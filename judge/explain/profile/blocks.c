/* Runs a solution with the block counter, and reads its last line. */
#include "explain/profile/blocks.h"

#include "explain/profile/sampled.h"

#include <string.h>

#define COUNTER_BYTES (64 * MIB)
enum { COUNTER_TIME_FACTOR = 3 };

struct blocks blocks_count(const struct subject *subject)
{
    struct program program;
    struct blocks blocks = {0};
    if (!sampled_with_block_counter(subject, &program)) return blocks;
    struct limits limits = subject->test_case->limits;
    limits.cpu_us *= COUNTER_TIME_FACTOR;
    limits.memory_bytes += COUNTER_BYTES;
    struct bytes errors = subject_run(subject, &program, limits).outcome.errors;

    const char *line = errors.length ? memrchr(errors.data, '\n', errors.length - 1) : NULL;
    struct strings words = str_split(subject->arena, line ? line : "", " \n");
    if (words.count != 3 || !str_equal(words.items[0], "judge-blocks")) return blocks;
    blocks.is_known = parse_integer(words.items[1], &blocks.allocated) &&
                      parse_integer(words.items[2], &blocks.unfreed);
    return blocks;
}
