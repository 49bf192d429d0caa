/* Keeping the start and the end of a stream. */
#include "process/capture.h"

#include "tests/test.h"

#include <string.h>

TEST(the_start_and_the_end_of_any_stream_are_kept)
{
    struct capture *capture = NEW(test_arena, struct capture);
    for (int lines = 10; lines < 200000; lines = lines * 3 + 1) {
        struct text all = {.arena = test_arena};
        for (int i = 0; i < lines; i++) text_line(&all, "%d", i);
        int fd = test_fd(all.data, all.length);
        capture_reset(capture);
        while (capture_read(capture, fd, -1)) continue;

        struct bytes kept = capture_text(capture);
        size_t part = all.length < 4096 ? all.length : 4096;
        ck_assert_mem_eq(kept.data, all.data, part);
        ck_assert_mem_eq(kept.data + kept.length - part, all.data + all.length - part, part);
        ck_assert_int_eq(memmem(kept.data, kept.length, "...", 3) != NULL,
                         kept.length < all.length);
    }
}
